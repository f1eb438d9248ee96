"""CAST's loss and its three terms. Each takes two tensors of (batch, n_contacts, n_times) and gives one number."""

import torch
from torch import Tensor
from torch.nn import functional as F

LOSS_WEIGHTS = (1.0, 1.0, 0.1)  # of the squared error, the Pearson term and the spectral term
EPSILON = 1e-8  # keeps a root or a logarithm away from zero


def pearson_loss(prediction: Tensor, target: Tensor) -> Tensor:
    """One minus Pearson's r, taken within each window and contact. It is blind to size and offset."""
    prediction = prediction - prediction.mean(dim=-1, keepdim=True)
    target = target - target.mean(dim=-1, keepdim=True)
    shared = (prediction * target).sum(dim=-1)
    prediction_power = prediction.square().sum(dim=-1)
    target_power = target.square().sum(dim=-1)
    r = shared / torch.sqrt(prediction_power * target_power + EPSILON)
    return 1 - r.mean()


def log_spectrum(signal: Tensor) -> Tensor:
    """From (..., 400) to the logarithm of each frequency's magnitude, (..., 201)."""
    magnitude = torch.fft.rfft(signal).abs()
    return torch.log(magnitude + EPSILON)


def spectral_loss(prediction: Tensor, target: Tensor) -> Tensor:
    """The squared error between log spectra. It is blind to timing.

    Filtering leaves some frequencies of a target empty, and their logarithms would rule this term. In training, the
    noise that is added to the target fills them.
    """
    return F.mse_loss(log_spectrum(prediction), log_spectrum(target))


def composite_loss(prediction: Tensor, target: Tensor, weights: tuple[float, float, float] = LOSS_WEIGHTS) -> Tensor:
    """MSE + (1 − r) + 0.1 × the spectral term, or the same three under other weights."""
    prediction = prediction.float()  # the Fourier transform takes no half precision
    target = target.float()
    mse_weight, pearson_weight, spectral_weight = weights
    return (
        mse_weight * F.mse_loss(prediction, target)
        + pearson_weight * pearson_loss(prediction, target)
        + spectral_weight * spectral_loss(prediction, target)
    )
