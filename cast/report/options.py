"""The options of a book's build."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    recipe: str | None = None  # by default, that of the cohorts
    subjects: Sequence[str] | None = None
    seed: int = 0
    jobs: int | None = None
    scheduler: str | None = None
    device: str | None = None
    bfloat16: bool = False
    repository: str | None = None  # its address on GitHub, for links to the source and to Binder
    discard_raw: bool = False  # of public cohorts, once a patient is preprocessed
