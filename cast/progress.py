"""What a long run tells the person waiting. In a notebook it keeps quiet, so that pages stay clean."""

import sys
from typing import Any

from tqdm import tqdm

BAR_FORMAT = "{desc}: {percentage:3.0f}%|{bar:24}| {elapsed} so far, {remaining} left"
TERMINAL_PAUSE = 0.2  # seconds between updates
LOG_PAUSE = 30  # a log file gets few lines


def in_notebook() -> bool:
    ipython = sys.modules.get("IPython")  # slow to import, and a notebook has done so
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


def bar(title: str, total: float, **options: Any) -> tqdm:
    pause = TERMINAL_PAUSE if sys.stderr.isatty() else LOG_PAUSE
    hidden = in_notebook() or not total
    return tqdm(
        desc=title, total=total, bar_format=BAR_FORMAT, mininterval=pause, smoothing=0, disable=hidden, **options
    )


def tell(message: str) -> None:
    if not in_notebook():
        tqdm.write(message, file=sys.stderr)


def size(n_bytes: float) -> str:
    if n_bytes >= 1e9:
        return f"{n_bytes / 1e9:.1f} GB"
    return f"{n_bytes / 1e6:.1f} MB"


def duration(seconds: float) -> str:
    minutes = seconds / 60
    if seconds < 90:
        return f"{seconds:.0f} s"
    if minutes < 90:
        return f"{minutes:.0f} min"
    return f"{minutes / 60:.1f} h"
