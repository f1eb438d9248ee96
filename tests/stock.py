"""CAST and its training from stock PyTorch parts, written apart from the package: the yardstick for it."""

import math

import torch
from torch import nn


def positions(n, width):
    code = torch.zeros(n, width)
    angles = torch.arange(n)[:, None] * torch.exp(torch.arange(0, width, 2) * -math.log(10_000) / width)
    code[:, 0::2] = torch.sin(angles)
    code[:, 1::2] = torch.cos(angles)
    return code


class StockCAST(nn.Module):
    """The tokens are repeated for each contact, so that `nn.TransformerDecoder` keeps the contacts apart."""

    def __init__(self, n_scalp, n_contacts, config):
        super().__init__()
        self.config = config
        width = config.width
        layer = {
            "d_model": width,
            "nhead": config.heads,
            "dim_feedforward": config.feedforward,
            "dropout": config.dropout,
            "activation": "gelu",
            "batch_first": True,
            "norm_first": True,
        }
        self.encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(**layer), config.encoder_layers, None, False)
        self.encoder.embed = nn.ModuleList(self._mlp(n_scalp * scale) for scale in config.scales)
        self.encoder.scale_embedding = nn.Parameter(0.02 * torch.randn(len(config.scales), width))
        self.decoder = nn.TransformerDecoder(nn.TransformerDecoderLayer(**layer), config.decoder_layers)
        self.decoder.queries = nn.Parameter(0.02 * torch.randn(25, width))
        self.decoder.contacts = nn.Parameter(torch.randn(n_contacts, width))
        head = [nn.Linear(width, width), nn.GELU(), nn.Dropout(config.dropout), nn.Linear(width, 16)]
        self.decoder.head = nn.Sequential(*head)
        self.register_buffer("positions", positions(400, width), persistent=False)

    def _mlp(self, n_in):
        width = self.config.width
        first = [nn.Linear(n_in, width), nn.LayerNorm(width), nn.GELU(), nn.Dropout(self.config.dropout)]
        return nn.Sequential(*first, nn.Linear(width, width), nn.LayerNorm(width))

    @classmethod
    def like(cls, network):
        stock = cls(network.n_scalp, len(network.decoder.contacts), network.config)
        stock.load_state_dict(network.state_dict())
        return stock

    def forward(self, scalp, contacts=None):
        batch, n_scalp, _ = scalp.shape
        tokens = []
        for index, scale in enumerate(self.config.scales):
            n = 400 // scale
            patches = scalp[..., : n * scale].reshape(batch, n_scalp, n, scale)
            patches = patches.permute(0, 2, 1, 3).reshape(batch, n, -1)
            embedded = self.encoder.embed[index](patches)
            tokens.append(embedded + self.encoder.scale_embedding[index] + self.positions[:n])
        embeddings = self.decoder.contacts if contacts is None else self.decoder.contacts[contacts]
        memory = self.encoder(torch.cat(tokens, 1)).repeat_interleave(len(embeddings), 0)
        queries = embeddings[:, None] + self.decoder.queries + self.positions[:25]
        decoded = self.decoder(queries.repeat(batch, 1, 1), memory)
        return self.decoder.head(decoded).reshape(batch, -1, 400)


def stock_loss(prediction, target):
    a = prediction - prediction.mean(-1, keepdim=True)
    b = target - target.mean(-1, keepdim=True)
    r = (a * b).sum(-1) / ((a**2).sum(-1) * (b**2).sum(-1) + 1e-8).sqrt()
    spectra = [(torch.fft.rfft(signal).abs() + 1e-8).log() for signal in (prediction, target)]
    return nn.MSELoss()(prediction, target) + (1 - r).mean() + 0.1 * nn.MSELoss()(*spectra)


def stock_step(network, optimiser, scalp, target, contacts=None):
    optimiser.zero_grad()
    loss = stock_loss(network(scalp, contacts), target)
    loss.backward()
    nn.utils.clip_grad_norm_(network.parameters(), 1.0)
    optimiser.step()
    return loss.item()


def stock_epoch(network, optimiser, scalp, ieeg):
    """It draws its random numbers in the package's order, so that one seed gives both the same batches."""
    order = torch.randperm(len(scalp))
    losses = []
    for start in range(0, len(scalp) - 15, 16):
        batch = order[start : start + 16]
        x = scalp[batch] + 0.05 * torch.randn(scalp[batch].shape)
        y = ieeg[batch] + 0.05 * torch.randn(ieeg[batch].shape)
        gain = 0.8 + 0.4 * torch.rand(16, 1, 1)
        shift = torch.randint(-5, 6, ()).item()
        losses.append(stock_step(network, optimiser, (gain * x).roll(shift, 2), (gain * y).roll(shift, 2)))
    return sum(losses) / len(losses)
