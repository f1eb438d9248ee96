"""How everything on a page looks: one colour-blind-safe style, and text that stays text."""

import base64
import io
import re
from html import escape
from typing import Any, TypeAlias

import matplotlib
import pandas as pd
from cycler import cycler
from IPython.display import HTML, display
from matplotlib.figure import Figure

# Okabe and Ito's palette.
BLUE, ORANGE, GREEN, PINK, RED, SKY, GREY = "#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00", "#56B4E9", "#666666"
COLOURS, MARKERS = [BLUE, ORANGE, GREEN, PINK, RED, SKY], "osD^vP"
Shown: TypeAlias = Figure | pd.DataFrame
_SETTINGS: Any = {
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 10,
    "axes.titlelocation": "left",
    "font.size": 10,
    "legend.frameon": False,
    "legend.fontsize": 9,
    "text.parse_math": False,  # a contact may be called $A1$
}
matplotlib.rcParams.update(_SETTINGS)


def figure(rows: int = 1, columns: int = 1, height: float = 3, **options: Any) -> tuple[Figure, Any]:
    made = Figure((6.4, height), layout="constrained")
    return made, made.subplots(rows, columns, **options)


def legend(made: Figure) -> None:
    """Above the axes, where it covers no data."""
    handles, labels = made.axes[0].get_legend_handles_labels()
    made.legend(
        handles, labels, loc="outside upper center", ncols=min(len(labels), 4 if len("".join(labels)) < 55 else 2)
    )


def _inline(text: str) -> str:
    return re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", re.sub("`(.+?)`", r"<code>\1</code>", escape(text)))


def paragraph(text: str, kind: str = "cast-text") -> str:
    return f'<p class="{kind}">{_inline(text)}</p>'


def text(words: str) -> None:
    """A paragraph whose numbers come from the run. It knows `code` and **bold**, and nothing else."""
    display(HTML(paragraph(words)))


def show(thing: Shown, caption: str, data: str) -> None:
    """A figure or a table, under a caption that ends with where its data came from."""
    if isinstance(thing, pd.DataFrame):
        table = thing.to_html(index=False, border=0, classes="cast-table", float_format="{:z.3f}".format, na_rep="–")
        body = f'<div class="cast-scroll" tabindex="0">{table.replace("dataframe ", "", 1)}</div>'
    else:
        thing.savefig(image := io.BytesIO(), format="png", dpi=170, facecolor="white", bbox_inches="tight")
        alt = escape(caption.replace("`", "").replace("**", ""))
        encoded = base64.b64encode(image.getvalue()).decode()
        body = f'<img alt="{alt}" style="max-width:100%" src="data:image/png;base64,{encoded}">'
    display(
        HTML(
            f'<figure class="cast-figure">{body}<figcaption>{_inline(f"{caption} Data: {data}.")}</figcaption></figure>'
        )
    )
