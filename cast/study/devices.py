"""Where CAST runs."""

from cast.errors import CastError


def resolve_device(device: str | None, remote: bool = False) -> str:
    """CUDA if there is any, unless `device` says otherwise. A `remote` worker's GPUs cannot be counted from here."""
    import torch

    if not device:
        return "cuda" if torch.cuda.is_available() else "cpu"
    kind, _, index = device.partition(":")
    if kind not in ("cpu", "cuda") or (index and not index.isdecimal()):
        raise CastError(f"Unknown device {device!r}. Choose from: cpu, cuda, cuda:N.")
    if kind == "cuda" and not remote and int(index or 0) >= torch.cuda.device_count():
        raise CastError(f"PyTorch finds no {device} on this machine. Use --device cpu, or install a CUDA build.")
    return device.removesuffix(":")
