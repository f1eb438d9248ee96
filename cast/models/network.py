"""CAST, the published architecture.

It computes what `nn.TransformerEncoder` and `nn.TransformerDecoder` would, under the same parameter names. The
difference is what it does not repeat: keys and values are made once per window, not once per contact, and the
decoder's first self-attention, which sees no input, once per batch.
"""

from functools import cache
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from cast.errors import CastError
from cast.models.recipes import QUERY, Config
from cast.units import WINDOW

CPU_ROWS = 3200  # decoder rows (windows × contacts × queries) whose activations stay in a processor's cache


def sinusoids(n: int, width: int) -> Tensor:
    """(n, width): sine and cosine in turn, the fastest first."""
    angles = torch.arange(n)[:, None] * 10_000 ** (-torch.arange(0, width, 2) / width)
    return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)


@cache
def _mask_pool(p: float, dtype: torch.dtype, size: int) -> Tensor:
    with torch.inference_mode(False):
        return (torch.rand(size, generator=torch.Generator().manual_seed(0)) >= p).to(dtype) / (1 - p)


class Dropout(nn.Dropout):
    """On a CPU, drawing masks costs as much as the rest of a step. Read each from a random place in a long one."""

    def forward(self, x: Tensor) -> Tensor:
        if not self.training or self.p == 0 or x.device.type != "cpu":
            return super().forward(x)
        pool = _mask_pool(self.p, x.dtype, max(1 << 22, 2 << x.numel().bit_length()))
        start = int(torch.randint(len(pool) - x.numel(), ()))
        return x * pool[start : start + x.numel()].view(x.shape)


