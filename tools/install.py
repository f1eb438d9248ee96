"""Install this checkout into .venv, on any system: python tools/install.py [--torch cpu|cuda]

On Linux, PyPI's PyTorch brings several GB of CUDA libraries. A machine without an NVIDIA GPU gets the CPU build.
"""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CONSTRAINTS = ROOT / "constraints.txt"
OLDEST_PYTHON = (3, 11)
CPU_INDEX = "https://download.pytorch.org/whl/cpu"
IMPATIENT = ["--timeout", "15", "--retries", "0"]  # behind a firewall, pip would try for minutes


def program(environment: Path, name: str) -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin") / name


def pip_install(environment: Path, *arguments: object) -> list[str]:
    return [str(program(environment, "python")), "-m", "pip", "install", "--quiet", *map(str, arguments)]


def has_nvidia_gpu() -> bool:
    if not shutil.which("nvidia-smi"):
        return False
    return subprocess.run(["nvidia-smi", "--list-gpus"], capture_output=True).returncode == 0


def tested_torch() -> str:
    """Such as torch==2.13.0."""
    return next(line for line in CONSTRAINTS.read_text("utf-8").splitlines() if line.startswith("torch=="))


def install_cpu_torch(environment: Path, pin: str) -> None:
    """PyTorch alone. What it depends on comes later, from the user's own index."""
    if sys.platform != "linux":  # elsewhere, PyPI's build has no CUDA
        return
    command = pip_install(environment, "--no-deps", "--no-compile", f"{pin}+cpu")
    # The build may be installed already, or be on a mirror that pip has been set up with.
    for source in ([], ["--index-url", CPU_INDEX, *IMPATIENT]):
        if subprocess.run(command + source, capture_output=True).returncode == 0:
            return
    print(f"Could not get {pin} from {CPU_INDEX}. Taking the usual build, which may be several GB.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--torch", choices=["auto", "cpu", "cuda"], default="auto", help="PyTorch's build, on Linux")
    build = parser.parse_args().torch
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("This needs Python 3.11 or later. With make, name one: make PYTHON=python3.11")

    environment = ROOT / ".venv"
    venv.create(environment, with_pip=True, symlinks=os.name != "nt")
    pin = tested_torch()
    if build == "cpu" or (build == "auto" and not has_nvidia_gpu()):
        install_cpu_torch(environment, pin)
    elif build == "cuda":  # pip would be content with a CPU build that is there
        subprocess.run([program(environment, "python"), "-m", "pip", "uninstall", "--quiet", "--yes", "torch"])
    command = pip_install(environment, "--constraint", CONSTRAINTS.name, "--editable", ".[test]")
    sys.exit(subprocess.run(command, cwd=ROOT).returncode)


if __name__ == "__main__":
    main()
