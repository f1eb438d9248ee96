"""What a long run tells the person waiting. In a notebook it keeps quiet, so that pages stay clean."""

import sys
from typing import Any

from tqdm import tqdm


def _in_notebook() -> bool:
    return "ipykernel" in sys.modules


def bar(title: str, total: float, **options: Any) -> tqdm:
    shape = "{desc}: {percentage:3.0f}%|{bar:24}| {elapsed} so far, {remaining} left"
    pause = 0.2 if sys.stderr.isatty() else 30  # a log file gets few lines
    hidden = _in_notebook() or not total
    return tqdm(desc=title, total=total, bar_format=shape, mininterval=pause, smoothing=0, disable=hidden, **options)


def tell(message: str) -> None:
    if not _in_notebook():
        tqdm.write(message, file=sys.stderr)


def size(n_bytes: float) -> str:
    return f"{n_bytes / 1e9:.1f} GB" if n_bytes >= 1e9 else f"{n_bytes / 1e6:.1f} MB"


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
