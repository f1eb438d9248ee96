"""Score a reconstruction against the contacts that were recorded with it."""

import numpy as np
import pandas as pd

from cast import progress
from cast.data.channels import bare, place
from cast.data.preprocess import cut, touched
from cast.data.signals import Signals
from cast.errors import CastError, listing
from cast.recording import clocks
from cast.recording.reconstruct import BLOCK, Reconstruction
from cast.study import metrics
from cast.study.montage import derive
from cast.units import SFREQ


def _find(name: str, label: str, ieeg: Signals, taken: list[int]) -> int | None:
    free = {i: other for i, other in enumerate(ieeg.labels) if i not in taken}
    key = place(name) or bare(name).upper()
    found = [i for i, other in free.items() if other == label]
    found = found or [i for i, other in free.items() if (place(other) or bare(other).upper()) == key]
    return found[0] if len(found) == 1 and ieeg.raw.ch_names[found[0]] not in ieeg.raw.info["bads"] else None


def score(reconstruction: Reconstruction, metadata: dict, ieeg: Signals) -> pd.DataFrame:
    """r, R² and coverage for each target whose contacts `ieeg` has. `reconstruction` must hold all targets."""
    scalp = reconstruction.signals
    same = ieeg.raw is scalp.raw or (ieeg.path == scalp.path and ieeg.path is not None and ieeg.labels == scalp.labels)
    pairs = zip(metadata["contacts"], metadata["contact_labels"], strict=True)
    found = {name: _find(name, label, ieeg, reconstruction.picks if same else []) for name, label in pairs}
    picks = {name: pick for name, pick in found.items() if pick is not None}
    table = pd.DataFrame(metadata["targets"]).set_index("contact")
    present = (table["first"].isin(list(picks)) & table["second"].isin([*picks, ""])).to_numpy()
    if not present.any():
        raise CastError(f"{ieeg.name} has none of the model's targets ({listing(table.index, 4)}). Give the iEEG file.")
    channels, everything = list(picks.values()), (0, np.inf)
    if same:  # one file, though perhaps cropped in two ways
        clock = clocks.Clock(scalp.raw.first_time - ieeg.raw.first_time)
    else:
        clock = clocks.synchronise(scalp, reconstruction.picks, ieeg, channels, everything)
    if clock.note:
        progress.tell(clock.note)
    start, stop = clock.shared(scalp, ieeg, everything)

    # Sums per target, so that a long recording is never in memory at once.
    sums, half_width = np.zeros((7, present.sum())), reconstruction.fitted.reliability["half_width"][present, None]
    for first in range(int(np.ceil(start * SFREQ)), int(stop * SFREQ) - SFREQ, BLOCK):
        n = min(BLOCK, int(stop * SFREQ) - first) // SFREQ
        begin = clock.offset + clock.speed * first / SFREQ
        a = cut(reconstruction.get_data(np.flatnonzero(present), first, first + n * SFREQ), SFREQ)
        b = derive(
            cut(ieeg.filtered(channels, begin, n * SFREQ, metadata["mains"], clock.speed), SFREQ),
            list(picks),
            table[present],
        )
        good = ~touched(reconstruction.spans - first / SFREQ, n, 1) & ~touched(ieeg.bad_spans - begin, n, clock.speed)
        a, b = a[good], b[good].astype(float)
        sums += [x.sum((0, 2)) for x in (np.ones_like(a), a, b, a * a, b * b, a * b, np.abs(a - b) <= half_width)]
    if not sums[0].all():
        raise CastError(f"{scalp.name} and {ieeg.name} share no stretch outside bad spans. Nothing can be scored.")
    _, a, b, aa, bb, ab, coverage = sums / sums[0]
    r, r2 = metrics.ratio(ab - a * b, np.sqrt((aa - a**2) * (bb - b**2))), metrics.ratio(2 * ab - aa - b**2, bb - b**2)
    return pd.DataFrame({"r": r, "r2": r2, "coverage": coverage}, table.index[present])
