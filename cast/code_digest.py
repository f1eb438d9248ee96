"""A key for what some modules compute. Comments, docstrings, layout and unrelated modules do not change it."""

import ast
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from cast import storage
from cast.errors import CastError

# These word messages and move bytes. No result depends on them.
PLUMBING = {"cast", "cast.code_digest", "cast.errors", "cast.overwrite", "cast.progress", "cast.storage"}
# Libraries whose releases can change a number. One counts only for the modules that import it.
ARITHMETIC = {"edfio", "mne", "numpy", "scipy", "torch"}


class _Source(NamedTuple):
    stamp: tuple  # of the file
    digest: str  # of the module's own code
    imports: set[str]  # every dotted name


_sources: dict[str, _Source] = {}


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


def _read(module: str) -> _Source:
    stamp = storage.stamp(_source_file(module))
    tree = _WithoutIdleParts().visit(ast.parse(_source_file(module).read_bytes()))
    imported = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            # In `from a import b`, either a or a.b may be the module.
            imported |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return _Source(stamp, storage.digest(ast.dump(tree)), imported)


def _source(module: str) -> _Source:
    """As it was when this process first looked, which is the code that it runs."""
    if module not in _sources:
        _sources[module] = _read(module)
    return _sources[module]


def check_unedited() -> None:
    """After an edit, a notebook may or may not have reloaded a module, so neither the old key nor the new is safe."""
    for module, source in _sources.items():
        touched = storage.stamp(_source_file(module)) != source.stamp
        if touched and _read(module).digest != source.digest:
            raise CastError(f"{module} was edited while Python was running. Restart it, and the edit will count.")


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
            waiting += _source(name).imports
    return found, libraries


@cache
def code_digest(*modules: str) -> str:
    found, libraries = dependencies(*modules)
    code = [_source(module).digest for module in sorted(found)]
    return storage.digest(*code, *map(version, sorted(libraries)))
