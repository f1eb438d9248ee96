from copy import deepcopy
from dataclasses import replace

import pytest
import torch

from cast import training
from cast.model import CAST
from cast.quick import speed
from cast.quick.sampling import draw_batch
from tests.fakes import TINY


@pytest.mark.parametrize("dropout", [0, 1e-9])  # the second takes the path of dropout, and drops nothing
@pytest.mark.parametrize("processor", ["AVX2", "AVX512"])
def test_the_fast_way_has_the_plain_gradient_and_prediction(monkeypatch, dropout, processor):
    monkeypatch.setattr(speed, "CPU_SIGNALS", 12)
    monkeypatch.setattr(torch.backends.cpu, "get_cpu_capability", lambda: processor)
    torch.manual_seed(0)
    plain = CAST(4, 3, replace(TINY.config, decoder_layers=2, dropout=dropout))
    fast = speed.speed_up(deepcopy(plain))
    scalp = torch.randn(10, 4, 400)
    ieeg = torch.randn(10, 3, 400)

    torch.testing.assert_close(speed.predict_in_parts(fast, scalp), plain(scalp))
    loss = speed.backpropagate_in_parts(fast, scalp, ieeg)
    torch.testing.assert_close(loss, training.backpropagate(plain, scalp, ieeg))
    for name, weight in fast.named_parameters():
        torch.testing.assert_close(weight.grad, plain.get_parameter(name).grad, atol=2e-4, rtol=1e-2)


def test_cheap_dropout_drops_a_fifth_anew_each_time_and_obeys_the_seed():
    dropout = speed.CheapDropout(0.2)
    ones = torch.ones(100_001)
    torch.manual_seed(0)
    first = dropout(ones)
    second = dropout(ones)
    assert float(first.mean()) == pytest.approx(1, abs=0.01)
    assert float(((first == 0) & (second == 0)).float().mean()) == pytest.approx(0.04, abs=0.005)
    torch.manual_seed(0)
    assert torch.equal(dropout(ones), first)


def test_speeding_up_keeps_a_network_in_evaluation():
    network = speed.speed_up(CAST(4, 3, replace(TINY.config, dropout=0.5)).eval())
    scalp = torch.randn(2, 4, 400)
    assert torch.equal(network(scalp), network(scalp))


def test_training_makes_no_tensor_on_another_device():
    """The meta device stands in for a GPU: it takes the same branches, and refuses to mix with the CPU."""
    network = speed.speed_up(CAST(4, 3, replace(TINY.config, dropout=0.2))).to("meta")
    scalp = torch.empty(5, 4, 400, device="meta")
    ieeg = torch.empty(5, 3, 400, device="meta")
    for batch in (draw_batch(scalp, ieeg, 4, 2, blend=True), training.augment(scalp, ieeg)):
        assert speed.backpropagate_in_parts(network, *batch).is_meta
        assert all(weight.grad.is_meta for weight in network.parameters())
