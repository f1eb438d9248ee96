"""Make a GPU give the same numbers for the same seed."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import torch

CUBLAS_VARIABLE = "CUBLAS_WORKSPACE_CONFIG"
CUBLAS_SETTING = ":4096:8"  # the faster of the two under which NVIDIA promises repeatable matrix products


@contextmanager
def deterministic(device: torch.device) -> Iterator[None]:
    """By default a GPU adds numbers up in whichever order its threads finish. The caller's settings are put back."""
    if device.type != "cuda":
        yield
        return
    was_on = torch.are_deterministic_algorithms_enabled()
    only_warned = torch.is_deterministic_algorithms_warn_only_enabled()
    had_variable = CUBLAS_VARIABLE in os.environ
    os.environ.setdefault(CUBLAS_VARIABLE, CUBLAS_SETTING)
    torch.use_deterministic_algorithms(True)  # were it only to warn, attention would keep its unrepeatable gradient
    try:
        yield
    finally:
        torch.use_deterministic_algorithms(was_on, warn_only=only_warned)
        if not had_variable:
            os.environ.pop(CUBLAS_VARIABLE, None)
