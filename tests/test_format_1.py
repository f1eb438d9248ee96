"""Files that the first release wrote. Never write them again.

The models are from `fakes.both()`, and reconstructions.npz is what that release made of SCALP with them.
The encoder and the tables are from simulated patients, with a tiny network in place of `demo`'s.
"""

from pathlib import Path

import numpy as np
import pytest

import cast
from cast import storage
from cast.report import claims
from cast.report.results import read_results
from cast.study import run_folder
from tests import fakes

FOLDER = Path(__file__).with_name("format_1")
SCALP = fakes.raw(fakes.channels(fakes.SCALP, 10, 256, seed=1))


@pytest.mark.parametrize("name", ["ridge", "wiener", "cast"])
def test_a_model_gives_what_it_gave_also_once_saved_again(name, tmp_path):
    expected = np.load(FOLDER / "reconstructions.npz")[name]
    model = cast.load(FOLDER / f"{name}.safetensors")
    model.save(tmp_path / "again")
    for loaded in (model, cast.load(tmp_path / "again")):
        np.testing.assert_allclose(loaded.reconstruct(SCALP).get_data()[:1], expected, atol=1e-4 * expected.std())


@pytest.mark.usefixtures("tiny_recipes")
def test_an_encoder_starts_a_calibration():
    weights, _ = storage.load(FOLDER / "encoder.safetensors", "encoder")
    model = cast.calibrate(fakes.raw(fakes.both()), model="cast", encoder=FOLDER / "encoder.safetensors")
    trained = model.calibration.model.state["network.encoder.embed.0.0.weight"]
    assert np.corrcoef(trained.ravel(), weights["embed.0.0.weight"].ravel())[0, 1] > 0.9


def test_result_tables_open_and_say_that_their_cast_had_a_teacher():
    results = read_results(FOLDER)
    assert "teacher" in results.banner
    lengths = results.runs("lengths")
    assert sorted(set(lengths["ridge"].minutes)) == [1, 2, 5, 12]
    assert sorted(set(lengths["cast"].minutes)) == [2, 12]
    assert "no teacher" in results.runs("ablations")
    found = {each.claim: each.paper for each in claims.assess(results)}
    assert found["Contacts"].value == 64
    assert found["Two minutes suffice: r as a share of that at 12"].people == 2


def test_a_run_opens():
    record, table = run_folder.read(FOLDER / "run")
    assert record["model"] == "ridge"
    assert list(table.subject) == ["02"] * 28
