"""Three ways to install the package into a new virtual environment."""

import re
import subprocess
import sys
import sysconfig
import tomllib
import venv

from tools.install import ROOT, install_cpu_torch, pip_install, program


def lowest_pins(project):
    """Each requirement of pyproject.toml's `project`, as exactly its lower bound."""
    pins = []
    for requirement in project["dependencies"] + project["optional-dependencies"]["cluster"]:
        versions, _, marker = requirement.partition(";")
        bound = re.match(r"([^<>=]+)[>=]=([\w.]+)", versions)
        if not bound:
            raise ValueError(f"{requirement} has no lower bound.")
        pin = f"{bound[1]}=={bound[2]}"
        pins.append(f"{pin};{marker}" if marker else pin)
    return pins


def lowest(environment):
    """The oldest release that we allow of each dependency, and nothing that we do not declare."""
    pins = lowest_pins(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"])
    venv.create(environment, with_pip=True)
    install_cpu_torch(environment, next(pin for pin in pins if pin.startswith("torch==")))
    subprocess.run(pip_install(environment, "--no-compile", ROOT, *pins), check=True)


def wheel(environment):
    folder = environment.with_name("dist")
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, ROOT], check=True)
    (built,) = folder.glob("*.whl")
    _install_alone(environment, built)


def git(environment):
    """What is committed, and so not what has been edited since."""
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    _install_alone(environment, f"git+{ROOT.as_uri()}@{commit}")


def _install_alone(environment, source):
    """The dependencies are borrowed from this Python, which saves minutes. `lowest` tests that they are declared."""
    venv.create(environment)
    ask = [program(environment, "python"), "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"]
    packages = environment / subprocess.check_output(ask, text=True).strip()
    # Python does not follow the .pth files of a borrowed folder, so an editable install there stays out of sight.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
    subprocess.run(pip_install(environment, "--no-deps", "--ignore-installed", source), check=True)


WAYS = {"wheel": wheel, "git": git, "lowest": lowest}
