"""The authors' training, held step by step to the same thing in stock PyTorch."""

from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest
import torch
from scipy.stats import zscore

from cast import training
from cast.model import CAST
from cast.trainers.published import PublishedTrainer
from cast.trainers.recipes import RECIPES
from tests.fakes import TINY
from tests.stock import StockCAST, stock_epoch

CONFIG = replace(TINY.config, encoder_layers=2, decoder_layers=2)  # without dropout, whose draws would differ
RECIPE = replace(RECIPES["published"], config=CONFIG, visit_length=3, calibration_length=3)
RNG = np.random.default_rng(0)
SCALP = RNG.normal(2, 3, (5, 4, 1600)).astype(np.float32)  # 35 windows: two batches, and three to drop
IEEG = RNG.normal(2, 3, (5, 3, 1600)).astype(np.float32)


def stock_windows(trials, n_rows):
    windows = [zscore(trial[:, start : start + 400], axis=1) for trial in trials for start in range(0, 1201, 200)]
    return torch.tensor(np.pad(windows, [(0, 0), (0, n_rows - trials.shape[1]), (0, 0)]))


def stock_start(seed, encoder):
    """The network that a trainer with this seed starts from, with the random numbers where it leaves them."""
    torch.manual_seed(seed)
    network = CAST(21, 3, CONFIG)
    if encoder:
        network.encoder.load_state_dict({name: torch.tensor(weight) for name, weight in encoder.items()})
    with torch.random.fork_rng([]):
        return StockCAST.like(network)


def assert_same_training(weights, stock, start):
    """Adam blows rounding up where a gradient is nil, so the whole change is compared, not each weight."""
    change = torch.cat([(stock[name] - start[name]).flatten() for name in weights])
    error = torch.cat([(stock[name] - torch.tensor(weights[name])).flatten() for name in weights])
    assert error.norm() < 0.02 * change.norm()


def test_a_visit_is_stock_pytorchs():
    encoder = PublishedTrainer(RECIPE, [0, 1, 2, 3], 21, seed=1).pretrain(SCALP, IEEG)

    stock = stock_start(1, None)
    start = deepcopy(stock.encoder.state_dict())
    optimiser = torch.optim.AdamW(stock.parameters(), lr=3e-4, weight_decay=0.01)
    for _ in range(3):
        stock_epoch(stock, optimiser, stock_windows(SCALP, 21), stock_windows(IEEG, 3))
    assert_same_training(encoder, stock.encoder.state_dict(), start)


@pytest.mark.parametrize(("pretrained", "encoder_rate"), [(True, 3e-5), (False, 3e-4)])
def test_a_calibration_is_stock_pytorchs(pretrained, encoder_rate):
    encoder = PublishedTrainer(RECIPE, [0, 1, 2, 3], 21).pretrain(SCALP, IEEG) if pretrained else None
    trainer = PublishedTrainer(RECIPE, [0, 1, 2, 3], 21, encoder, seed=2).fit(SCALP, IEEG)

    stock = stock_start(2, encoder)
    start = deepcopy(stock.state_dict())
    groups = [{"params": stock.encoder.parameters(), "lr": encoder_rate}, {"params": stock.decoder.parameters()}]
    optimiser = torch.optim.AdamW(groups, lr=3e-4, weight_decay=0.01)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, 3)
    losses = []
    states = []
    for _ in range(3):
        losses.append(stock_epoch(stock, optimiser, stock_windows(SCALP, 21), stock_windows(IEEG, 3)))
        states.append(deepcopy(stock.state_dict()))
        schedule.step()
    np.testing.assert_allclose(trainer.notes["losses"], losses, rtol=1e-4)
    best = states[np.argmin(losses)]
    assert_same_training({name: trainer.state[f"network.{name}"] for name in best}, best, start)

    # A test trial is tiled with z-scored windows.
    stock.load_state_dict(best)
    tiles = stock.eval()(stock_windows(SCALP[:1], 21)[::2]).detach().numpy()
    np.testing.assert_allclose(trainer.predict(SCALP[:1])[0], np.hstack(tiles), atol=2e-3)


def test_calibration_keeps_the_best_epoch_and_not_the_last():
    network = CAST(4, 3, CONFIG)
    losses = iter([3.0, 1.0, 2.0])
    seen = []

    def backpropagate(network, scalp, ieeg):
        seen.append(network.decoder.contacts.detach().clone())
        training.backpropagate(network, scalp, ieeg)
        return torch.tensor(next(losses))

    windows = torch.randn(2, 7, 400)
    training.calibrate(network, windows[:, :4], windows[:, 4:], False, epochs=3, backpropagate=backpropagate)
    assert torch.equal(network.decoder.contacts, seen[2])  # as the third epoch found it


def test_the_published_recipe_has_the_published_numbers():
    recipe = RECIPES["published"]
    assert (recipe.pretraining_rounds, recipe.visit_length, recipe.calibration_length) == (2, 50, 200)
    assert not recipe.aligned_start
    assert not recipe.share_pretraining
    assert recipe.config.dropout == 0.2
