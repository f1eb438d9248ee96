"""Muon (Jordan et al., 2024): momentum whose singular values are all set to about one.

Weak directions of a weight matrix then learn as fast as strong ones, and bipolar targets live in the weak ones.
PyTorch's own version works in bfloat16, which most processors only emulate.
"""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor


def orthogonalise(matrices: Tensor) -> Tensor:
    """Three Newton-Schulz steps on (n, rows, columns)."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalise(matrices.mT).mT
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(3):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x


class Muon(torch.optim.Optimizer):
    def __init__(self, weights: dict[str, Tensor], lr: float) -> None:
        alike = defaultdict(list)  # matrices of one shape are updated in one batch
        for name, weight in weights.items():
            parts = 3 if name.endswith("in_proj_weight") else 1  # query, key and value, each on its own
            alike[len(weight) // parts, weight.shape[1]].append(weight)
        super().__init__([{"params": group, "shape": shape} for shape, group in alike.items()], {"lr": lr})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            weights, (rows, columns) = group["params"], group["shape"]
            gradient = torch.cat([weight.grad for weight in weights])
            momentum = group.setdefault("momentum", torch.zeros_like(gradient)).lerp_(gradient, 0.1)
            update = orthogonalise(gradient.lerp(momentum, 0.9).view(-1, rows, columns)).reshape(-1, columns)
            for weight, part in zip(weights, update.split([len(weight) for weight in weights]), strict=True):
                weight.sub_(part, alpha=group["lr"] * max(1, rows / columns) ** 0.5)
