"""A time-aligned start for CAST. It changes no layer, only the first values of the weights.

The decoder reaches the input through cross-attention alone, and by default that starts out uniform. Until query i
has found the tokens of time i, no gradient says what to read from them, and r can stay at zero for a whole run.

So a few dimensions of every token and query are reserved: the first ones, where the sinusoids turn fastest, hold
the position alone, and one more marks the scale to look at. Cross-attention starts by matching on just those.
"""

import math
from typing import Any

import torch
from torch import Tensor

from cast.model import CAST, N_QUERIES, SAMPLES_PER_QUERY, WINDOW, sinusoids

POSITION_DIMENSIONS = 12  # enough to tell the 50 positions of the finest scale apart
MARK = 2.0  # added to the marking dimension for the scale to look at, and subtracted for the others
SHARPNESS = 3.0  # of the match between a query's position and a token's
GELU_OFFSET = 1.5  # where GELU is nearly a line, so that the signal passes
DAMPING = 0.1  # on the random weights that would otherwise drown that signal


@torch.no_grad()
def align(network: CAST) -> CAST:
    """Set the weights in place, so that each query starts by copying the token of its own moment."""
    config = network.config
    n_position = max(0, min(POSITION_DIMENSIONS, config.width // config.heads - 2))
    marker = config.width - 2  # the slowest sine, which is all but zero
    reserved = [*range(n_position), marker]
    # The scale whose patches are nearest in length to a query.
    anchor = min(config.scales, key=lambda scale: abs(math.log(scale / SAMPLES_PER_QUERY)))
    position_code = sinusoids(WINDOW, config.width)[:, :n_position]

    _label_tokens(network.encoder, reserved, anchor)
    _label_queries(network.decoder, reserved, anchor, position_code)
    for layer in network.decoder.layers:
        _match_labels(layer.multihead_attn, reserved, anchor, position_code)
    _damp_the_rest(network)
    return network


def _label_tokens(encoder: Any, reserved: list[int], anchor: int) -> None:
    for index, scale in enumerate(encoder.scales):
        _, first_norm, _, _, second_linear, last_norm = encoder.embed[index]
        first_norm.bias.fill_(GELU_OFFSET)
        second_linear.weight -= second_linear.weight.mean(dim=1, keepdim=True)  # takes the offset out again
        last_norm.weight[reserved] = 0  # keeps the signal out of the reserved dimensions
        encoder.scale_embedding[index, reserved[-1]] = MARK if scale == anchor else -MARK


def _label_queries(decoder: Any, reserved: list[int], anchor: int, position_code: Tensor) -> None:
    """Give each query the position of the anchor's token in which its 16 samples begin."""
    *position, marker = reserved
    own_token = torch.arange(N_QUERIES) * SAMPLES_PER_QUERY // anchor
    decoder.queries[:, position] += position_code[own_token] - decoder.positions[:, position]
    decoder.queries[:, marker] = MARK
    decoder.contacts[:, reserved] = 0


def _match_labels(attention: Any, reserved: list[int], anchor: int, position_code: Tensor) -> None:
    width = attention.out_proj.in_features
    query, key, value = attention.in_proj_weight.view(3, attention.heads, -1, width)
    query *= DAMPING
    key *= DAMPING
    # Where one query spans several tokens, each head looks at another of them.
    tokens_per_query = max(1, SAMPLES_PER_QUERY // anchor)
    for head in range(attention.heads):
        later = _rotation(position_code[head % tokens_per_query])
        query[head, : len(reserved), reserved] = SHARPNESS * later
        key[head, : len(reserved), reserved] = SHARPNESS * torch.eye(len(reserved))

    # What a query finds is copied in as it is, apart from the labels.
    value.view(width, width).copy_(torch.eye(width))
    attention.out_proj.weight.copy_(torch.eye(width))
    attention.out_proj.weight[reserved] = 0


def _rotation(code_of_step: Tensor) -> Tensor:
    """The matrix that moves a position code on by a step, given that step's own code. It leaves the mark alone."""
    blocks = [torch.tensor([[cos, sin], [-sin, cos]]) for sin, cos in code_of_step.reshape(-1, 2).tolist()]
    return torch.block_diag(*blocks, torch.ones(1, 1))


def _damp_the_rest(network: Any) -> None:
    for layer in [*network.encoder.layers, *network.decoder.layers]:
        layer.self_attn.out_proj.weight *= DAMPING
        layer.linear2.weight *= DAMPING
        layer.linear2.bias.zero_()
    last = network.decoder.head[-1]
    last.weight *= DAMPING
    last.bias.zero_()


@torch.no_grad()
def first_attention(network: CAST, scalp: Tensor) -> Tensor:
    """(25, 87): where the first cross-attention looks, averaged over the windows of scalp, contacts and heads."""
    layer: Any = network.decoder.layers[0]
    product = layer.multihead_attn.dot_product
    seen = []

    def record(module: Any, inputs: tuple[Tensor, Tensor, Tensor]) -> None:
        query, key, _ = inputs
        seen.append(product.weights(query, key))  # (batch, heads, n_contacts × 25, 87)

    with product.register_forward_pre_hook(record):
        network(scalp)
    by_contact = seen[0].unflatten(2, (-1, N_QUERIES))
    return by_contact.mean(dim=(0, 1, 2))
