"""How our recipes turn gradients into weights: clipping, Muon and AdamW, a schedule, and an average over steps."""

from typing import Any

import torch
from torch import Tensor
from torch.optim import AdamW
from torch.optim.lr_scheduler import LambdaLR

from cast.model import CAST
from cast.quick.muon import Muon
from cast.training import MAX_GRADIENT_NORM

CONTACT_RATE = 0.03  # the contact embeddings start at N(0, 1), so they have far to go
ADAM_SHARE = 0.5  # AdamW's rate, as a share of Muon's
ADAM_BETAS = (0.9, 0.95)  # a short memory, for a short run
RISING_STEPS = 5
FALLING_SHARE = 0.6  # of a run, over which the rate falls to zero
AVERAGED_SHARE = 0.2  # of the steps so far, over which the weights are averaged


def clip_signals(gradient: Tensor) -> Tensor:
    """Shorten each window and contact's gradient (batch, n_contacts, 400) to the median length, at most.

    The slope of the spectral term is one over the predicted magnitude, so it is huge wherever one frequency happens
    to come near zero. Unclipped, those few signals decide the whole step.
    """
    lengths = gradient.norm(dim=-1, keepdim=True)
    limit = lengths.median()
    return torch.where(lengths > limit, gradient * limit / lengths, gradient)


def clip_predictions(decoder: Any, inputs: Any, prediction: Tensor) -> None:
    """A forward hook for the decoder: the gradient that comes back to its prediction is clipped."""
    prediction.register_hook(clip_signals)


class Optimiser:
    """For one run of `n_steps`. Muon has the inner weight matrices, and AdamW all else."""

    def __init__(self, network: CAST, learning_rate: float, n_steps: int) -> None:
        matrices: dict[str, Tensor] = {}
        others = []
        for name, weight in network.named_parameters():
            is_output = weight is network.decoder.head[-1].weight
            if weight.ndim == 2 and name.endswith("weight") and not is_output:
                matrices[name] = weight
            elif weight is not network.decoder.contacts:
                others.append(weight)
        groups: list[dict] = [{"params": [network.decoder.contacts], "lr": CONTACT_RATE}, {"params": others}]
        adam = AdamW(groups, ADAM_SHARE * learning_rate, ADAM_BETAS, weight_decay=0, fused=True)
        self.parts = [Muon(matrices, learning_rate), adam]

        def share_of_rate(step: int) -> float:
            rising = (step + 1) / RISING_STEPS
            falling = (1 - step / n_steps) / FALLING_SHARE
            return min(rising, 1, falling)

        self.schedules = [LambdaLR(part, share_of_rate) for part in self.parts]
        self.weights = list(network.parameters())
        self.averages = [weight.detach().clone() for weight in self.weights]
        self.n_done = 0

    @torch.no_grad()
    def step(self) -> None:
        torch.nn.utils.clip_grad_norm_(self.weights, MAX_GRADIENT_NORM, foreach=True)
        for part, schedule in zip(self.parts, self.schedules, strict=True):
            part.step()
            schedule.step()
        self.n_done += 1
        newest_share = min(1, 1 / (AVERAGED_SHARE * self.n_done))
        for average, weight in zip(self.averages, self.weights, strict=True):
            average.lerp_(weight, newest_share)

    @torch.no_grad()
    def finish(self) -> None:
        """Put the averaged weights into the network. They hold less of the last batches' noise."""
        for average, weight in zip(self.averages, self.weights, strict=True):
            weight.copy_(average)