class Attention(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.width, self.heads = config.width, config.heads
        self.in_proj_weight = nn.Parameter(nn.init.xavier_uniform_(torch.empty(3 * self.width, self.width)))
        self.in_proj_bias = nn.Parameter(torch.zeros(3 * self.width))
        self.out_proj, self.dropout = nn.Linear(self.width, self.width), Dropout(config.dropout)
        nn.init.zeros_(self.out_proj.bias)

    def project(self, x: Tensor, first: int, stop: int) -> tuple[Tensor, ...]:
        """Some of query (0), key (1) and value (2) of x (batch, n, width), each (batch, heads, n, width / heads)."""
        rows = slice(first * self.width, stop * self.width)
        projected = F.linear(x, self.in_proj_weight[rows], self.in_proj_bias[rows])
        return projected.unflatten(-1, (stop - first, self.heads, -1)).permute(2, 0, 3, 1, 4).unbind()

    @staticmethod
    def weights(query: Tensor, key: Tensor) -> Tensor:
        return (query @ (key * key.shape[-1] ** -0.5).mT).softmax(-1)

    def forward(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        p = self.dropout.p if self.training else 0
        if p and query.device.type == "cpu":  # the fused kernel has no dropout there
            mixed = self.dropout(self.weights(query, key)) @ value
        else:
            mixed = F.scaled_dot_product_attention(query.expand(len(key), -1, -1, -1), key, value, dropout_p=p)
        return self.out_proj(mixed.transpose(1, 2).flatten(2))


class EncoderLayer(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.self_attn, self.dropout = Attention(config), Dropout(config.dropout)
        self.linear1 = nn.Linear(config.width, config.feedforward)
        self.linear2 = nn.Linear(config.feedforward, config.width)
        self.norm1, self.norm2 = nn.LayerNorm(config.width), nn.LayerNorm(config.width)

    def attend_to_self(self, x: Tensor) -> Tensor:
        return x + self.dropout(self.self_attn(*self.self_attn.project(self.norm1(x), 0, 3)))

    def feed_forward(self, x: Tensor, norm: nn.Module) -> Tensor:
        hidden = self.linear1(norm(x))
        hidden = F.gelu(hidden) if hidden.requires_grad else torch.ops.aten.gelu_(hidden)  # the largest array of all
        return x + self.dropout(self.linear2(self.dropout(hidden)))

    def forward(self, x: Tensor) -> Tensor:
        return self.feed_forward(self.attend_to_self(x), self.norm2)


class DecoderLayer(EncoderLayer):
    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self.multihead_attn, self.norm3 = Attention(config), nn.LayerNorm(config.width)

    def ask(self, x: Tensor, n_contacts: int) -> tuple[Tensor, Tensor]:
        """Self-attention within each contact of x (batch, n_contacts × 25, width), and then its queries."""
        x = self.attend_to_self(x.reshape(len(x) * n_contacts, -1, x.shape[-1])).view(x.shape)
        return x, self.multihead_attn.project(self.norm2(x), 0, 1)[0]

    def answer(self, x: Tensor, query: Tensor, tokens: Tensor) -> Tensor:
        """Cross-attention treats every query alone, so all contacts can share one window's keys and values."""
        x = x + self.dropout(self.multihead_attn(query, *self.multihead_attn.project(tokens, 1, 3)))
        return self.feed_forward(x, self.norm3)


class Encoder(nn.Module):
    """From (batch, n_scalp, 400) to tokens (batch, 87, width)."""

    def __init__(self, n_scalp: int, config: Config) -> None:
        super().__init__()
        self.scales, width = config.scales, config.width
        self.embed: Any = nn.ModuleList(
            nn.Sequential(
                nn.Linear(n_scalp * scale, width), nn.LayerNorm(width), nn.GELU(), Dropout(config.dropout),
                nn.Linear(width, width), nn.LayerNorm(width),
            )
            for scale in self.scales
        )  # fmt: skip
        self.scale_embedding = nn.Parameter(0.02 * torch.randn(len(self.scales), width))
        self.positions = nn.Buffer(sinusoids(WINDOW // min(self.scales), width), persistent=False)
        self.layers: Any = nn.Sequential(*(EncoderLayer(config) for _ in range(config.encoder_layers)))

    def forward(self, scalp: Tensor) -> Tensor:
        tokens = []
        for scale, embed, mark in zip(self.scales, self.embed, self.scale_embedding, strict=True):
            patches = scalp.unfold(-1, scale, scale).transpose(1, 2).flatten(2)  # (batch, n_patches, n_scalp × scale)
            tokens.append(embed(patches) + mark + self.positions[: patches.shape[1]])
        return self.layers(torch.cat(tokens, 1))


class Decoder(nn.Module):
    """From tokens to (batch, n_contacts, 400)."""

    def __init__(self, n_contacts: int, config: Config) -> None:
        super().__init__()
        width = config.width
        self.queries = nn.Parameter(0.02 * torch.randn(WINDOW // QUERY, width))
        self.contacts = nn.Parameter(torch.randn(n_contacts, width))
        self.positions = nn.Buffer(sinusoids(WINDOW // QUERY, width), persistent=False)
        self.layers: Any = nn.ModuleList(DecoderLayer(config) for _ in range(config.decoder_layers))
        self.head: Any = nn.Sequential(
            nn.Linear(width, width), nn.GELU(), Dropout(config.dropout), nn.Linear(width, QUERY)
        )

    def forward(self, tokens: Tensor, contacts: Tensor | None = None) -> Tensor:
        embeddings = self.contacts if contacts is None else self.contacts[contacts]
        if tokens.device.type != "cpu":
            return self._decode(embeddings, [tokens])
        groups = embeddings.split(CPU_ROWS // len(self.queries))
        return torch.cat([self._decode(g, tokens.split(CPU_ROWS // len(self.queries) // len(g))) for g in groups], 1)

    def opening(self, embeddings: Tensor) -> tuple[Tensor, Tensor]:
        """All that comes before the first look at the input."""
        rows = (embeddings[:, None] + self.queries + self.positions).flatten(0, 1)
        return self.layers[0].ask(rows[None], len(embeddings))

    def _decode(self, embeddings: Tensor, batches: list[Tensor] | tuple[Tensor, ...]) -> Tensor:
        first, *later = self.layers
        n_contacts, opening, out = len(embeddings), self.opening(embeddings), []
        for tokens in batches:
            x = first.answer(*opening, tokens)
            for layer in later:
                x = layer.answer(*layer.ask(x, n_contacts), tokens)
            out.append(self.head(x).view(len(tokens), n_contacts, WINDOW))
        return torch.cat(out)


class CAST(nn.Module):
    """From scalp windows (batch, n_scalp, 400) to contacts (batch, n_contacts, 400)."""

    def __init__(self, n_scalp: int, n_contacts: int, config: Config | None = None) -> None:
        super().__init__()
        self.n_scalp, self.config = n_scalp, config or Config()
        self.encoder, self.decoder = Encoder(n_scalp, self.config), Decoder(n_contacts, self.config)

    def forward(self, scalp: Tensor, contacts: Tensor | None = None) -> Tensor:
        """`contacts` are the indices of those to decode; all by default."""
        if scalp.shape[1:] != (self.n_scalp, WINDOW):
            raise CastError(f"This CAST takes (batch, {self.n_scalp}, {WINDOW}), not {tuple(scalp.shape)}.")
        return self.decoder(self.encoder(scalp), contacts)

    @torch.no_grad()
    def attention(self, scalp: Tensor) -> Tensor:
        """(25, 87): where the first cross-attention looks, averaged over windows, contacts and heads."""
        layer, n_contacts = self.decoder.layers[0], len(self.decoder.contacts)
        _, query = self.decoder.opening(self.decoder.contacts)
        (key,) = layer.multihead_attn.project(self.encoder(scalp), 1, 2)
        return Attention.weights(query, key).unflatten(2, (n_contacts, -1)).mean((0, 1, 2))
