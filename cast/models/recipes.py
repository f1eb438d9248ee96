"""How large CAST is and how it trains. Plain data, so that planning a run needs no PyTorch."""

from dataclasses import dataclass, replace

from cast.errors import CastError, check_choice
from cast.units import WINDOW

LOSS_WEIGHTS = (1.0, 1.0, 0.1)  # MSE, Pearson, spectral
QUERY = 16  # samples that one query gives


@dataclass(frozen=True)
class Config:
    """The network. The defaults are the published size."""

    scales: tuple[int, ...] = (8, 16, 32)
    width: int = 128
    heads: int = 4
    feedforward: int = 512
    encoder_layers: int = 4
    decoder_layers: int = 2
    dropout: float = 0.2

    def __post_init__(self) -> None:
        if self.width % (2 * self.heads) or not self.scales or not all(0 < s <= WINDOW for s in self.scales):
            raise CastError(f"The width must be a multiple of twice the heads, and each scale 1 to {WINDOW} samples.")


@dataclass(frozen=True)
class Recipe:
    """The defaults are `standard`."""

    config: Config = Config(dropout=0)
    ours: bool = True  # our sampling, optimiser and stopping, with lengths in steps; else the authors', in epochs
    aligned: bool = True  # start with each query looking at its own moment
    teacher: float = 0.85  # the share of each training target that is `wiener`'s reconstruction of it
    rate: float = 0.015
    loss_weights: tuple[float, float, float] = LOSS_WEIGHTS
    batch: int = 8
    contacts: int | None = 12  # drawn per step; None for all
    visit: int = 60  # length of one pre-training visit
    warm_up: int = 130  # length of each of the two warm-ups
    final: int = 270
    rounds: int = 1  # of pre-training; 0 for none
    shared: bool = True  # whether folds share their pre-training
    bfloat16: bool = False


RECIPES = {
    "demo": Recipe(
        Config(width=64, feedforward=128, encoder_layers=1, decoder_layers=1, dropout=0),
        rate=0.03, visit=25, warm_up=55, final=80,
    ),
    "standard": Recipe(),
    "published": Recipe(
        Config(), ours=False, aligned=False, teacher=0, rate=3e-4, batch=16, contacts=None,
        visit=50, warm_up=50, final=200, rounds=2, shared=False,
    ),
}  # fmt: skip


def choose_recipe(name: str, bfloat16: bool = False) -> Recipe:
    check_choice("recipe", name, RECIPES)
    return replace(RECIPES[name], bfloat16=bfloat16)
