import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from threadpoolctl import threadpool_limits

from cast import cli
from cast.data.cohorts import simulated_cohort
from cast.data.simulation.export import Settings
from cast.trainers.recipes import RECIPES
from tests import fakes

settings.register_profile("seeded", derandomize=True, max_examples=25, deadline=None, database=None)
settings.load_profile("seeded")
MIRROR = os.environ.get("CAST_MIRROR") and Path(os.environ["CAST_MIRROR"]).resolve()
# The tests run in two processes; more threads than that only get in each other's way.
os.environ.setdefault("OMP_NUM_THREADS", "1")


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """No test touches the user's cache, or any public host."""
    with pytest.MonkeyPatch.context() as patch, threadpool_limits(1):
        path = tmp_path_factory.mktemp("home")
        patch.setenv("CAST_HOME", str(path))
        patch.setenv("CAST_MIRROR", str(MIRROR or path / "no mirror"))
        yield path


@pytest.fixture
def mirror():
    if not MIRROR:
        pytest.skip("needs CAST_MIRROR: a folder with eegmmidb/ and the sidecars of ds004752/")
    return MIRROR


@pytest.fixture(scope="session")
def simulated(home):
    return simulated_cohort(["02", "04"], Settings(seed=7, minutes=12.0))


@pytest.fixture
def tiny_recipes(monkeypatch):
    """Make every recipe a few steps of a tiny network."""
    for name in RECIPES:
        monkeypatch.setitem(RECIPES, name, fakes.tiny(name))


@pytest.fixture
def cast(monkeypatch, capsys):
    """Run the command. Returns what it printed or, with `fails`, its error message."""

    def run(*arguments, fails=False):
        monkeypatch.setattr(sys, "argv", ["cast", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            cli.main()
        assert bool(stop.value.code) == fails, stop.value.code
        return str(stop.value.code) if fails else capsys.readouterr().out

    return run
