import pytest
import torch

from cast.model import CAST, Config
from cast.quick.start import align, first_attention


@pytest.mark.parametrize(
    ("scales", "first_token", "tokens_per_query"), [((8, 16, 32), 50, 1), ((8,), 0, 2), ((32,), 0, 0.5)]
)
def test_the_aligned_start_looks_at_each_querys_own_moment(scales, first_token, tokens_per_query):
    torch.manual_seed(0)
    network = CAST(8, 4, Config(scales)).eval()
    scalp = torch.randn(2, 8, 400)
    before = first_attention(network, scalp)
    after = first_attention(align(network), scalp)

    own_token = first_token + (torch.arange(25) * tokens_per_query).floor()
    near = (torch.arange(after.shape[1]) - own_token[:, None]).abs() <= 1
    assert (before * near).sum(1).mean() < 0.3
    assert (after * near).sum(1).mean() > 0.8
