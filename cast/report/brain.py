"""A brain that the reader can turn, with a marker for each target. It carries its own scripts, and works offline."""

from html import escape
from pathlib import Path

import pandas as pd
from matplotlib import colormaps
from matplotlib.colors import Normalize

from cast.data.anatomy import XYZ

MARKER_SIZE = 4
# Changes to nilearn's page, which has no options for them.
_CHANGES = {
    # It writes every label beside its marker, and hundreds would hide the brain. The script shows one at a time.
    "mode: 'markers+text',": "mode: 'markers',",
    "modeBarButtonsToRemove:": "displayModeBar: false, modeBarButtonsToRemove:",
    # Let the page show through, in either theme.
    "paper_bgcolor: blackBg ? '#000' : '#fff',": "paper_bgcolor: 'rgba(0,0,0,0)',",
    # Depth shafts point sideways, so they are seen best from the front.
    '<option value="front">': '<option value="front" selected>',
}


def turnable_brain(table: pd.DataFrame, top: float) -> str:
    """An HTML frame, for targets with a `label` and a position. Colours run from r = 0 to r = `top`."""
    from nilearn.plotting import view_markers  # slow to import

    colours = colormaps["viridis"](Normalize(0, top)(table.r.to_numpy()))
    labels = [escape(label, quote=False) for label in table.label]  # they end up inside a script
    view = view_markers(table[XYZ].to_numpy(), list(colours), MARKER_SIZE, labels)
    page = view.get_standalone()
    for old, new in _CHANGES.items():
        page = page.replace(old, new)
    script = Path(__file__).with_name("brain_labels.js").read_text("utf-8")
    page += f"<script>{script}</script>"
    return f'<iframe class="cast-brain" title="Targets in a 3-D brain" srcdoc="{escape(page)}"></iframe>'
