"""What the book changes in Sphinx: maths that needs no network, and no scripts for features that it does not use."""

from typing import Any

from docutils import nodes
from latex2mathml.converter import convert


def _write_mathml(translator: Any, node: nodes.Element) -> None:
    """Browsers show MathML by themselves."""
    if isinstance(node, nodes.math_block):
        translator.body.append(f'<div class="cast-scroll">{convert(node.astext(), display="block")}</div>')
    else:
        translator.body.append(convert(node.astext(), display="inline"))
    raise nodes.SkipNode


def _drop_thebe(app: Any, page: str, template: str, context: dict, doctree: Any) -> None:
    """Jupyter Book always loads Thebe, for live cells. It lands on each page twice, which is a script error."""

    def is_thebe(script: Any) -> bool:
        return "thebe" in f"{script.filename} {script.attributes.get('body')}"

    context["script_files"] = [script for script in context["script_files"] if not is_thebe(script)]


def setup(app: Any) -> dict:
    app.add_html_math_renderer("mathml", (_write_mathml, None), (_write_mathml, None))
    app.connect("html-page-context", _drop_thebe, priority=900)  # after the theme has added its own
    return {"parallel_read_safe": True}
