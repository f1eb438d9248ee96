"""Muon (Jordan et al., 2024): momentum whose singular values are all set to about one.

Weak directions of a weight matrix then learn as fast as strong ones, and bipolar targets live in the weak ones.
PyTorch's own version works in bfloat16, which many processors only emulate.
"""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor

MOMENTUM = 0.9
NEWTON_SCHULZ_STEPS = 3
# Jordan et al.'s polynomial a·s + b·s³ + c·s⁵, which drives each singular value s towards one.
A = 3.4445
B = -4.775
C = 2.0315


def orthogonalise(matrices: Tensor) -> Tensor:
    """Matrices (n, rows, columns) with the same singular vectors, and singular values nearer to one."""
    if matrices.shape[1] > matrices.shape[2]:  # the smaller Gram matrix is the cheaper one
        return orthogonalise(matrices.mT).mT
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(NEWTON_SCHULZ_STEPS):
        gram = x @ x.mT
        polynomial = torch.baddbmm(gram, gram, gram, beta=B, alpha=C)  # B·gram + C·gram²
        x = torch.baddbmm(x, polynomial, x, beta=A)  # A·x + polynomial·x
    return x


class Muon(torch.optim.Optimizer):
    """For weight matrices, given by name. Those of one shape are updated in one batch."""

    def __init__(self, weights: dict[str, Tensor], learning_rate: float) -> None:
        by_shape = defaultdict(list)
        for name, weight in weights.items():
            n_stacked = 3 if name.endswith("in_proj_weight") else 1  # query, key and value count as three matrices
            by_shape[len(weight) // n_stacked, weight.shape[1]].append(weight)
        groups = [{"params": group, "shape": shape} for shape, group in by_shape.items()]
        super().__init__(groups, {"lr": learning_rate})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            weights = group["params"]
            rows, columns = group["shape"]
            gradient = torch.cat([weight.grad for weight in weights])
            momentum = group.setdefault("momentum", torch.zeros_like(gradient))
            momentum.lerp_(gradient, 1 - MOMENTUM)
            direction = gradient.lerp(momentum, MOMENTUM)  # Nesterov's look ahead

            update = orthogonalise(direction.view(-1, rows, columns)).reshape(-1, columns)
            size = group["lr"] * max(1, rows / columns) ** 0.5  # a tall matrix spreads its update over more outputs
            for weight, part in zip(weights, update.split([len(weight) for weight in weights]), strict=True):
                weight.sub_(part, alpha=size)
