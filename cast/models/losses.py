"""CAST's loss and its three terms. Each takes (batch, n_contacts, n_times) twice and returns a scalar."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional as F

from cast.models.recipes import LOSS_WEIGHTS


def pearson_loss(prediction: Tensor, target: Tensor) -> Tensor:
    """One minus r, taken per window and contact."""
    a, b = (x - x.mean(-1, keepdim=True) for x in (prediction, target))
    return 1 - F.cosine_similarity(a, b, dim=-1, eps=1e-6).mean()


def spectral_loss(prediction: Tensor, target: Tensor) -> Tensor:
    """The squared error between log magnitude spectra."""

    def log_magnitude(x: Tensor) -> Tensor:
        # Nothing is left above 70 Hz, and without a floor the logarithm of those empty bins would rule the loss.
        return 0.5 * torch.log(torch.view_as_real(torch.fft.rfft(x)).square().sum(-1) + 1)

    return F.mse_loss(log_magnitude(prediction), log_magnitude(target))


TERMS: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "mse": F.mse_loss,
    "pearson": pearson_loss,
    "spectral": spectral_loss,
}


def composite_loss(prediction: Tensor, target: Tensor, weights: tuple[float, float, float] = LOSS_WEIGHTS) -> Tensor:
    """MSE + (1 − r) + 0.1 × spectral error, or the three under other weights."""
    prediction, target = prediction.float(), target.float()
    return torch.stack(
        [w * term(prediction, target) for w, term in zip(weights, TERMS.values(), strict=True) if w]
    ).sum()
