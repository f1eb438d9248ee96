"""CAST as a model of whole trials: rows, windows, the teacher, and the three kinds of training run."""

from typing import Self

import numpy as np
import torch

from cast.baselines.spectra import inverse_root
from cast.baselines.wiener import Wiener
from cast.errors import CastError
from cast.folds import contiguous_folds
from cast.models.base import Model
from cast.models.losses import pearson_loss
from cast.models.network import CAST
from cast.models.recipes import Recipe
from cast.models.start import align
from cast.models.training import precision, train
from cast.storage import Arrays, prefixed, under
from cast.units import WINDOW
from cast.windows import in_windows

HOP = 300  # between the windows of a prediction
_VISIT_SAMPLES = 100_000  # one of our visits draws no more than this anyway


class Transformer(Model):
    """`rows` gives each scalp channel's row among `n_rows`, or -1 to leave it out."""

    def __init__(
        self,
        recipe: Recipe,
        rows: list[int],
        n_rows: int,
        encoder: Arrays | None = None,
        seed: int = 0,
        device: str = "cpu",
    ) -> None:
        super().__init__()
        if sum(row >= 0 for row in rows) < 2:
            raise CastError("CAST needs two or more scalp channels of the 10-20 system. Use a linear model here.")
        self.recipe, self.encoder, self.seed, self.device = recipe, encoder, seed, torch.device(device)
        self._placing = (np.arange(n_rows)[:, None] == rows).astype(np.float32)
        self._network: CAST | None = None

    def warm_up_folds(self, n_trials: int) -> list[np.ndarray]:
        return contiguous_folds(n_trials, 2 if n_trials >= 6 else 3)

    def warm_up(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self:
        self._network = None
        return self._train(scalp, ieeg, self.recipe.warm_up)

    def fit(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self:
        """Our recipes go on from the last warm-up, if there was one. The authors' starts again."""
        self._network = self._network if self.recipe.ours else None
        return self._train(scalp, ieeg, self.recipe.final, stop=self.recipe.ours and len(scalp) >= 8)

    def pretrain(self, scalp: np.ndarray, ieeg: np.ndarray) -> Arrays:
        stride = max(1, scalp[:, 0].size // _VISIT_SAMPLES) if self.recipe.ours else 1
        self._train(scalp[::stride], ieeg[::stride], self.recipe.visit, calibrating=False)
        return under("network.encoder", self.state)

    def _train(
        self, scalp: np.ndarray, ieeg: np.ndarray, length: int, calibrating: bool = True, stop: bool = False
    ) -> Self:
        n = len(scalp) - (max(1, len(scalp) // 10) if stop else 0)  # the rest, unseen by the teacher too, stop training
        x, y = scalp[:n], ieeg[:n]
        mixing, scale = self._placing.copy(), np.ones((y.shape[1], 1), np.float32)
        used = mixing.any(0)
        if share := self.recipe.teacher:
            # Most of a contact's signal never reaches the scalp. The teacher's version leaves that noise out.
            y = share * Wiener().fit(x[:, used], y).predict(x[:, used]) + (1 - share) * y
            scale = y.std((0, 2))[:, None] + 1e-12
        if self.recipe.ours:  # symmetric whitening, so that each row is still mostly its own electrode
            mixing[:, used] = mixing[:, used] @ inverse_root(np.cov(np.hstack(list(x[:, used].clip(-5, 5)))), 0.05)
        self.state = {"mixing": mixing, "scale": scale}

        def judge() -> float:
            a, b = (torch.from_numpy(np.hstack(list(trials))) for trials in (self.predict(scalp[n:]), ieeg[n:]))
            return 1 - float(pearson_loss(a, b))

        with torch.random.fork_rng([self.device] if self.device.type == "cuda" else []):
            torch.manual_seed(self.seed + length)
            network = self._network = self._network or self._new(y.shape[1])
            inputs, targets = (torch.from_numpy(a).float().to(self.device) for a in (mixing @ x, y / scale))
            history = train(network, inputs, targets, self.recipe, length, calibrating, judge if stop else None)
        self.state |= prefixed("network", {name: p.cpu().numpy().copy() for name, p in network.state_dict().items()})
        window = inputs[:1, :, :WINDOW]
        self.notes = {
            "curve": np.array(history).reshape(-1, 2),
            "attention": network.eval().attention(window).cpu().numpy(),
        }
        return self

    def _new(self, n_contacts: int) -> CAST:
        network = CAST(len(self._placing), n_contacts, self.recipe.config)
        if self.recipe.aligned:
            align(network)
        if self.encoder:
            network.encoder.load_state_dict({name: torch.tensor(value) for name, value in self.encoder.items()})
        return network.to(self.device)

    def predict(self, scalp: np.ndarray) -> np.ndarray:
        if self._network is None:  # a saved model
            self._network = self._new(len(self.state["scale"]))
            self._network.load_state_dict({name: torch.tensor(p) for name, p in under("network", self.state).items()})
        network = self._network.eval()

        @torch.no_grad()
        def forward(windows: np.ndarray) -> np.ndarray:
            batches = torch.from_numpy(windows).float().to(self.device).split(16 if self.device.type == "cpu" else 128)
            with precision(self.recipe, self.device):
                return torch.cat([network(batch) for batch in batches]).float().cpu().numpy()

        parts = [
            in_windows(forward, self.state["mixing"] @ scalp[at : at + 64], WINDOW, HOP)
            for at in range(0, len(scalp), 64)
        ]
        return np.concatenate(parts) * self.state["scale"]
