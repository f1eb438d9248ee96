"""A key for what some modules compute. Comments, docstrings, layout and unrelated modules do not change it."""

import ast
from functools import cache
from importlib.metadata import version
from pathlib import Path

from cast import storage

# These word messages and move bytes. No result depends on them.
PLUMBING = {"cast", "cast.code_digest", "cast.errors", "cast.overwrite", "cast.progress", "cast.storage"}
# Libraries whose releases can change a number. One counts only for the modules that import it.
ARITHMETIC = {"edfio", "mne", "numpy", "scipy", "torch"}


class _WithoutIdleParts(ast.NodeTransformer):
    """Removes docstrings, and imports that serve only the type checker. Parsing has dropped the comments."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_If(self, node: ast.If) -> ast.AST | None:
        if isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING":
            return None
        return self.generic_visit(node)


def _source_file(module: str) -> Path:
    return storage.PACKAGE.parent.joinpath(*module.split(".")).with_suffix(".py")


@cache
def _parse(module: str) -> tuple[str, frozenset[str]]:
    """A digest of one module's own code, and every dotted name that it imports."""
    tree = _WithoutIdleParts().visit(ast.parse(_source_file(module).read_bytes()))
    imported = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            # In `from a import b`, either a or a.b may be the module.
            imported |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return storage.digest(ast.dump(tree)), frozenset(imported)


def dependencies(*modules: str) -> tuple[set[str], set[str]]:
    """These modules with all of ours that they import, directly or not; and the libraries that those compute with."""
    found: set[str] = set()
    libraries = set()
    waiting = list(modules)
    while waiting:
        name = waiting.pop()
        package = name.partition(".")[0]
        if package in ARITHMETIC:
            libraries.add(package)
        elif package == "cast" and name not in found | PLUMBING and _source_file(name).is_file():
            found.add(name)
            waiting += _parse(name)[1]
    return found, libraries


@cache
def code_digest(*modules: str) -> str:
    found, libraries = dependencies(*modules)
    code = [_parse(module)[0] for module in sorted(found)]
    return storage.digest(*code, *map(version, sorted(libraries)))
