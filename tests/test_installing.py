"""The installer's choices and the workflow's script, with stand-ins for pip and for `cast`."""

import os
import shutil
import subprocess
import sys
import tomllib
from types import SimpleNamespace

import pytest

from tests.installed.environments import lowest_pins
from tools import install


def test_every_dependency_has_a_lower_bound_to_test():
    project = tomllib.loads((install.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert install.tested_torch() in lowest_pins(project)
    with pytest.raises(ValueError, match="no lower bound"):
        lowest_pins(project | {"dependencies": ["numpy<3"]})
    ranged = project | {"dependencies": ["a>=1.2,<2; os_name != 'nt'"]}
    assert lowest_pins(ranged)[0] == "a==1.2; os_name != 'nt'"


@pytest.mark.parametrize(
    ("system", "statuses", "warns"),
    [("linux", [0], False), ("linux", [1, 0], False), ("linux", [1, 1], True), ("darwin", [], False)],
)
def test_pytorchs_index_is_asked_last_and_briefly(system, statuses, warns, monkeypatch, tmp_path, capsys):
    commands = []

    def pip(command, **options):
        commands.append(command)
        return SimpleNamespace(returncode=statuses[len(commands) - 1])

    monkeypatch.setattr(install, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(install.subprocess, "run", pip)
    install.install_cpu_torch(tmp_path, "torch==1")
    assert [install.CPU_INDEX in command for command in commands] == [False, True][: len(statuses)]
    assert all("--timeout" in command for command in commands[1:])
    assert ("several GB" in capsys.readouterr().out) == warns


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("timeout"), reason="the script is for a Linux runner")
@pytest.mark.parametrize(
    ("build", "limit", "status", "told"),
    [("true", "60", 0, "finished=true\n"), ("sleep 60", "1", 0, "finished=false\n"), ("exit 3", "60", 3, "")],
)
def test_the_workflow_tells_finished_from_cut_off_from_failed(build, limit, status, told, tmp_path):
    cast = tmp_path / ".venv/bin/cast"
    cast.parent.mkdir(parents=True)
    cast.write_text(f"#!/bin/sh\n{build}\n")
    cast.chmod(0o700)
    output = tmp_path / "output"
    output.touch()
    variables = {
        "CAST_HOME": "home",
        "GITHUB_OUTPUT": "output",
        "GITHUB_REPOSITORY": "a/b",
        "GITHUB_EVENT_NAME": "push",
    }
    done = subprocess.run([install.ROOT / ".github/build-book", limit], cwd=tmp_path, env=os.environ | variables)
    assert (done.returncode, output.read_text()) == (status, told)
