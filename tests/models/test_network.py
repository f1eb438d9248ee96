from dataclasses import replace

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import cast
from cast.models import losses, network, training
from cast.models.recipes import RECIPES, Config
from cast.models.start import align
from tests.fakes import TINY
from tests.plain import PlainCAST


@pytest.mark.parametrize(("config", "n_contacts"), [(Config(), 5), (replace(TINY.config, scales=(8, 32)), 131)])
def test_outputs_agree_with_stock_pytorch(config, n_contacts):
    torch.manual_seed(0)
    ours, scalp = cast.CAST(21, n_contacts, config).eval(), torch.randn(3, 21, 400)
    with torch.no_grad():
        for weight in ours.parameters():  # so that no zero bias or unit gain hides a mistake
            weight += 0.05 * torch.randn_like(weight)
        assert ours(scalp).shape == (3, n_contacts, 400)
        torch.testing.assert_close(ours(scalp), PlainCAST.like(ours).eval()(scalp), atol=1e-4, rtol=0)


def test_a_step_in_parts_has_the_plain_gradient(monkeypatch):
    monkeypatch.setattr(training, "CPU_ROWS", 1)
    torch.manual_seed(0)
    ours = cast.CAST(4, 3, replace(TINY.config, decoder_layers=2, dropout=1e-9))  # the path that dropout takes
    plain, scalp, target = PlainCAST.like(ours), torch.randn(10, 4, 400), torch.randn(10, 3, 400)
    training.step(ours, [], (scalp, target, None), RECIPES["published"])
    cast.composite_loss(plain(scalp), target).backward()
    torch.nn.utils.clip_grad_norm_(plain.parameters(), 1.0)
    for name, weight in ours.named_parameters():
        torch.testing.assert_close(weight.grad, plain.get_parameter(name).grad, atol=1e-5, rtol=1e-3)


def test_contacts_are_decoded_independently():
    model, scalp = cast.CAST(4, 6, TINY.config).eval(), torch.randn(2, 4, 400)
    torch.testing.assert_close(model(scalp, torch.tensor([4, 1])), model(scalp)[:, [4, 1]])


def test_dropout_drops_a_fifth_anew_each_time():
    torch.manual_seed(0)
    first, second = (network.Dropout(0.2)(torch.ones(100_000)) for _ in range(2))
    assert float(first.mean()) == pytest.approx(1, abs=0.01)
    assert float(((first == 0) & (second == 0)).float().mean()) == pytest.approx(0.04, abs=0.005)


@pytest.mark.parametrize(("scales", "first", "ratio"), [((8, 16, 32), 50, 1), ((8,), 0, 2), ((32,), 0, 0.5)])
def test_the_aligned_start_looks_at_each_querys_own_moment(scales, first, ratio):
    torch.manual_seed(0)
    model, scalp = cast.CAST(8, 4, Config(scales)).eval(), torch.randn(2, 8, 400)
    before, after = model.attention(scalp), align(model).attention(scalp)
    near = (torch.arange(after.shape[1]) - first - (torch.arange(25) * ratio).floor()[:, None]).abs() <= 1
    assert (before * near).sum(1).mean() < 0.3 and (after * near).sum(1).mean() > 0.8


@given(st.floats(0.1, 10), st.floats(-5, 5), st.integers(1, 399))
def test_what_each_term_ignores(gain, offset, shift):
    x = torch.randn(2, 3, 400, generator=torch.Generator().manual_seed(0))
    assert losses.pearson_loss(gain * x + offset, x) < 1e-4 and losses.pearson_loss(-x, x) > 1.999
    assert losses.spectral_loss(x.roll(shift, -1), x) < 1e-6 < losses.spectral_loss(2 * x, x)


def test_the_loss_is_the_weighted_sum_and_survives_silence():
    x, y = torch.zeros(2, 3, 400, requires_grad=True), torch.randn(2, 3, 400)
    loss = cast.composite_loss(x, y)
    torch.testing.assert_close(loss, y.square().mean() + 1 + 0.1 * losses.spectral_loss(x, y))
    assert torch.autograd.grad(loss, x)[0].isfinite().all()


def test_training_makes_no_tensor_on_another_device():
    """The meta device stands in for a GPU: it takes the same branches, and refuses to mix with the CPU."""
    model = align(cast.CAST(4, 3, TINY.config)).to("meta")
    x, y = torch.empty(5, 4, 400, device="meta"), torch.empty(5, 3, 400, device="meta")
    for batches in (training.blended_batches, training.published_batches):
        scalp, target, contacts = next(batches(x, y, TINY))
        cast.composite_loss(model(scalp, contacts), target).backward()
        assert all(weight.grad.is_meta for weight in model.parameters())
