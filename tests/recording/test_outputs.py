"""What is written, over what, for whom, and what a score and a report hold."""

import datetime
import os
import re
import signal
import stat
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal

import edfio
import mne
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cast import CastError, load, storage
from cast.recording import outputs, page
from cast.recording.reconstruct import Reconstruction
from tests import fakes

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs file modes and signals")


def written(model, raw, path, keep_events=False):
    """What the command would print, and the file as MNE reads it."""
    lazy = Reconstruction(model.calibration, model.metadata, model.check(raw), all_contacts=True)
    said = outputs.write(lazy.annotate(keep_events), path, [], overwrite=True)
    return said, mne.io.read_raw(path, verbose="error")


@posix_only
def test_outputs_are_private_and_replaced_only_if_asked(cast, tmp_path):
    both = fakes.write_edf(tmp_path / "both.edf", fakes.both(), 80)
    commands = [
        ["calibrate", both, "--model", "ridge", "--out", tmp_path / "out/p1.ridge"],
        ["calibrate", both, "--model", "bank", "--out", tmp_path / "out/p1.bank"],
        ["reconstruct", tmp_path / "out/p1.ridge", both, "--out", tmp_path / "out/x.fif"],
    ]
    for command in commands:
        cast(*command)
        assert "--overwrite" in cast(*command, fails=True)
        cast(*command, "--overwrite")
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in (tmp_path / "out").iterdir()}
    assert modes == dict.fromkeys(["p1.ridge", "p1.ridge.html", "p1.bank", "p1.bank.html", "x.fif"], 0o600)
    assert "p1.bank (bank)" in (tmp_path / "out/p1.bank.html").read_text()


def test_python_has_the_same_guard(model, tmp_path):
    (tmp_path / "mine").write_text("notes")
    for write in (model.save, model.report):
        write(tmp_path / write.__name__)
        with pytest.raises(CastError, match="overwrite=True"):
            write(tmp_path / write.__name__)
        write(tmp_path / write.__name__, overwrite=True)
        with pytest.raises(CastError, match="did not make it"):
            write(tmp_path / "mine", overwrite=True)


@posix_only
def test_the_cache_follows_the_umask(tmp_path):
    before = os.umask(0o002)
    try:
        storage.save(tmp_path / "x", "fold", {"x": np.zeros(1)}, {})
    finally:
        os.umask(before)
    assert stat.S_IMODE((tmp_path / "x").stat().st_mode) == 0o664


@posix_only
@pytest.mark.parametrize("name", ["model", "x.fif", "x.edf"])
def test_a_full_disk_is_a_short_error(model, later, tmp_path, name):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, before[1]))
    try:
        with pytest.raises(CastError, match=f"Cannot write .*{name}"):
            model.save(tmp_path / name) if name == "model" else written(model, fakes.raw(later.scalp), tmp_path / name)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert not list(tmp_path.iterdir())


