import torch

from cast.quick.muon import orthogonalise
from cast.quick.optimiser import clip_signals


def test_long_gradients_are_cut_to_the_median_and_keep_their_direction():
    gradient = torch.tensor([[[0.0, 0], [0, 1], [0, 2], [3, 4], [-600, 800]]])
    expected = torch.tensor([[[0.0, 0], [0, 1], [0, 2], [1.2, 1.6], [-1.2, 1.6]]])
    torch.testing.assert_close(clip_signals(gradient), expected)


def test_muon_evens_out_singular_values():
    matrix = torch.eye(6, 3) * torch.tensor([1, 0.3, 0.05])
    values = torch.linalg.svdvals(orthogonalise(matrix[None]))
    assert values.min() > 0.6
    assert values.max() < 1.3
