"""CAST, the network of Pham and Tran (2026): two seconds of scalp EEG in, two seconds at each contact out.

The layers compute what those of `nn.TransformerEncoder` and `nn.TransformerDecoder` do, under the same parameter
names. The numbers in the shapes are those of the published size.
"""

import math
from copy import deepcopy
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from cast.errors import CastError

WINDOW = 400  # samples that the network sees at once: 2 s at 200 Hz
SAMPLES_PER_QUERY = 16
N_QUERIES = WINDOW // SAMPLES_PER_QUERY
EMBEDDING_SD = 0.02  # of the scale embeddings and the temporal queries, at the start


@dataclass(frozen=True)
class Config:
    """The size of the network. The defaults are the published ones."""

    scales: tuple[int, ...] = (8, 16, 32)  # samples in a patch
    width: int = 128  # numbers that describe one token or query
    heads: int = 4
    feedforward: int = 512
    encoder_layers: int = 4
    decoder_layers: int = 2
    dropout: float = 0.2

    def __post_init__(self) -> None:
        if min(self.width, self.heads, self.feedforward, self.encoder_layers, self.decoder_layers) < 1:
            raise CastError("The width, heads, feedforward and numbers of layers must each be 1 or more.")
        if self.width % (2 * self.heads) != 0:
            raise CastError("The width must be a multiple of twice the heads.")
        if not self.scales or not all(0 < scale <= WINDOW for scale in self.scales):
            raise CastError(f"Give one scale or more, each of 1 to {WINDOW} samples.")
        if not 0 <= self.dropout < 1:
            raise CastError("Dropout must be at least 0, and under 1.")


def sinusoids(n_positions: int, width: int) -> Tensor:
    """(n_positions, width): a code for each position, of sines and cosines in turn, the fastest first."""
    positions = torch.arange(n_positions)
    frequencies = 10_000 ** (-torch.arange(0, width, 2) / width)
    angles = torch.outer(positions, frequencies)
    code = torch.zeros(n_positions, width)
    code[:, 0::2] = angles.sin()
    code[:, 1::2] = angles.cos()
    return code


class DotProduct(nn.Module):
    """softmax(Q Kᵀ / √d) V: each query takes an average of the values, weighted by how well their keys match it."""

    def __init__(self, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)

    def weights(self, query: Tensor, key: Tensor) -> Tensor:
        """From (..., n_queries, d) and (..., n_keys, d) to (..., n_queries, n_keys). Each row sums to one."""
        scaled_key = key / math.sqrt(key.shape[-1])
        scores = query @ scaled_key.transpose(-2, -1)
        return scores.softmax(dim=-1)

    def forward(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        return self.dropout(self.weights(query, key)) @ value


class Attention(nn.Module):
    """Multi-head attention: each head has queries, keys and values of its own, and the results are joined."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.heads = config.heads
        # The three matrices that make queries, keys and values, stacked.
        self.in_proj_weight = nn.Parameter(torch.empty(3 * config.width, config.width))
        self.in_proj_bias = nn.Parameter(torch.zeros(3 * config.width))
        self.dot_product = DotProduct(config.dropout)
        self.out_proj = nn.Linear(config.width, config.width)
        nn.init.xavier_uniform_(self.in_proj_weight)
        nn.init.zeros_(self.out_proj.bias)

    def split_heads(self, x: Tensor) -> Tensor:
        """From (batch, n, 128) to (batch, 4, n, 32)."""
        return x.unflatten(-1, (self.heads, -1)).transpose(1, 2)

    def forward(self, x: Tensor, source: Tensor) -> Tensor:
        """What each row of x (batch, n, 128) reads from the rows of source (batch, m, 128): (batch, n, 128)."""
        query_weight, key_weight, value_weight = self.in_proj_weight.chunk(3)
        query_bias, key_bias, value_bias = self.in_proj_bias.chunk(3)
        query = self.split_heads(F.linear(x, query_weight, query_bias))
        key = self.split_heads(F.linear(source, key_weight, key_bias))
        value = self.split_heads(F.linear(source, value_weight, value_bias))
        found = self.dot_product(query, key, value)  # (batch, 4, n, 32)
        joined = found.transpose(1, 2).flatten(2)  # (batch, n, 128)
        return self.out_proj(joined)


class EncoderLayer(nn.Module):
    """Self-attention, then a feed-forward network. Each reads a normalised copy of the tokens and adds to them."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.norm1 = nn.LayerNorm(config.width)
        self.self_attn = Attention(config)
        self.norm2 = nn.LayerNorm(config.width)
        self.linear1 = nn.Linear(config.width, config.feedforward)
        self.linear2 = nn.Linear(config.feedforward, config.width)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, tokens: Tensor) -> Tensor:
        """From (batch, 87, 128) to the same shape."""
        normed = self.norm1(tokens)
        tokens = tokens + self.dropout(self.self_attn(normed, normed))

        hidden = F.gelu(self.linear1(self.norm2(tokens)))  # (batch, 87, 512)
        return tokens + self.dropout(self.linear2(self.dropout(hidden)))


def cut_patches(scalp: Tensor, scale: int) -> Tensor:
    """From (batch, n_scalp, 400) to (batch, 400 // scale, n_scalp × scale). A patch spans all channels."""
    patches = scalp.unfold(dimension=-1, size=scale, step=scale)  # (batch, n_scalp, n_patches, scale)
    return patches.transpose(1, 2).flatten(2)


