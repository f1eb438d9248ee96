import ast
import subprocess
import sys

import pytest

from cast.storage import PACKAGE

PAPER = {"model", "losses", "training"}
MODELS = PAPER | {"quick", "trainers", "baselines"}
MAY_USE = {
    "data": set(),
    "baselines": set(),
    "quick": PAPER,
    "trainers": PAPER | {"quick"},
    "study": MODELS | {"data"},
    "recording": MODELS | {"data", "study"},
    "report": MODELS | {"data", "study"},
}


def imports(path):
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    plain = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return plain | {
        f"{node.module}.{name.name}" for node in nodes if isinstance(node, ast.ImportFrom) for name in node.names
    }


@pytest.mark.parametrize("layer", MAY_USE)
def test_imports_run_one_way(layer):
    names = {name for path in (PACKAGE / layer).rglob("*.py") for name in imports(path)}
    used = {name.split(".")[1] for name in names if name.startswith("cast.")}
    assert used & (PAPER | set(MAY_USE)) <= MAY_USE[layer] | {layer}


@pytest.mark.parametrize("file", sorted(PAPER))
def test_the_papers_files_stand_alone(file):
    allowed = ("torch", "cast.errors.CastError", *(f"cast.{name}." for name in PAPER))
    outside = {name for name in imports(PACKAGE / f"{file}.py") if name.split(".")[0] not in sys.stdlib_module_names}
    assert all(name.startswith(allowed) for name in outside)


@pytest.mark.parametrize(
    ("module", "heavy"),
    [("cast", "numpy"), ("cast.cli", "numpy"), ("cast.recording.calibrate", "torch"), ("cast.study.loso", "torch")],
)
def test_imports_stay_light(module, heavy):
    script = f"import sys, {module}; sys.exit({heavy!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
