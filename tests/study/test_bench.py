"""The public names around `cast.loso`: settings, arrays, comparisons, encoders and simulated sessions."""

import json
from dataclasses import asdict, fields

import numpy as np
import pandas as pd
import pytest
import torch
from scipy import stats

import cast as package
from cast.baselines.ridge import Ridge
from cast.errors import CastError
from cast.study import metrics
from cast.study.settings import run_from_options
from tests import fakes


def as_option(value):
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def test_set_reaches_every_field():
    """Every field of `paper` and `published`, written out, turns the defaults into those two."""
    recipe = package.Recipe.named("published")
    values = asdict(package.Protocol.named("paper")) | asdict(recipe) | asdict(recipe.config)
    del values["config"]
    n_fields = sum(len(fields(kind)) for kind in (package.Protocol, package.Recipe, package.Config))
    assert len(values) == n_fields - 1  # no two share a name
    settings = [f"{name}={as_option(value)}" for name, value in values.items()]
    run = run_from_options("simulated", "cast", None, "strict", settings, False)
    assert (run["recipe"].name, run["protocol"].name) == ("published", "paper")


@pytest.mark.usefixtures("tiny_recipes")
def test_set_changes_the_run_and_its_record(cast, cohort, tmp_path):
    options = ["--recipe", "demo", "--set", "share=0.4", "--set", "scales=4,8,16", "--jobs", 1]
    said = cast("loso", cohort, "--out", tmp_path, *options)
    record = json.loads((tmp_path / "run.json").read_text())
    assert record["recipe"]["config"]["scales"] == [4, 8, 16]
    assert (record["protocol"]["share"], record["protocol_name"], record["recipe_name"]) == (0.4, "custom", "custom")

    recipe = package.Recipe.named("demo", scales=[4, 8, 16])
    table = package.loso(cohort, recipe=recipe, protocol=package.Protocol(share=0.4))
    assert set(table.n_calibration) == {4}
    assert package.compare(tmp_path, table).value == pytest.approx(0, abs=1e-6)
    assert f"{package.mean(table)} on all contacts" in said
    assert "[" in str(package.mean(table))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--set", "shar=0.4"], "Did you mean share? Choose from: targets"),
        (["--set", "scale=4", "--model", "ridge"], "Did you mean scales?"),
        (["--set", "share"], "NAME=VALUE"),
        (["--set", "share=0,4"], "share takes a number"),
        (["--set", "learning_rate=nan"], "takes a number"),
        (["--set", "width=1.5"], "a whole number"),
        (["--set", "may_blend=perhaps"], "true or false"),
        (["--set", "share=2"], "between 0 and 1"),
        (["--set", "loss_weights=1,1"], "three numbers"),
        (["--set", "share=0.3", "--set", "share=0.4"], "twice"),
        (["--set", "width=64", "--model", "ridge"], "would change nothing"),
        (["--set", "may_blend=true", "--recipe", "published"], "published trainer has no"),
    ],
)
def test_a_bad_setting_is_named_before_any_download(cast, tmp_path, options, words):
    assert words in cast("loso", "ds004752", "--out", tmp_path, *options, fails=True)


def test_a_misspelt_field_in_python_gets_the_valid_ones():
    with pytest.raises(CastError, match="learning_rate"):
        package.Recipe.named("demo", rate=1)
    with pytest.raises(CastError, match="minutes"):
        package.Protocol.named("strict", mins=1)


@pytest.mark.parametrize("protocol", ["strict", "paper"])
def test_split_gives_the_arrays_that_loso_scores(cohort, protocol):
    calibration, test = package.split(cohort, 2, protocol)
    r = metrics.pearson(Ridge().fit(calibration.scalp, calibration.ieeg).predict(test.scalp), test.ieeg)
    table = package.loso(cohort, "ridge", protocol=protocol, folds=["02"])
    assert list(table.contact) == test.ieeg_names
    np.testing.assert_allclose(table.r, r, atol=1e-5)


@pytest.mark.usefixtures("tiny_recipes")
def test_a_pretrained_encoder_loads_into_the_network_and_into_calibrate(cast, cohort, tmp_path):
    path = tmp_path / "encoder.safetensors"
    cast("pretrain", cohort, "--out", path, "--recipe", "demo", "--set", "scales=10,20", "--jobs", 1)
    encoder = package.load_encoder(path)
    calibration, _ = package.split(cohort, "01")
    network = package.CAST(calibration.n_rows, 3, encoder.config)
    network.encoder.load_state_dict(encoder.state_dict())
    assert network(torch.from_numpy(calibration.padded_scalp[..., :400])).shape == (3, 3, 400)
    np.testing.assert_array_equal(calibration.padded_scalp[:, 3], calibration.scalp[:, fakes.SCALP.index("F3")])

    recording = fakes.raw(fakes.both())
    assert package.calibrate(recording, model="cast", encoder=path).metadata["config"]["scales"] == (10, 20)
    with pytest.raises(CastError, match="Leave out --recipe"):
        package.calibrate(recording, model="cast", encoder=path, recipe="demo")


def test_compare_is_a_paired_t_interval_whatever_the_order_or_source(cast, cohort, tmp_path):
    wiener = package.loso(cohort, "wiener", out=tmp_path / "wiener")
    ridge = package.loso(cohort, "ridge", out=tmp_path / "ridge")
    expected = stats.ttest_rel(*(table.groupby("subject").r.mean() for table in (wiener, ridge))).confidence_interval()
    carelessly_read = pd.read_csv(tmp_path / "ridge/contacts.tsv", sep="\t")
    for other in (ridge[::-1], carelessly_read, tmp_path / "ridge"):
        found = package.compare(wiener, other)
        assert (found.low, found.high) == pytest.approx(expected, abs=1e-5)
    assert f"over 3 people: {found}" in cast("compare", tmp_path / "wiener", tmp_path / "ridge")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"folds": "01,02"}, "targets differ"),
        ({"protocol": package.Protocol(targets="recorded")}, "targets differ"),
        ({"protocol": package.Protocol(share=0.5)}, "splits differ"),
        ({"protocol": package.Protocol(split="windows")}, "splits differ"),
    ],
)
def test_compare_refuses_other_targets_or_splits(cohort, changes, words):
    with pytest.raises(CastError, match=words):
        package.compare(package.loso(cohort, "ridge"), package.loso(cohort, "ridge", **changes))


def test_compare_tells_what_counts_alone_cannot(cohort, tmp_path):
    def table(source=cohort, **changes):
        return package.loso(source, "ridge", protocol=package.Protocol(**changes), folds="01")

    with pytest.raises(CastError, match="splits differ"):
        package.compare(table(split="windows"), table(split="windows", scaling="window"))
    fakes.write_run(tmp_path, "01", session="02", trials=10)  # the same names and counts, from another recording
    with pytest.raises(CastError, match="other signals"):
        package.compare(table(), table(tmp_path))
    with pytest.raises(CastError, match="twice"):
        package.compare(pd.concat([table(), table()]), table())
    assert package.compare(table(), table(reference="recorded")).people == 1  # another input is a fair change


def test_a_simulated_session_calibrates_and_the_next_one_scores():
    scalp, ieeg = package.simulate(minutes=2)
    assert scalp.duration == ieeg.duration == 120
    scores = package.calibrate(scalp, ieeg).score(*package.simulate(session=2, minutes=2))
    assert scores.r.mean() > 0.12


@pytest.mark.parametrize("settings", [{"patient": 7}, {"session": 0}, {"minutes": 500}])
def test_a_senseless_simulation_raises(settings):
    with pytest.raises(CastError):
        package.simulate(**settings)
