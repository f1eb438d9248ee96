"""How the authors train CAST: windows, augmentation, pre-training on other patients, and calibration on a new one.

Pre-training goes twice through the other patients, one after another. Each `pretrain` call is one such visit, with
the encoder that the last one left and a new decoder. `calibrate` then fits another new decoder to the new patient.
"""

from collections.abc import Callable
from copy import deepcopy

import torch
from torch import Tensor
from torch.optim import AdamW, Optimizer
from torch.optim.lr_scheduler import CosineAnnealingLR

from cast.losses import EPSILON, composite_loss
from cast.model import CAST, WINDOW

STRIDE = 200  # samples from one training window to the next
N_ROWS = 21  # of the input. A patient with fewer scalp channels gets rows of zeros

NOISE_SD = 0.05
GAINS = (0.8, 1.2)
MAX_SHIFT = 5  # samples

BATCH_SIZE = 16
LEARNING_RATE = 3e-4
WEIGHT_DECAY = 0.01
MAX_GRADIENT_NORM = 1.0
PRETRAINING_ROUNDS = 2
PRETRAINING_EPOCHS = 50  # for each patient in each round
CALIBRATION_EPOCHS = 200
PRETRAINED_ENCODER_RATE = 0.1  # as a share of the decoder's, so that calibration keeps what was learned

# Training takes any stand-in for `backpropagate`: one with other loss weights, say, or a faster one.
Backpropagate = Callable[[CAST, Tensor, Tensor], Tensor]


def zscore(windows: Tensor) -> Tensor:
    """Give each channel of each window a mean of 0 and an SD of 1. A row of zeros stays one."""
    centred = windows - windows.mean(dim=-1, keepdim=True)
    return centred / (centred.std(dim=-1, correction=0, keepdim=True) + EPSILON)


def make_windows(trials: Tensor) -> Tensor:
    """From (n_trials, n_channels, n_times) to z-scored, half-overlapping windows (n_windows, n_channels, 400)."""
    windows = trials.unfold(dimension=-1, size=WINDOW, step=STRIDE)  # (n_trials, n_channels, n_per_trial, 400)
    return zscore(windows.transpose(1, 2).flatten(0, 1))


def add_noise(windows: Tensor) -> Tensor:
    return windows + NOISE_SD * torch.randn_like(windows)


def augment(scalp: Tensor, ieeg: Tensor) -> tuple[Tensor, Tensor]:
    """Noise on both sides of a batch. Then a gain for each window and one shift in time, which both sides share."""
    scalp = add_noise(scalp)
    ieeg = add_noise(ieeg)
    gain = torch.empty(len(scalp), 1, 1, device=scalp.device).uniform_(*GAINS)
    shift = int(torch.randint(-MAX_SHIFT, MAX_SHIFT + 1, ()))
    return torch.roll(gain * scalp, shift, dims=-1), torch.roll(gain * ieeg, shift, dims=-1)


def backpropagate(network: CAST, scalp: Tensor, ieeg: Tensor) -> Tensor:
    """Leave the gradient of one batch's loss in the network's parameters, and return that loss."""
    loss = composite_loss(network(scalp), ieeg)
    loss.backward()
    return loss.detach()


def train_epoch(
    network: CAST, optimiser: Optimizer, scalp: Tensor, ieeg: Tensor, batch_size: int, backpropagate: Backpropagate
) -> float:
    """One pass over the windows (n_windows, n_channels, 400) in a new random order. Returns the mean loss."""
    network.train()
    batches = torch.randperm(len(scalp)).split(batch_size)
    # The last, short batch is dropped, unless it is the only one.
    n_batches = max(1, len(scalp) // batch_size)
    losses = []
    for batch in batches[:n_batches]:
        scalp_batch, ieeg_batch = augment(scalp[batch], ieeg[batch])
        optimiser.zero_grad()
        losses.append(backpropagate(network, scalp_batch, ieeg_batch))
        torch.nn.utils.clip_grad_norm_(network.parameters(), MAX_GRADIENT_NORM)
        optimiser.step()
    return float(torch.stack(losses).mean())


def pretrain(
    network: CAST,
    scalp: Tensor,
    ieeg: Tensor,
    epochs: int = PRETRAINING_EPOCHS,
    learning_rate: float = LEARNING_RATE,
    batch_size: int = BATCH_SIZE,
    backpropagate: Backpropagate = backpropagate,
) -> list[float]:
    """Train on all windows of one patient at a constant rate, and keep the last state. Returns each epoch's loss."""
    optimiser = AdamW(network.parameters(), learning_rate, weight_decay=WEIGHT_DECAY, fused=True)
    return [train_epoch(network, optimiser, scalp, ieeg, batch_size, backpropagate) for _ in range(epochs)]


def calibrate(
    network: CAST,
    scalp: Tensor,
    ieeg: Tensor,
    pretrained: bool,
    epochs: int = CALIBRATION_EPOCHS,
    learning_rate: float = LEARNING_RATE,
    batch_size: int = BATCH_SIZE,
    backpropagate: Backpropagate = backpropagate,
) -> list[float]:
    """Train on the new patient's calibration windows, and keep the state after the epoch with the lowest loss.

    An encoder that was not `pretrained` has nothing to keep, so it learns at the full rate. Returns each epoch's loss.
    """
    encoder_rate = PRETRAINED_ENCODER_RATE * learning_rate if pretrained else learning_rate
    groups: list[dict] = [
        {"params": network.encoder.parameters(), "lr": encoder_rate},
        {"params": network.decoder.parameters(), "lr": learning_rate},
    ]
    optimiser = AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = CosineAnnealingLR(optimiser, T_max=epochs)

    losses = []
    best_state = network.state_dict()  # no copy: if no loss is ever a number, the failure must show
    for _ in range(epochs):
        loss = train_epoch(network, optimiser, scalp, ieeg, batch_size, backpropagate)
        schedule.step()
        losses.append(loss)
        if loss == min(losses):
            best_state = deepcopy(network.state_dict())
    network.load_state_dict(best_state)
    return losses
