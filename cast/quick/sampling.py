"""Batches drawn from anywhere in the trials, a few contacts at a time."""

import math

import torch
from torch import Tensor

from cast.model import WINDOW
from cast.training import add_noise


def draw_batch(
    scalp: Tensor, ieeg: Tensor, batch_size: int, n_contacts: int, blend: bool
) -> tuple[Tensor, Tensor, Tensor]:
    """From trials (n_trials, n_channels, n_times): scalp windows, their targets, and which contacts those are.

    To `blend` is to add two windows up, with the same weights for the scalp and the targets. That makes endless new
    examples out of a short recording, but they are true ones only if the targets follow the scalp linearly.
    """
    contacts = torch.randperm(ieeg.shape[1], device=ieeg.device)[:n_contacts]
    inputs, targets = _draw_windows(scalp, ieeg, contacts, batch_size)
    if blend:
        other_inputs, other_targets = _draw_windows(scalp, ieeg, contacts, batch_size)
        # A cosine and a sine keep the variance as it was.
        angle = 2 * math.pi * torch.rand(batch_size, 1, 1, device=ieeg.device)
        inputs = angle.cos() * inputs + angle.sin() * other_inputs
        targets = angle.cos() * targets + angle.sin() * other_targets
    # The authors' noise on the target, which their spectral term needs.
    return inputs, add_noise(targets), contacts


def _draw_windows(scalp: Tensor, ieeg: Tensor, contacts: Tensor, n_windows: int) -> tuple[Tensor, Tensor]:
    """(n_windows, n_rows, 400) and (n_windows, n_contacts, 400), each pair from a random place."""
    n_trials, _, n_times = scalp.shape
    trials = torch.randint(n_trials, (n_windows,), device=scalp.device)
    starts = torch.randint(n_times - WINDOW + 1, (n_windows,), device=scalp.device)
    # Views of the window at every start: (n_trials, n_channels, n_starts, 400).
    scalp_windows = scalp.unfold(2, WINDOW, 1)
    ieeg_windows = ieeg.unfold(2, WINDOW, 1)
    return scalp_windows[trials, :, starts], ieeg_windows[trials[:, None], contacts, starts[:, None]]
