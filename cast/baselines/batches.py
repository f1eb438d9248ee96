"""Going through a long recording a few trials at a time."""

from collections.abc import Sequence

import numpy as np


def in_batches(consecutive: Sequence[int] | np.ndarray, size: int) -> list[slice]:
    """Slices of at most `size` that cover some consecutive numbers. Indexing with a slice copies nothing."""
    stop = consecutive[-1] + 1
    return [slice(start, min(start + size, stop)) for start in consecutive[::size]]
