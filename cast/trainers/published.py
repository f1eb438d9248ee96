"""The authors' training, on the trials that a study hands to any model."""

from functools import partial

import numpy as np
from torch import Tensor

from cast import training
from cast.model import CAST, WINDOW
from cast.quick.speed import backpropagate_in_parts
from cast.trainers.base import Trainer
from cast.windows import in_windows


class PublishedTrainer(Trainer):
    def _visit(self, scalp: np.ndarray, ieeg: np.ndarray) -> CAST:
        network = self._new_network(ieeg.shape[1])
        inputs, targets = self._windows(scalp, ieeg)
        training.pretrain(network, inputs, targets, self.recipe.visit_length, **self._settings())
        return network

    def _calibrate(self, scalp: np.ndarray, ieeg: np.ndarray, length: int) -> None:
        network = self._new_network(ieeg.shape[1])
        inputs, targets = self._windows(scalp, ieeg)
        pretrained = bool(self.encoder)
        losses = training.calibrate(network, inputs, targets, pretrained, length, **self._settings())
        self._keep(network, self.placing, inputs, losses)

    def _predict_rows(self, rows: np.ndarray) -> np.ndarray:
        """As in the authors' follow-up, each window is z-scored. Their hop is a whole window."""

        def predict(windows: np.ndarray) -> np.ndarray:
            return self._run(self._trained_network(), training.zscore(self._tensor(windows)))

        return in_windows(predict, rows, size=WINDOW, hop=self.recipe.prediction_hop)

    def _windows(self, scalp: np.ndarray, ieeg: np.ndarray) -> tuple[Tensor, Tensor]:
        inputs = training.make_windows(self._tensor(self.placing @ scalp))
        targets = training.make_windows(self._tensor(ieeg))
        return inputs, targets

    def _settings(self) -> dict:
        recipe = self.recipe
        return {
            "learning_rate": recipe.learning_rate,
            "batch_size": recipe.batch_size,
            "backpropagate": partial(backpropagate_in_parts, weights=recipe.loss_weights, bfloat16=recipe.bfloat16),
        }
