"""One run of training, our way or the authors'."""

import math
from collections.abc import Callable, Iterator

import torch
from torch import Tensor
from torch.optim import AdamW, Optimizer

from cast.models.losses import composite_loss
from cast.models.muon import Muon
from cast.models.network import CAST, CPU_ROWS
from cast.models.recipes import QUERY, Recipe
from cast.units import WINDOW

Batch = tuple[Tensor, Tensor, Tensor | None]  # scalp, targets, and which contacts those are
N_CHECKS = 8  # looks at the stopping trials in one run


def precision(recipe: Recipe, device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=recipe.bfloat16)


def step(network: CAST, optimisers: list[Optimizer], batch: Batch, recipe: Recipe) -> Tensor:
    """One update. A CPU takes the batch a few windows at a time: the same gradient in a fraction of the memory."""
    scalp, target, contacts = batch
    at_once = max(4, CPU_ROWS * QUERY // target[0].numel()) if scalp.device.type == "cpu" else len(scalp)
    network.zero_grad()
    total = scalp.new_zeros(())
    for x, y in zip(scalp.split(at_once), target.split(at_once), strict=True):
        with precision(recipe, x.device):
            prediction = network(x, contacts)
        loss = composite_loss(prediction, y, recipe.loss_weights) * len(x) / len(scalp)
        loss.backward()
        total += loss.detach()
    torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
    for optimiser in optimisers:
        optimiser.step()
    return total


def make_optimisers(network: CAST, recipe: Recipe, encoder_share: float = 1) -> list[Optimizer]:
    if not recipe.ours:
        encoder: dict = {"params": network.encoder.parameters(), "lr": recipe.rate * encoder_share}
        return [AdamW([encoder, {"params": network.decoder.parameters()}], recipe.rate, weight_decay=0.01, fused=True)]
    rest = dict(network.named_parameters())
    inner = [name for name, p in rest.items() if p.ndim == 2 and name.endswith("weight") and "head.3" not in name]
    muon = Muon({name: rest.pop(name) for name in inner}, recipe.rate)
    groups: list[dict] = [{"params": [rest.pop("decoder.contacts")], "lr": 0.03}, {"params": list(rest.values())}]
    return [muon, AdamW(groups, recipe.rate / 2, (0.9, 0.95), weight_decay=0, fused=True)]


def blended_batches(scalp: Tensor, ieeg: Tensor, recipe: Recipe) -> Iterator[Batch]:
    """Two windows from anywhere, blended. Volume conduction is linear, so their targets blend alike."""
    inputs, targets, device = scalp.unfold(2, WINDOW, 1), ieeg.unfold(2, WINDOW, 1), scalp.device
    while True:
        trials, starts = (torch.randint(n, (2, recipe.batch), device=device) for n in inputs.shape[::2])
        contacts = torch.randperm(ieeg.shape[1], device=device)[: recipe.contacts]
        angles = 2 * math.pi * torch.rand(recipe.batch, 1, 1, device=device)
        blend = torch.stack([angles.cos(), angles.sin()])
        x, y = inputs[trials, :, starts], targets[trials[..., None], contacts, starts[..., None]]
        yield (x * blend).sum(0), (y * blend).sum(0), contacts


def published_batches(inputs: Tensor, targets: Tensor, recipe: Recipe) -> Iterator[Batch]:
    """Epochs over windows (n, n_channels, 400), with noise, and one gain and one shift for input and target."""
    device = inputs.device
    while True:
        for chosen in torch.randperm(len(inputs), device=device).split(recipe.batch):
            gain = 0.8 + 0.4 * torch.rand(len(chosen), 1, 1, device=device)
            times = (torch.arange(WINDOW, device=device) + torch.randint_like(gain, -5, 6).long()) % WINDOW
            x, y = (part[chosen].take_along_dim(times, 2) for part in (inputs, targets))
            used = x.any(2, keepdim=True)  # padding rows stay empty
            yield gain * (x + 0.05 * used * torch.randn_like(x)), gain * (y + 0.05 * torch.randn_like(y)), None


def train(
    network: CAST,
    scalp: Tensor,
    ieeg: Tensor,
    recipe: Recipe,
    length: int,
    calibrating: bool,
    judge: Callable[[], float] | None = None,
) -> list[tuple[int, float]]:
    """Train on trials, and keep the best state: by `judge`'s r, or for the authors by training loss.

    Returns the step and the score of each look.
    """
    if recipe.ours:
        batches, n_steps, period = blended_batches(scalp, ieeg, recipe), length, math.ceil(length / N_CHECKS)
    else:
        inputs, targets = (x.unfold(2, WINDOW, WINDOW // 2).transpose(1, 2).flatten(0, 1) for x in (scalp, ieeg))
        batches, period = published_batches(inputs, targets, recipe), math.ceil(len(inputs) / recipe.batch)
        n_steps = length * period

    def pace(i: int) -> float:
        if recipe.ours:
            return min(1, (i + 1) / 5, (1 - i / n_steps) / 0.6)
        return (1 + math.cos(math.pi * (i // period) / length)) / 2

    optimisers = make_optimisers(network, recipe, 0.1 if calibrating else 1)
    schedules = [torch.optim.lr_scheduler.LambdaLR(optimiser, pace) for optimiser in optimisers]
    history, losses, best = [], [], None
    for i in range(1, n_steps + 1):
        losses.append(step(network.train(), optimisers, next(batches), recipe))
        for schedule in schedules:
            schedule.step()
        if (i % period == 0 or i == n_steps) and (judge or not recipe.ours):
            history.append((i, judge() if judge else -float(torch.stack(losses[-period:]).mean())))
            # A few trials give a noisy r, so a later state is kept unless it is clearly worse.
            if history[-1][1] >= max(score for _, score in history) - (0.01 if judge else 0):
                best = {name: value.clone() for name, value in network.state_dict().items()}
    if best:
        network.load_state_dict(best)
    return history
