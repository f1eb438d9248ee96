"""Our training: the paper's network and loss on the recorded contacts, in a few hundred steps."""

import math
from copy import deepcopy

import numpy as np
import torch
from torch import Tensor

from cast.losses import pearson_loss
from cast.model import CAST, WINDOW
from cast.quick.optimiser import Optimiser, clip_predictions
from cast.quick.sampling import draw_batch
from cast.quick.speed import backpropagate_in_parts
from cast.trainers.base import Trainer
from cast.whitening import inverse_root
from cast.windows import in_windows

WHITENING_FLOOR = 0.05  # of the mean variance, so that an empty direction is not blown up
WHITENING_CLIP = 5  # SDs; an artefact should not shape the whitening
# Blending is tried against not blending for this share of the steps. What is not linear takes that long to show.
TRYOUT_SHARE = 0.5
HELD_OUT_SHARE = 0.25  # of the trials, on which the two are compared
VISIT_SAMPLES = 100_000  # a visit draws about this many, so more trials would only cost memory


class QuickTrainer(Trainer):
    def _visit(self, scalp: np.ndarray, ieeg: np.ndarray) -> CAST:
        step = max(1, scalp[:, 0].size // VISIT_SAMPLES)
        scalp = scalp[::step]
        ieeg = ieeg[::step]
        inputs = self._tensor(self._whitening(scalp) @ scalp)
        network = self._new_network(ieeg.shape[1])
        self._train(network, inputs, self._tensor(ieeg), self.recipe.visit_length, blend=False)
        return network

    def _calibrate(self, scalp: np.ndarray, ieeg: np.ndarray, length: int) -> None:
        mixing = self._whitening(scalp)
        inputs = self._tensor(mixing @ scalp)
        targets = self._tensor(ieeg)
        network = self._new_network(ieeg.shape[1])
        blend = False
        losses: list[float] = []
        n_tryout = int(TRYOUT_SHARE * length)
        if self.recipe.may_blend and n_tryout > 0 and len(scalp) > 1:
            network, blend, losses = self._try_blending(network, inputs, targets, n_tryout)
        losses += self._train(network, inputs, targets, length - len(losses), blend)
        self._keep(network, mixing, inputs, losses)
        self.notes["blended"] = np.array([blend])

    def _predict_rows(self, rows: np.ndarray) -> np.ndarray:
        return self._predict_with(self._trained_network(), rows)

    def _predict_with(self, network: CAST, rows: np.ndarray) -> np.ndarray:
        def predict(windows: np.ndarray) -> np.ndarray:
            return self._run(network, self._tensor(windows))

        return in_windows(predict, rows, size=WINDOW, hop=self.recipe.prediction_hop)

    def _whitening(self, scalp: np.ndarray) -> np.ndarray:
        """(n_rows, n_scalp): decorrelates the channels and puts them in their rows. Each stays mostly itself."""
        used = self.placing.any(axis=0)
        samples = np.concatenate(scalp[:, used].clip(-WHITENING_CLIP, WHITENING_CLIP), axis=1)
        mixing = self.placing.copy()
        mixing[:, used] = self.placing[:, used] @ inverse_root(np.cov(samples), WHITENING_FLOOR)
        return mixing

    def _try_blending(
        self, start: CAST, inputs: Tensor, targets: Tensor, n_steps: int
    ) -> tuple[CAST, bool, list[float]]:
        """Train two copies on the earlier trials, one with blending. Returns the one that predicts the later better."""
        n_seen = len(inputs) - math.ceil(HELD_OUT_SHARE * len(inputs))
        later_inputs = inputs[n_seen:].cpu().numpy()
        later_targets = targets[n_seen:].cpu()
        candidates = []
        errors = []
        for blend in (False, True):
            network = deepcopy(start)
            losses = self._train(network, inputs[:n_seen], targets[:n_seen], n_steps, blend)
            prediction = torch.from_numpy(self._predict_with(network.eval(), later_inputs))
            candidates.append((network, blend, losses))
            errors.append(pearson_loss(prediction, later_targets).item())
        return candidates[np.argmin(errors)]

    def _train(self, network: CAST, inputs: Tensor, targets: Tensor, n_steps: int, blend: bool) -> list[float]:
        """Returns each step's loss."""
        recipe = self.recipe
        optimiser = Optimiser(network, recipe.learning_rate, n_steps)
        network.train()
        losses = []
        with network.decoder.register_forward_hook(clip_predictions):
            for _ in range(n_steps):
                scalp, ieeg, contacts = draw_batch(inputs, targets, recipe.batch_size, recipe.contacts_per_step, blend)
                network.zero_grad()
                losses.append(
                    backpropagate_in_parts(network, scalp, ieeg, contacts, recipe.loss_weights, recipe.bfloat16)
                )
                optimiser.step()
        optimiser.finish()
        return torch.stack(losses).tolist()
