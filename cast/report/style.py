"""How everything on a page looks: one colour-blind-safe style, and text that stays text.

In a notebook these functions write HTML. In a script they print, and open figures in a window.
"""

import base64
import inspect
import io
import re
from html import escape
from typing import Any, TypeAlias

import matplotlib.pyplot as plt
import pandas as pd
from cycler import cycler
from IPython.display import HTML, Markdown, display
from matplotlib.figure import Figure

from cast.progress import in_notebook

# From Okabe and Ito's palette. A model or a protocol keeps its colour throughout the book.
COLOUR = {
    "cast": "#0072B2",
    "ridge": "#E69F00",
    "bank": "#009E73",
    "wiener": "#CC79A7",
    "strict": "#222222",
    "paper": "#D55E00",
    "recorded": "#777777",
}
WIDTH = 5.6  # inches. With 11-point type, that can still be read on a phone
DOTS_PER_INCH = 190
Shown: TypeAlias = Figure | pd.DataFrame
_SETTINGS: Any = {
    "axes.prop_cycle": cycler(color=[COLOUR["cast"]]),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 11,
    "axes.titlelocation": "left",
    "figure.constrained_layout.use": True,
    "figure.figsize": (WIDTH, 3),
    "figure.labelsize": 11,
    "font.size": 11,
    "legend.frameon": False,
    "text.parse_math": False,  # a contact may be called $A1$
}
plt.rcParams.update(_SETTINGS)


def legend(figure: Figure, columns: int = 3) -> None:
    """The first panel's legend, above the figure, where it covers no data."""
    handles, labels = figure.axes[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside upper center", ncols=columns)


def _unbroken(words: str) -> str:
    """Keeps each interval, such as [0.1, 0.2], on one line."""
    return re.sub(r"(?<=\d), (?=-?\d\.\d+\])", ",\N{NO-BREAK SPACE}", words)


def _inline(words: str) -> str:
    with_code = re.sub("`(.+?)`", r"<code>\1</code>", escape(_unbroken(words)))
    return re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", with_code)


def paragraph(words: str, kind: str = "cast-text") -> str:
    return f'<p class="{kind}">{_inline(words)}</p>'


def text(words: str, kind: str = "cast-text") -> None:
    """A paragraph whose numbers come from the run. It knows `code` and **bold**, and nothing else."""
    if in_notebook():
        display(HTML(paragraph(words, kind)))
    else:
        print(words)


def answer(words: str) -> None:
    """What a chapter found, in short."""
    text(words, "cast-answer")


def show(thing: Shown, caption: str, data: str, table_file: str = "") -> None:
    """A figure or a table, under a caption that ends with where its data came from."""
    caption = f"{caption} Data: {data}."
    if not in_notebook():
        if isinstance(thing, Figure):
            plt.show()
            plt.close(thing)
        else:
            print(thing.to_string(index=False))
        print(caption)
    elif isinstance(thing, Figure):
        show_html(_image(thing, caption), caption, table_file)
    else:
        show_html(_table(thing), caption, table_file)


def show_html(body: str, caption: str, table_file: str = "") -> None:
    link = ""
    if table_file:
        link = f' <a href="{escape(table_file)}" download>The table behind it.</a>'
    display(HTML(f'<figure class="cast-figure">{body}<figcaption>{_inline(caption)}{link}</figcaption></figure>'))


def _table(table: pd.DataFrame) -> str:
    def cell(value: object) -> str:
        if isinstance(value, float):
            return "–" if pd.isna(value) else f"{value:z.3f}"
        return _unbroken(str(value))

    html = table.astype(object).map(cell).to_html(index=False, border=0, classes="cast-table")
    return f'<div class="cast-scroll" tabindex="0">{html.replace("dataframe ", "", 1)}</div>'


def _image(figure: Figure, caption: str) -> str:
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=DOTS_PER_INCH, facecolor="white", bbox_inches="tight")
    plt.close(figure)  # or the notebook would show it a second time
    description = escape(caption.replace("`", "").replace("**", ""))
    encoded = base64.b64encode(png.getvalue()).decode()
    return f'<img alt="{description}" style="max-width:100%" src="data:image/png;base64,{encoded}">'


def source(*things: Any) -> None:
    """The package's own source of these classes and functions. Of a module, its imports and constants."""
    parts = [_head(thing) if inspect.ismodule(thing) else inspect.getsource(thing) for thing in things]
    code = "\n\n\n".join(part.strip() for part in parts)
    if in_notebook():
        display(Markdown(f"```python\n{code}\n```"))
    else:
        print(code)


def _head(module: Any) -> str:
    """All between a module's docstring and its first class or function."""
    _, _, code = inspect.getsource(module).split('"""', 2)
    return re.split(r"^(?:@|def |class )", code, maxsplit=1, flags=re.MULTILINE)[0]
