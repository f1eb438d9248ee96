"""From a notebook to the two things that a reader gets: the page, and the copy to download."""

import re
from copy import deepcopy
from html import escape
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from cast.errors import CastError

GITHUB_ADDRESS = re.compile(r"https://github\.com/(?P<name>[\w.-]+/[\w.-]+?)(\.git)?/?")


def _tagged(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def _parameters(notebook: NotebookNode) -> NotebookNode:
    return next(cell for cell in notebook.cells if _tagged(cell, "parameters"))


def reads_results(notebook: NotebookNode) -> bool:
    return re.search(r"^folder = ", _parameters(notebook).source, re.MULTILINE) is not None


def with_parameters(notebook: NotebookNode, values: dict[str, str | int]) -> NotebookNode:
    """A copy whose parameters cell holds these values, where it has those names. The page then shows what ran."""
    notebook = deepcopy(notebook)
    cell = _parameters(notebook)
    lines = []
    for line in cell.source.splitlines():
        name, _, _ = line.partition(" = ")
        if name in values:
            _, marker, comment = line.partition("  # ")
            value = values[name]
            literal = f'"{value}"' if isinstance(value, str) and re.fullmatch(r"[\w,-]*", value) else repr(value)
            line = f"{name} = {literal}{marker}{comment}"
        lines.append(line)
    cell.source = "\n".join(lines)
    return notebook


def github_name(repository: str) -> str:
    """OWNER/NAME, from the repository's address."""
    match = GITHUB_ADDRESS.fullmatch(repository)
    if not match:
        raise CastError("--repository takes an address such as https://github.com/OWNER/NAME.")
    return match["name"]


def links(notebook: Path, page: str, repository: str | None) -> str:
    """A row of buttons: the download and, where the repository is known, the source and Binder."""
    buttons = [f'<a href="_sources/{page}.ipynb" download="{notebook.name}">Download this notebook</a>']
    if repository:
        name = escape(github_name(repository))
        path = f"notebooks/{notebook.name}"
        buttons.append(f'<a href="https://github.com/{name}/blob/HEAD/{path}">Source</a>')
        buttons.append(f'<a href="https://mybinder.org/v2/gh/{name}/HEAD?labpath={path}">Launch on Binder</a>')
    buttons.append('<a href="commands.html#installing">How to install</a>')
    return f'<p class="cast-links">{" ".join(buttons)}</p>'


def as_page(executed: NotebookNode, heading: str) -> NotebookNode:
    """The answer moves from the end, where it was worked out, to the top. `heading` is HTML to follow it."""
    title, *others = (cell for cell in executed.cells if not _tagged(cell, "injected-parameters"))  # a local path
    answers = [cell for cell in others if _tagged(cell, "answer")]
    body = [cell for cell in others if not _tagged(cell, "answer")]
    page = deepcopy(executed)
    page.cells = [title, *answers, nbformat.v4.new_markdown_cell(heading), *body]
    return page