def patch_network(patch_size: int, config: Config) -> nn.Sequential:
    """Turns one patch into one token."""
    return nn.Sequential(
        nn.Linear(patch_size, config.width),
        nn.LayerNorm(config.width),
        nn.GELU(),
        nn.Dropout(config.dropout),
        nn.Linear(config.width, config.width),
        nn.LayerNorm(config.width),
    )


def copies(layer: nn.Module, n_layers: int) -> nn.ModuleList:
    """As in PyTorch's transformers, the layers of one stack start with equal weights."""
    return nn.ModuleList(deepcopy(layer) for _ in range(n_layers))


class Encoder(nn.Module):
    """Describes the scalp as tokens, at three time scales. This is the part that patients share."""

    def __init__(self, n_scalp: int, config: Config) -> None:
        super().__init__()
        self.scales = config.scales
        self.embed = nn.ModuleList(patch_network(n_scalp * scale, config) for scale in config.scales)
        self.scale_embedding = nn.Parameter(EMBEDDING_SD * torch.randn(len(config.scales), config.width))
        self.positions = nn.Buffer(sinusoids(WINDOW // min(config.scales), config.width), persistent=False)
        self.layers = copies(EncoderLayer(config), config.encoder_layers)

    def forward(self, scalp: Tensor) -> Tensor:
        """From (batch, n_scalp, 400) to (batch, 87, 128)."""
        by_scale = []
        for index, scale in enumerate(self.scales):
            embedded = self.embed[index](cut_patches(scalp, scale))  # (batch, 50 or 25 or 12, 128)
            positions = self.positions[: embedded.shape[1]]  # counted within the scale
            by_scale.append(embedded + self.scale_embedding[index] + positions)
        tokens = torch.cat(by_scale, dim=1)
        for layer in self.layers:
            tokens = layer(tokens)
        return tokens


class DecoderLayer(nn.Module):
    """Self-attention within each contact, cross-attention to the scalp's tokens, then a feed-forward network."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.norm1 = nn.LayerNorm(config.width)
        self.self_attn = Attention(config)
        self.norm2 = nn.LayerNorm(config.width)
        self.multihead_attn = Attention(config)
        self.norm3 = nn.LayerNorm(config.width)
        self.linear1 = nn.Linear(config.width, config.feedforward)
        self.linear2 = nn.Linear(config.feedforward, config.width)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, queries: Tensor, tokens: Tensor) -> Tensor:
        """From queries (batch, n_contacts × 25, 128) and tokens (batch, 87, 128) to new queries."""
        # A contact's 25 queries see each other, and no other contact's.
        normed = self.norm1(queries)
        by_contact = normed.reshape(-1, N_QUERIES, normed.shape[-1])  # (batch × n_contacts, 25, 128)
        found = self.self_attn(by_contact, by_contact)
        queries = queries + self.dropout(found.view(queries.shape))

        # Here each query reads the tokens on its own, so all contacts can use one set of keys and values.
        found = self.multihead_attn(self.norm2(queries), tokens)
        queries = queries + self.dropout(found)

        hidden = F.gelu(self.linear1(self.norm3(queries)))  # (batch, n_contacts × 25, 512)
        return queries + self.dropout(self.linear2(self.dropout(hidden)))


class Decoder(nn.Module):
    """Reads each contact's signal from the tokens, 16 samples to a query. Every patient gets a new one."""

    def __init__(self, n_contacts: int, config: Config) -> None:
        super().__init__()
        self.has_dropout = config.dropout > 0
        self.queries = nn.Parameter(EMBEDDING_SD * torch.randn(N_QUERIES, config.width))
        self.contacts = nn.Parameter(torch.randn(n_contacts, config.width))
        self.positions = nn.Buffer(sinusoids(N_QUERIES, config.width), persistent=False)
        self.layers = copies(DecoderLayer(config), config.decoder_layers)
        self.head = nn.Sequential(
            nn.Linear(config.width, config.width),
            nn.GELU(),
            nn.Dropout(config.dropout),
            nn.Linear(config.width, SAMPLES_PER_QUERY),
        )

    def forward(self, tokens: Tensor, contacts: Tensor | None = None) -> Tensor:
        """From (batch, 87, 128) to (batch, n_contacts, 400). `contacts` may give the indices of some to decode."""
        embeddings = self.contacts if contacts is None else self.contacts[contacts]
        queries = embeddings[:, None] + self.queries + self.positions  # (n_contacts, 25, 128)

        # All windows start from the same queries, so a batch of one is broadcast. Only dropout tells them apart.
        queries = queries.flatten(0, 1)[None]  # (1, n_contacts × 25, 128)
        if self.training and self.has_dropout:
            queries = queries.expand(len(tokens), -1, -1)

        for layer in self.layers:
            queries = layer(queries, tokens)
        samples = self.head(queries)  # (batch, n_contacts × 25, 16)
        return samples.view(len(tokens), len(embeddings), WINDOW)


class CAST(nn.Module):
    """The encoder and the decoder together."""

    def __init__(self, n_scalp: int, n_contacts: int, config: Config | None = None) -> None:
        super().__init__()
        self.n_scalp = n_scalp
        self.config = config or Config()
        self.encoder = Encoder(n_scalp, self.config)
        self.decoder = Decoder(n_contacts, self.config)

    def forward(self, scalp: Tensor, contacts: Tensor | None = None) -> Tensor:
        """From (batch, n_scalp, 400) to (batch, n_contacts, 400)."""
        if scalp.shape[1:] != (self.n_scalp, WINDOW):
            raise CastError(f"This CAST takes (batch, {self.n_scalp}, {WINDOW}), not {tuple(scalp.shape)}.")
        tokens = self.encoder(scalp)
        return self.decoder(tokens, contacts)
