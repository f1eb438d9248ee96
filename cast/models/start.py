"""A time-aligned start for CAST. It changes no layer, only the first values of the weights.

The decoder reaches the input through cross-attention alone, and by default that starts out uniform. Until query i
has found the tokens of time i, no gradient says what to read from them, and r can stay at zero for a whole run.
"""

import math

import torch

from cast.models.network import CAST, sinusoids
from cast.models.recipes import QUERY

_SHARPNESS = 3.0


@torch.no_grad()
def align(network: CAST) -> CAST:
    config, encoder, decoder = network.config, network.encoder, network.decoder
    width, heads = config.width, config.heads
    # The first n dimensions, where the sinusoids turn fastest, are kept for position. The slowest sine, which is
    # all but zero, marks the scale to look at.
    n, marker = min(12, width // heads - 2), width - 2
    kept = [*range(n), marker]
    anchor = min(config.scales, key=lambda scale: abs(math.log(scale / QUERY)))
    for scale, embed, mark in zip(config.scales, encoder.embed, encoder.scale_embedding, strict=True):
        _, first_norm, _, _, second, last_norm = embed.children()
        first_norm.bias.fill_(1.5)  # where GELU is nearly a line, so the signal passes
        second.weight -= second.weight.mean(1, keepdim=True)
        last_norm.weight[kept] = 0
        mark[marker] = 2 if scale == anchor else -2

    table = sinusoids(len(decoder.queries) * QUERY, width)[:, :n]
    decoder.queries[:, :n] += table[torch.arange(len(decoder.queries)) * QUERY // anchor] - decoder.positions[:, :n]
    decoder.queries[:, marker] = 2
    decoder.contacts[:, kept] = 0
    for layer in decoder.layers:
        attention = layer.multihead_attn
        query, key, value = attention.in_proj_weight.view(3, heads, -1, width)
        for head in range(heads):
            # Where one query spans several tokens, each head turns its sinusoids to look at one of them.
            pairs = table[head % max(1, QUERY // anchor)].view(-1, 2)
            turns = [torch.tensor([[cos, sin], [-sin, cos]]) for sin, cos in pairs.tolist()]
            for weight, reading in [(query, torch.block_diag(*turns, torch.ones(1, 1))), (key, torch.eye(n + 1))]:
                weight[head] *= 0.1
                weight[head, : n + 1, kept] = _SHARPNESS * reading
        # What a query finds is copied in as it is, apart from the position.
        value.view(width, width).copy_(torch.eye(width))
        attention.out_proj.weight.copy_(torch.eye(width))
        attention.out_proj.weight[kept] = 0

    for layer in [*encoder.layers, *decoder.layers]:
        layer.self_attn.out_proj.weight *= 0.1
        layer.linear2.weight *= 0.1
        layer.linear2.bias.zero_()
    decoder.head[-1].weight *= 0.1
    decoder.head[-1].bias.zero_()
    return network
