from dataclasses import replace

import pytest
import torch

import cast
from cast.model import Config
from tests.fakes import TINY
from tests.stock import StockCAST


@pytest.mark.parametrize("config", [Config(), replace(TINY.config, scales=(8, 32), decoder_layers=3)])
def test_outputs_agree_with_stock_pytorch(config):
    torch.manual_seed(0)
    network = cast.CAST(21, 5, config).eval()
    scalp = torch.randn(3, 21, 400)
    with torch.no_grad():
        for weight in network.parameters():  # so that no zero bias or unit gain hides a mistake
            weight += 0.05 * torch.randn_like(weight)
        assert network(scalp).shape == (3, 5, 400)
        torch.testing.assert_close(network(scalp), StockCAST.like(network).eval()(scalp), atol=1e-4, rtol=0)


def test_the_start_is_pytorchs_own():
    torch.manual_seed(0)
    weights = cast.CAST(21, 64).state_dict()
    for name, stock in StockCAST(21, 64, Config()).state_dict().items():
        assert float(weights[name].square().mean()) == pytest.approx(float(stock.square().mean()), rel=0.9), name
        if stock.numel() > 1000:
            assert float(weights[name].std()) == pytest.approx(float(stock.std()), rel=0.1), name
        if ".layers.1." in name:
            assert torch.equal(weights[name], weights[name.replace(".layers.1.", ".layers.0.")])


def test_dropout_is_wherever_stock_pytorch_has_it():
    """Outputs then vary as much from one draw to the next, and two copies of a window are no more alike."""
    torch.manual_seed(0)
    network = cast.CAST(4, 4, replace(TINY.config, dropout=0.2))
    scalp = torch.randn(1, 4, 400).expand(64, -1, -1)
    with torch.no_grad():
        spread = network(scalp).std(0).mean()
        assert float(spread) == pytest.approx(float(StockCAST.like(network)(scalp).std(0).mean()), rel=0.02)


def test_contacts_are_decoded_independently():
    network = cast.CAST(4, 6, TINY.config).eval()
    scalp = torch.randn(2, 4, 400)
    torch.testing.assert_close(network(scalp, torch.tensor([4, 1])), network(scalp)[:, [4, 1]])


@pytest.mark.parametrize("settings", [{"width": 30}, {"scales": ()}, {"scales": (401,)}, {"heads": 0}, {"dropout": 1}])
def test_a_senseless_size_raises(settings):
    with pytest.raises(cast.CastError):
        Config(**settings)
