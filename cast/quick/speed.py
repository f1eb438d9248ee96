"""The same arithmetic in less time and memory. Most of it matters only on a CPU."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.overrides import TorchFunctionMode

from cast.losses import LOSS_WEIGHTS, composite_loss
from cast.model import CAST, Attention, DotProduct

CPU_SIGNALS = 128  # windows × contacts whose activations stay in a processor's cache
LARGEST_BATCH = 65_535  # that CUDA's attention kernels take. The decoder's has windows × contacts
_LEVELS = 2**16  # of the random number behind one dropout decision


class CheapDropout(nn.Dropout):
    """On a CPU, PyTorch's masks cost more than the rest of a step. NumPy draws four decisions from each 64 bits."""

    def forward(self, x: Tensor) -> Tensor:
        if not self.training or self.p == 0 or x.device.type != "cpu":
            return super().forward(x)
        seed = int(torch.randint(2**62, ()))  # so that `torch.manual_seed` still decides the masks
        bits = np.random.SFC64(seed).random_raw(x.numel() // 4 + 1)
        kept = bits.view(np.uint16)[: x.numel()] >= round(self.p * _LEVELS)
        mask = np.multiply(kept, np.float32(1 / (1 - self.p)), dtype=np.float32)
        return x * torch.from_numpy(mask).view(x.shape).to(x.dtype)


class FusedDotProduct(DotProduct):
    """PyTorch's fused kernel, which never holds all the attention weights. On a CPU it has no dropout."""

    def __init__(self, dropout: float) -> None:
        super().__init__(dropout)
        self.dropout = CheapDropout(dropout)

    def forward(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        dropout = self.dropout.p if self.training else 0
        if dropout > 0 and query.device.type == "cpu":
            return super().forward(query, key, value)
        query = query.expand(len(key), -1, -1, -1)  # the kernel does not broadcast
        if len(key) <= LARGEST_BATCH:
            return F.scaled_dot_product_attention(query, key, value, dropout_p=dropout)
        parts = zip(query.split(LARGEST_BATCH), key.split(LARGEST_BATCH), value.split(LARGEST_BATCH), strict=True)
        return torch.cat([self.forward(*part) for part in parts])


def speed_up(network: CAST) -> CAST:
    """Swap dropout and the attention's product for faster equals, in place. Neither has any weights."""
    for module in list(network.modules()):
        for name, child in module.named_children():
            if isinstance(child, nn.Dropout):
                setattr(module, name, CheapDropout(child.p).train(child.training))
        if isinstance(module, Attention):
            module.dot_product = FusedDotProduct(network.config.dropout).train(module.training)
    return network


def _windows_at_once(tokens: Tensor, n_contacts: int) -> int:
    if tokens.device.type != "cpu":
        return len(tokens)
    return max(1, CPU_SIGNALS // n_contacts)


class LinearAsConvolution(TorchFunctionMode):
    """Computes linear layers as 1 × 1 convolutions.

    PyTorch leaves matrix products to MKL, which does not use AVX-512 on AMD's processors. Its convolutions do.
    """

    def __torch_function__(self, function: Callable, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if function is not F.linear:
            return function(*args, **(kwargs or {}))
        x, weight, bias = args
        image = x.reshape(1, 1, -1, x.shape[-1]).permute(0, 3, 1, 2)  # one row of pixels, with features as colours
        # Dilating a single tap changes nothing, but keeps PyTorch from falling back on the matrix product.
        result = F.conv2d(image, weight[:, :, None, None], bias, dilation=(2, 1))
        return result.permute(0, 2, 3, 1).reshape(*x.shape[:-1], -1)


def _arithmetic(device: torch.device, bfloat16: bool) -> AbstractContextManager:
    """How the network's products are to be computed."""
    if bfloat16:
        return torch.autocast(device.type, torch.bfloat16)
    has_avx512 = torch.backends.cpu.get_cpu_capability() == "AVX512" and torch.backends.mkldnn.is_available()
    if device.type == "cpu" and has_avx512:
        return LinearAsConvolution()
    return nullcontext()


def backpropagate_in_parts(
    network: CAST,
    scalp: Tensor,
    ieeg: Tensor,
    contacts: Tensor | None = None,
    weights: tuple[float, float, float] = LOSS_WEIGHTS,
    bfloat16: bool = False,
) -> Tensor:
    """`training.backpropagate`, with the decoder taking a few windows at a time. The gradient is the same."""
    with _arithmetic(scalp.device, bfloat16):
        tokens = network.encoder(scalp)
    # The decoder's gradients stop here and add up, so that the encoder is gone through only once.
    cut_tokens = tokens.detach().requires_grad_()

    at_once = _windows_at_once(tokens, ieeg.shape[1])
    total = scalp.new_zeros(())
    for token_part, ieeg_part in zip(cut_tokens.split(at_once), ieeg.split(at_once), strict=True):
        with _arithmetic(scalp.device, bfloat16):
            prediction = network.decoder(token_part, contacts)
        share = len(ieeg_part) / len(ieeg)
        loss = share * composite_loss(prediction, ieeg_part, weights)
        loss.backward()
        total += loss.detach()
    tokens.backward(cut_tokens.grad)
    return total


@torch.no_grad()
def predict_in_parts(network: CAST, scalp: Tensor, bfloat16: bool = False) -> Tensor:
    """`network(scalp)`, without gradients. A CPU decodes a few contacts at a time."""
    n_contacts = len(network.decoder.contacts)
    at_once = max(1, CPU_SIGNALS // len(scalp)) if scalp.device.type == "cpu" else n_contacts
    groups = torch.arange(n_contacts, device=scalp.device).split(at_once)
    with _arithmetic(scalp.device, bfloat16):
        tokens = network.encoder(scalp)
        parts = [network.decoder(tokens, contacts) for contacts in groups]
    return torch.cat(parts, dim=1).float()
