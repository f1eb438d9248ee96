"""What calibration is given: files, tables, and things that are neither."""

import mne
import numpy as np
import pandas as pd
import pytest

from cast import calibrate, load, propose_channels
from cast.data.signals import Signals
from cast.errors import CastError
from cast.recording.matching import find_scalp
from tests import fakes

GRID = [f"G{number}" for number in range(1, 25)]


def test_a_question_writes_a_table_that_answers_it_once_corrected(cast, tmp_path, later):
    shaft = [f"A{number}" for number in range(1, 5)]
    path = fakes.write_edf(tmp_path / "both.edf", fakes.both(contacts=shaft + GRID), 80)
    model = tmp_path / "model.safetensors"
    proposed = tmp_path / "model_channels.tsv"

    assert str(proposed) in cast("calibrate", path, "--out", model, fails=True)
    table = pd.read_csv(proposed, sep="\t", index_col="name", keep_default_na=False)
    assert list(table.index[table.doubt != "n/a"]) == ["A1", "A2", *GRID]
    assert "question mark" in cast("calibrate", path, "--out", model, "--channels", proposed, fails=True)

    table.loc[["A1", "A2"], "type"] = "seeg"
    table.loc[GRID, "dimension"] = "3x8"
    table.to_csv(proposed, sep="\t", encoding="utf-8-sig", lineterminator="\r\n")
    corrected = proposed.read_bytes()
    cast("calibrate", path, "--out", model, fails=True)
    assert proposed.read_bytes() == corrected
    cast("calibrate", path, "--out", model, "--channels", proposed, "--model", "ridge")
    targets = list(load(model).contacts.index)
    assert len(targets) == 3 + 21
    assert "G8-G9" not in targets
    # The later file has the same doubtful labels, and needs no second answer.
    assert load(model).reconstruct(path).n_times == 16_000


def test_a_raws_own_positions_show_the_rows_of_a_grid():
    raw = fakes.raw(fakes.both(56, contacts=GRID))
    for number, channel in enumerate(raw.info["chs"][len(fakes.SCALP) :]):
        channel["loc"][:3] = 0.05, 0.01 * (number % 8), 0.01 * (number // 8)
    targets = calibrate(raw, model="ridge").contacts.index
    assert len(targets) == 21
    assert "G8-G9" not in targets


def test_the_table_from_python():
    raw = fakes.raw(fakes.both(contacts=["Tib1", "Tib2", "H1", "H2"]))
    table = propose_channels(raw).set_index("name")
    assert set(table.type[["Tib1", "H1"]]) == {"?"}
    table.loc[["Tib1", "Tib2", "H1", "H2"], "type"] = ["EMG", "EMG", "SEEG", "SEEG"]
    assert list(calibrate(raw, channels=table, model="ridge").contacts.index) == ["H1-H2"]
    with pytest.raises(CastError, match="type is 'SEG'"):
        calibrate(raw, channels=table.replace("SEEG", "SEG"))
    with pytest.raises(CastError, match="lists H9"):
        calibrate(raw, channels=table.rename({"H2": "H9"}))


def test_one_table_serves_two_files_that_each_have_a_c3():
    scalp = fakes.raw(fakes.channels(fakes.SCALP, 64, 256))
    ieeg = fakes.raw(fakes.channels(["C2", "C3", "C4", "C5"], 64, 256, side=1))
    table = propose_channels(scalp, ieeg)
    assert list(calibrate(scalp, ieeg, channels=table, model="ridge").contacts.index) == ["C2-C3", "C3-C4", "C4-C5"]


def test_calibrate_reads_the_sidecars_of_a_bids_file(tmp_path):
    folder = fakes.write_run(tmp_path, one_file=True, flagged=[3], rates=(200, 200))
    channels = next(folder.rglob("*channels.tsv"))
    channels.write_text(channels.read_text().replace("LH3\tSEEG\tgood", "LH3\tSEEG\tbad"))
    model = calibrate(next(folder.rglob("*.edf")), model="ridge")
    assert list(model.contacts.index) == ["LH1-LH2", "RA1-RA2"]
    assert model.metadata["seconds"] == 14 * 8


def test_several_recordings(cast, tmp_path, later, check):
    days = [fakes.both(40, seed=seed) for seed in (3, 4)]
    days[1] = {f"POL {name}": values for name, values in reversed(days[1].items())}
    whole = [fakes.write_edf(tmp_path / f"{day}.edf", signals, 40) for day, signals in enumerate(days)]
    in_twos = []
    for day, signals in enumerate(days):
        scalp = {name: values for name, values in signals.items() if name.split()[-1] in fakes.SCALP}
        ieeg = {name: values for name, values in signals.items() if name not in scalp}
        in_twos.append(fakes.write_edf(tmp_path / f"{day}_scalp.edf", scalp, 40))
        in_twos.append(fakes.write_edf(tmp_path / f"{day}_ieeg.edf", ieeg, 40))

    for name, paths in {"whole": whole, "in_twos": in_twos}.items():
        cast("calibrate", *paths, "--out", tmp_path / name)
        model = load(tmp_path / name)
        assert model.metadata["seconds"] == 80
        check(model.reconstruct(fakes.raw(later.scalp)))
    with pytest.raises(CastError, match=r"40 s of usable.*5 copies of earlier data"):
        calibrate([whole[0], whole[0]])


def test_a_span_as_text():
    assert calibrate(fakes.raw(fakes.both()), span="8,72", model="ridge").metadata["seconds"] == 64
    with pytest.raises(CastError, match="START,STOP"):
        calibrate(fakes.raw(fakes.both()), span=120)


def test_what_is_no_recording():
    raw = fakes.raw(fakes.both(8))
    for wrong in (raw.get_data(), mne.make_fixed_length_epochs(raw, verbose="error")):
        with pytest.raises(CastError, match=f"not {type(wrong).__name__}"):
            calibrate(wrong)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("x.edf", "/annex/objects/MD5E-s1--0.edf", "git-annex pointer"),
        ("x.nwb", "", "NWB format"),
        ("x.TRC", "", "Micromed TRC"),
        ("x.xyz", "", "no reader for this kind"),
        ("x.vhdr", "DataFile=old.eeg", "points to old.eeg"),
    ],
)
def test_the_cause_of_an_unreadable_file(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(CastError, match=cause):
        calibrate(tmp_path / name)


def test_a_bipolar_scalp_at_reconstruction(model, later):
    ends = zip(fakes.SCALP, fakes.SCALP[1:], strict=False)
    chain = {f"{first}-{second}": later.scalp[first] - later.scalp[second] for first, second in ends}
    with pytest.raises(CastError, match="is bipolar"):
        model.reconstruct(fakes.raw(chain))


def test_a_whole_64_channel_file_is_not_ambiguous(model, mirror):
    path = mirror / "eegmmidb/S001/S001R03.edf"
    picks = find_scalp(model.metadata, Signals(path), None)
    assert [Signals(path).labels[pick].rstrip(".") for pick in picks] == fakes.SCALP


def test_too_many_channels_are_refused_before_any_is_read():
    names = [f"E{number}" for number in range(400)] + fakes.CONTACTS
    raw = fakes.raw(dict.fromkeys(names, np.full(60 * 100, np.nan)), 100)
    with pytest.raises(CastError, match="400 scalp channels, and the limit is 384"):
        calibrate(raw, scalp_channels="E*")
