"""CAST from stock PyTorch layers, with the tokens repeated for each contact: the yardstick for results and speed."""

import torch
from torch import nn

from cast.models.losses import composite_loss
from cast.models.network import sinusoids
from cast.models.recipes import Config


class PlainCAST(nn.Module):
    def __init__(self, n_scalp, n_contacts, config=None):
        super().__init__()
        self.config = c = config or Config()
        layer = {"d_model": c.width, "nhead": c.heads, "dim_feedforward": c.feedforward, "dropout": c.dropout}
        layer |= {"activation": "gelu", "batch_first": True, "norm_first": True}
        self.encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(**layer), c.encoder_layers, None, False)
        self.decoder = nn.TransformerDecoder(nn.TransformerDecoderLayer(**layer), c.decoder_layers)
        self.encoder.embed = nn.ModuleList(self._mlp(n_scalp * scale) for scale in c.scales)
        self.encoder.scale_embedding = nn.Parameter(torch.zeros(len(c.scales), c.width))
        self.decoder.queries = nn.Parameter(torch.zeros(25, c.width))
        self.decoder.contacts = nn.Parameter(torch.zeros(n_contacts, c.width))
        head = [nn.Linear(c.width, c.width), nn.GELU(), nn.Dropout(c.dropout), nn.Linear(c.width, 16)]
        self.decoder.head = nn.Sequential(*head)
        self.register_buffer("positions", sinusoids(400, c.width), persistent=False)

    def _mlp(self, n_in):
        width, dropout = self.config.width, self.config.dropout
        first = [nn.Linear(n_in, width), nn.LayerNorm(width), nn.GELU(), nn.Dropout(dropout)]
        return nn.Sequential(*first, nn.Linear(width, width), nn.LayerNorm(width))

    @classmethod
    def like(cls, network):
        plain = cls(network.n_scalp, len(network.decoder.contacts), network.config)
        plain.load_state_dict(network.state_dict())
        return plain

    def forward(self, scalp):
        (batch, n_scalp, _), tokens = scalp.shape, []
        for i, scale in enumerate(self.config.scales):
            n = 400 // scale
            patches = (
                scalp[..., : n * scale].reshape(batch, n_scalp, n, scale).permute(0, 2, 1, 3).reshape(batch, n, -1)
            )
            tokens.append(self.encoder.embed[i](patches) + self.encoder.scale_embedding[i] + self.positions[:n])
        memory = self.encoder(torch.cat(tokens, 1)).repeat_interleave(len(self.decoder.contacts), 0)
        queries = self.decoder.contacts[:, None] + self.decoder.queries + self.positions[:25]
        return self.decoder.head(self.decoder(queries.repeat(batch, 1, 1), memory)).reshape(batch, -1, 400)


def plain_step(network, optimiser, scalp, target):
    optimiser.zero_grad()
    composite_loss(network(scalp), target).backward()
    nn.utils.clip_grad_norm_(network.parameters(), 1.0)
    optimiser.step()