@posix_only
def test_sigterm_leaves_no_scratch(tmp_path):
    script = f"""
import pathlib, signal
from cast import storage
with storage.atomic(pathlib.Path({str(tmp_path / "x")!r})) as scratch:
    scratch.write_text("signal")
    signal.raise_signal(signal.SIGTERM)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 128 + signal.SIGTERM
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("suffix", ["fif", "edf"])
def test_files_hold_the_band_the_repairs_and_the_events(model, later, tmp_path, suffix):
    raw = fakes.raw(later.scalp | {"C3": -later.scalp["C3"]}).set_meas_date(1e9)
    raw.set_annotations(mne.Annotations(12, 1, "wakes")).crop(5)
    _, out = written(model, raw, tmp_path / f"x.{suffix}", keep_events=True)
    onsets = dict(zip(out.annotations.description, out.annotations.onset - out.first_time, strict=True))
    assert onsets["wakes"] == 7
    assert onsets["repaired C3 reversed"] == 0
    assert (out.info["highpass"], out.info["lowpass"]) == (0.5, 70)


@pytest.mark.parametrize(("suffix", "year"), [("fif", 2076), ("fif", 1890), ("edf", 2150)])
def test_a_date_that_the_format_cannot_hold(model, later, tmp_path, suffix, year):
    raw = fakes.raw(later.scalp).set_meas_date(datetime.datetime(year, 3, 4, 9, tzinfo=datetime.UTC))
    raw.set_annotations(mne.Annotations(12, 1, "bad")).crop(5)
    said, out = written(model, raw, tmp_path / f"x.{suffix}")
    assert "holds dates from" in said
    is_bad = out.annotations.description == "BAD_input"
    assert list(out.annotations.onset[is_bad] - out.first_time) == [7]
    if suffix == "fif":
        assert f"{year}-03-04T09:00" in out.info["description"]


@settings(max_examples=5)
@example(microsecond=636_961)
@given(st.integers(0, 999_000))
def test_an_edf_keeps_the_fraction_of_its_start_in_exact_decimals(model, later, tmp_path_factory, microsecond):
    path = tmp_path_factory.mktemp("edf") / "x.edf"
    start = datetime.datetime(2020, 1, 2, 9, 0, 0, microsecond, datetime.UTC)
    written(model, fakes.raw(later.scalp).set_meas_date(start), path)
    assert abs(edfio.read_edf(path).starttime.microsecond - microsecond) < 100
    onsets = [Decimal(text.decode()) for text in re.findall(rb"\+([\d.]+)\x14\x14\x00", path.read_bytes())]
    assert [onset - onsets[0] for onset in onsets] == list(range(30))


def test_a_score_skips_a_contacts_faults_for_its_targets_alone(model):
    signals = fakes.both(60, seed=2)
    clean = model.score(fakes.raw(signals), fakes.raw(signals))
    signals["LH1"][20 * 256 : 30 * 256] = 1000
    signals["RA2"][:] = np.nan
    raw = fakes.raw(signals)
    scores = model.score(raw, raw)
    assert list(scores.index) == ["LH1-LH2", "LH2-LH3"]
    assert scores.r["LH1-LH2"] == pytest.approx(clean.r["LH1-LH2"], abs=0.01)
    assert scores.r["LH2-LH3"] == pytest.approx(clean.r["LH2-LH3"], abs=1e-6)


def test_a_score_tells_bands_apart_and_gives_the_share_of_power(model):
    signals = fakes.both(60, seed=2)
    size = (signals["LH1"] - signals["LH2"]).std()
    signals["LH1"] += size * np.sqrt(2) * np.sin(2 * np.pi * 10 * np.arange(60 * 256) / 256)
    raw = fakes.raw(signals)
    scores = model.score(raw, raw).loc["LH1-LH2"]
    assert scores.r_alpha < 0.5
    assert min(scores.r_theta, scores.r_beta) > 0.9
    assert scores.power_share == pytest.approx(0.5, abs=0.05)


def test_the_report_says_why_a_target_is_not_selected(model):
    reliability = model.calibration.reliability | {
        "expected_r": np.array([0.1496, 0.3, 0.2004]),
        "r_chance": np.array([0.05, 0.4, 0.2001]),
        "selected": np.array([False, False, True]),
    }
    table = page.table(replace(model, calibration=replace(model.calibration, reliability=reliability)))
    assert list(table["selected"]) == ["no: under 0.15", "no: within chance", "yes"]
    assert list(table["expected r"]) == ["0.1496", "0.30", "0.2004"]


def test_a_loaded_model_has_its_roles_and_a_report(model, tmp_path):
    model.save(tmp_path / "model")
    loaded = load(tmp_path / "model")
    assert loaded.scalp_channels == fakes.SCALP
    assert list(loaded.channels.name[loaded.channels.role == "contact"]) == fakes.CONTACTS

    loaded.channels.loc[99] = ["Pz", "EEG", "bad", "flat", "n/a", "neither"]
    loaded.report(tmp_path / "report.html")
    text = (tmp_path / "report.html").read_text()
    assert "<b>Left out (1):</b> Pz (flat)" in text
    assert "Neither" not in text
    assert "<svg" not in text
