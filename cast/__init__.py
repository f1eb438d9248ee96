"""Reconstruct intracranial EEG from scalp EEG."""

from importlib import import_module
from typing import Any

# Imported on first use, so that `cast --help` and the linear models never wait for PyTorch.
_HOMES = {
    "CAST": "model",
    "Config": "model",
    "composite_loss": "losses",
    "align": "quick.start",
    "speed_up": "quick.speed",
    "calibrate": "recording.calibrate",
    "propose_channels": "recording.calibrate",
    "load": "recording.model",
    "loso": "study.loso",
    "loso_many": "study.loso",
    "compare": "study.comparison",
    "mean": "study.comparison",
    "split": "study.trials",
    "simulate": "data.simulation.export",
    "pretrain": "study.encoders",
    "load_encoder": "study.encoders",
    "Recipe": "trainers.recipes",
    "Protocol": "study.protocols",
    "CastError": "errors",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'cast' has no attribute {name!r}")
    return getattr(import_module(f"cast.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    """For completion in a notebook."""
    return __all__
