import math

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from cast.losses import composite_loss, pearson_loss, spectral_loss
from tests.stock import stock_loss

SIGNAL = torch.randn(2, 3, 400, generator=torch.Generator().manual_seed(0))


@given(st.floats(0.1, 10), st.floats(-5, 5), st.integers(1, 399))
def test_what_each_term_ignores(gain, offset, shift):
    assert pearson_loss(gain * SIGNAL + offset, SIGNAL) < 1e-4
    assert pearson_loss(-SIGNAL, SIGNAL) > 1.999
    assert spectral_loss(SIGNAL.roll(shift, -1), SIGNAL) < 1e-6


@pytest.mark.parametrize("gain", [0.001, 0.5, 20])
def test_the_spectral_term_has_no_floor(gain):
    assert float(spectral_loss(gain * SIGNAL, SIGNAL)) == pytest.approx(math.log(gain) ** 2, rel=1e-3)


def test_the_loss_is_the_authors():
    guess = 0.3 * SIGNAL + 0.1 * SIGNAL.flip(-1)
    torch.testing.assert_close(composite_loss(guess, SIGNAL), stock_loss(guess, SIGNAL))
    torch.testing.assert_close(composite_loss(guess, SIGNAL, (0, 2, 0)), 2 * pearson_loss(guess, SIGNAL))


def test_silence_has_a_finite_gradient():
    silence = torch.zeros(2, 3, 400, requires_grad=True)
    composite_loss(silence, SIGNAL).backward()
    assert silence.grad.isfinite().all()
