"""A Sphinx extension that writes maths as MathML, which browsers show with no script and no network."""

from typing import Any

from docutils import nodes
from latex2mathml.converter import convert


def _visit(translator: Any, node: nodes.Element) -> None:
    block = isinstance(node, nodes.math_block)
    mathml = convert(node.astext(), display="block" if block else "inline")
    translator.body.append(f'<div class="cast-scroll">{mathml}</div>' if block else mathml)
    raise nodes.SkipNode


def setup(app: Any) -> dict:
    app.add_html_math_renderer("mathml", (_visit, None), (_visit, None))
    return {"parallel_read_safe": True}
