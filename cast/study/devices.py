"""Where CAST runs."""

import re
import warnings
from functools import cache

from cast import progress
from cast.errors import CastError

# One target that PyTorch was compiled for, such as sm_86, sm_90a or compute_120.
_ARCHITECTURE = re.compile(r"(?P<kind>sm|compute)_(?P<major>\d+)(?P<minor>\d)(?P<suffix>[a-z]?)")


def resolve_device(device: str | None, remote: bool = False) -> str:
    """A GPU if PyTorch can use one, unless `device` says otherwise. This machine says nothing about a `remote` one."""
    if not device:
        return _remote_default() if remote else _local_default()
    kind, _, index = device.partition(":")
    if kind not in ("cpu", "cuda") or (index and not index.isdecimal()):
        raise CastError(f"Unknown device {device!r}. Choose from: cpu, cuda, cuda:N.")
    if kind == "cpu" or remote:
        return device.removesuffix(":")
    first, *_ = gpus_for(device)
    return f"cuda:{first}" if index or first else "cuda"


def gpus_for(device: str) -> list[int]:
    """The GPUs of this machine that `cuda` or `cuda:N` stands for. Raises if PyTorch can use none of them."""
    _, _, index = device.partition(":")
    present = [gpu for gpu in _present_gpus() if not index or gpu == int(index)]
    if not present:
        raise CastError(f"PyTorch finds no {device} on this machine. Use --device cpu, or install a CUDA build.")
    usable = [gpu for gpu in present if _has_kernels(gpu)]
    if not usable:
        raise CastError(f"{_no_kernels(present[0])}. Use --device cpu, or install a build that has them.")
    return usable


def _remote_default() -> str:
    _tell_once("CAST will run on the cluster's CPUs. If its workers have GPUs, add --device cuda.")
    return "cpu"


def _local_default() -> str:
    present = _present_gpus()
    if any(map(_has_kernels, present)):
        return resolve_device("cuda")
    if present:
        _tell_once(f"{_no_kernels(present[0])}, so CAST will run on the CPU.")
    return "cpu"


@cache
def _tell_once(message: str) -> None:
    """A book has dozens of runs, and each asks for its device."""
    progress.tell(message)


def _present_gpus() -> range:
    import torch

    return range(torch.cuda.device_count() if torch.cuda.is_available() else 0)


def _no_kernels(gpu: int) -> str:
    import torch

    return f"This build of PyTorch has no kernels for the {torch.cuda.get_device_name(gpu)}"


def _has_kernels(gpu: int) -> bool:
    """PyTorch calls a GPU available even if it was not compiled for it, and then fails at the first operation."""
    import torch

    with warnings.catch_warnings(action="ignore"):  # its own warning about this fills a screen
        capability = torch.cuda.get_device_capability(gpu)
    targets = [target for target in map(_ARCHITECTURE.fullmatch, torch.cuda.get_arch_list()) if target]
    if not targets:  # a build for AMD's GPUs, which are named otherwise
        return True
    return any(_runs_on(target, capability) for target in targets)


def _runs_on(target: re.Match, capability: tuple[int, int]) -> bool:
    """NVIDIA's rules for which GPU runs which code."""
    built_for = (int(target["major"]), int(target["minor"]))
    if target["suffix"] == "a":  # uses features of that very GPU
        return capability == built_for
    if target["kind"] == "compute" and not target["suffix"]:  # the driver translates it for any later GPU
        return capability >= built_for
    return capability >= built_for and capability[0] == built_for[0]
