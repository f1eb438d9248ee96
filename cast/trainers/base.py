"""What the two trainers share: the input's rows, the seed, the start, and running a trained network."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

import numpy as np
import torch
from torch import Tensor

from cast.errors import CastError
from cast.model import CAST, WINDOW
from cast.quick.speed import predict_in_parts, speed_up
from cast.quick.start import align, first_attention
from cast.storage import Arrays, prefixed, under
from cast.trainers.determinism import deterministic

if TYPE_CHECKING:
    from cast.trainers.recipes import Recipe

CPU_WINDOWS = 16  # predicted at once
GPU_WINDOWS = 128
TRIALS_AT_ONCE = 64  # in a prediction, which bounds its memory


class Trainer(ABC):
    """Fits CAST to scaled trials: scalp (n_trials, n_scalp, n_times) and ieeg (n_trials, n_contacts, n_times).

    `rows` gives each scalp channel's row among the `n_rows` of the input, or -1 to leave it out.
    `encoder` holds pre-trained weights, if there are any.
    """

    n_warm_ups = 2  # fewer than a linear model gets, since each is a run of training

    def __init__(
        self,
        recipe: "Recipe",
        rows: list[int],
        n_rows: int,
        encoder: Arrays | None = None,
        seed: int = 0,
        device: str = "cpu",
    ) -> None:
        if sum(row >= 0 for row in rows) < 2:
            raise CastError("CAST needs two or more scalp channels of the 10-20 system. Use a linear model here.")
        self.recipe = recipe
        self.encoder = encoder
        self.seed = seed
        self.device = torch.device(device)
        self.placing = np.equal.outer(np.arange(n_rows), rows).astype(np.float32)  # (n_rows, n_scalp)
        self.state: Arrays = {}  # all that `predict` needs, and so all that is saved
        self.notes: Arrays = {}  # what the last fit has to show, for figures
        self._network: CAST | None = None

    def fit(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self:
        """The final fit. Like every other, it starts afresh, so equal calls give equal models."""
        with self._seeded():
            self._calibrate(scalp, ieeg, self.recipe.calibration_length)
        return self

    def warm_up(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self:
        """A shorter fit, for selection."""
        with self._seeded():
            self._calibrate(scalp, ieeg, self.recipe.warm_up_length)
        return self

    def pretrain(self, scalp: np.ndarray, ieeg: np.ndarray) -> Arrays:
        """One visit to a patient. Returns the encoder's weights, for the next trainer to start from."""
        with self._seeded():
            network = self._visit(scalp, ieeg)
        return _weights(network.encoder)

    def predict(self, scalp: np.ndarray) -> np.ndarray:
        parts = []
        for start in range(0, len(scalp), TRIALS_AT_ONCE):
            rows = self.state["mixing"] @ scalp[start : start + TRIALS_AT_ONCE]
            parts.append(self._predict_rows(rows))
        return np.concatenate(parts)

    @abstractmethod
    def _calibrate(self, scalp: np.ndarray, ieeg: np.ndarray, length: int) -> None:
        """Train a new network, and `_keep` it."""

    @abstractmethod
    def _visit(self, scalp: np.ndarray, ieeg: np.ndarray) -> CAST:
        """Train a new network, of which only the encoder is wanted."""

    @abstractmethod
    def _predict_rows(self, rows: np.ndarray) -> np.ndarray:
        """From (n_trials, n_rows, n_times) to (n_trials, n_contacts, n_times)."""

    @contextmanager
    def _seeded(self) -> Iterator[None]:
        """Results that depend on the seed alone. The caller's random numbers are left as they were."""
        gpus = [self.device] if self.device.type == "cuda" else []
        with torch.random.fork_rng(gpus), deterministic(self.device):
            torch.manual_seed(self.seed)
            yield

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, dtype=torch.float32, device=self.device)

    def _new_network(self, n_contacts: int) -> CAST:
        network = speed_up(CAST(len(self.placing), n_contacts, self.recipe.config))
        if self.recipe.aligned_start:
            align(network)
        if self.encoder:
            _load(network.encoder, self.encoder)
        return network.to(self.device)

    def _keep(self, network: CAST, mixing: np.ndarray, inputs: Tensor, losses: list[float]) -> None:
        """`mixing` (n_rows, n_scalp) makes the network's input rows from the scalp channels."""
        self._network = network.eval()
        self.state = {"mixing": mixing} | prefixed("network", _weights(network))
        attention = first_attention(network, inputs[:1, :, :WINDOW])
        self.notes = {"losses": np.array(losses), "attention": attention.cpu().numpy()}

    def _trained_network(self) -> CAST:
        if self._network is None:  # the state came from a file
            weights = under("network", self.state)
            with self._seeded():
                network = self._new_network(len(weights["decoder.contacts"]))
            _load(network, weights)
            self._network = network.eval()
        return self._network

    def _run(self, network: CAST, windows: Tensor) -> np.ndarray:
        """From (n_windows, n_rows, 400) to (n_windows, n_contacts, 400)."""
        at_once = CPU_WINDOWS if self.device.type == "cpu" else GPU_WINDOWS
        with deterministic(self.device):
            parts = [predict_in_parts(network, batch, self.recipe.bfloat16) for batch in windows.split(at_once)]
        return torch.cat(parts).cpu().numpy()


def _weights(module: torch.nn.Module) -> Arrays:
    return {name: weight.cpu().numpy().copy() for name, weight in module.state_dict().items()}


def _load(module: torch.nn.Module, weights: Arrays) -> None:
    module.load_state_dict({name: torch.tensor(weight) for name, weight in weights.items()})
