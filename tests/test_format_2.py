"""Files that release 0.2 wrote. Never write them again.

The models are from `fakes.both()`, and reconstructions.npz is what that release made of SCALP with them.
"""

from pathlib import Path

import numpy as np
import pytest

import cast
from cast.study import run_folder
from tests import fakes

FOLDER = Path(__file__).with_name("format_2")
SCALP = fakes.raw(fakes.channels(fakes.SCALP, 10, 256, seed=1))


@pytest.mark.filterwarnings("ignore:.*earlier release")
@pytest.mark.parametrize("name", ["wiener", "cast"])
def test_a_model_gives_what_it_gave(name):
    expected = np.load(FOLDER / "reconstructions.npz")[name]
    raw = cast.load(FOLDER / f"{name}.safetensors").reconstruct(SCALP, all_contacts=True)
    np.testing.assert_allclose(raw.get_data()[:1], expected, atol=1e-4 * expected.std())


def test_a_run_opens():
    record, table = run_folder.read(FOLDER / "run")
    assert record["format_version"] == 2
    assert list(table.subject) == ["02"] * 28
