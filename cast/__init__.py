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
    "load": "recording.model",
    "CastError": "errors",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'cast' has no attribute {name!r}")
    return getattr(import_module(f"cast.{_HOMES[name]}"), name)
