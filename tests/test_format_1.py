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


def errors_as_loaded_and_saved_again(name, tmp_path):
    """(2, n_times), in SDs of what the first release gave."""
    expected = np.load(FOLDER / "reconstructions.npz")[name]
    model = cast.load(FOLDER / f"{name}.safetensors")
    model.save(tmp_path / "again")
    given = [loaded.reconstruct(SCALP).get_data()[0] for loaded in (model, cast.load(tmp_path / "again"))]
    return np.abs(given - expected) / expected.std()


@pytest.mark.parametrize("name", ["ridge", "cast"])
def test_a_model_gives_what_it_gave_also_once_saved_again(name, tmp_path):
    assert errors_as_loaded_and_saved_again(name, tmp_path).max() < 1e-4


def test_wiener_gives_what_it_gave_but_for_the_few_moments_that_it_found_loud(tmp_path):
    errors = errors_as_loaded_and_saved_again("wiener", tmp_path)
    assert np.median(errors) < 1e-5
    assert np.sqrt(np.mean(errors**2)) < 0.003
    assert errors.max() < 0.06


def test_wiener_keeps_a_large_rhythm_though_it_had_learned_to_drop_what_is_loud(tmp_path):
    arrays, metadata = storage.load(FOLDER / "wiener.safetensors", "model")
    filters = arrays["state.filter"].copy()
    filters[:, len(fakes.SCALP) :] = 0  # as calibration on a scalp with artefacts left it
    storage.save(tmp_path / "model", "model", arrays | {"state.filter": filters}, metadata)
    model = cast.load(tmp_path / "model")
    without = model.reconstruct(SCALP).get_data()

    def kept(microvolts):
        signals = fakes.channels(fakes.SCALP, 10, 256, seed=1)
        signals["T7"] += microvolts * np.sin(2 * np.pi * 5 * SCALP.times)
        return (model.reconstruct(fakes.raw(signals)).get_data() - without).std() / microvolts

    assert [kept(size) for size in (10, 100, 1000)] == pytest.approx([kept(1)] * 3, rel=0.3)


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
