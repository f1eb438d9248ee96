"""Small recordings for tests. A few sources reach every channel with no delay, so a right pipeline gets r near 1."""

import json
from dataclasses import replace

import edfio
import h5py
import mne
import numpy as np
from scipy import fft

from cast.data import channel_table
from cast.data.signals import Signals
from cast.model import Config
from cast.trainers.recipes import RECIPES

SCALP = ["Fp1", "F3", "F4", "C3", "C4", "T7", "O1", "O2"]
CONTACTS = ["LH1", "LH2", "LH3", "RA1", "RA2"]
TINY_CONFIG = Config(width=32, heads=2, feedforward=32, encoder_layers=1, decoder_layers=1, dropout=0)


def tiny(name):
    """A recipe cut down to a few steps of a tiny network."""
    recipe = replace(RECIPES[name], config=TINY_CONFIG, visit_length=1, warm_up_length=1, calibration_length=2)
    return replace(recipe, pretraining_rounds=1)


TINY = replace(tiny("demo"), may_blend=True, visit_length=2, warm_up_length=2, calibration_length=4)


def channels(names, seconds, rate, seed=0, side=0, noise=2):
    """Microvolts by name. `seed` picks the moment, and `side` the mixing: 0 for the scalp, 1 for contacts."""
    freqs = np.arange(int(45 * seconds)) / seconds
    drive = np.random.default_rng(seed).normal(size=(4, len(freqs), 2)) @ [1, 1j]
    sources = fft.irfft(drive * (freqs > 1) / np.sqrt(1 + freqs), round(seconds * rate))
    x = np.random.default_rng(100 + side).normal(0, 15, (len(names), 4)) @ (sources / sources.std())
    return dict(zip(names, x + np.random.default_rng([seed, side, 9]).normal(0, noise, x.shape), strict=True))


def both(seconds=80, rate=256, seed=0, scalp=SCALP, contacts=CONTACTS):
    return channels(scalp, seconds, rate, seed) | channels(contacts, seconds, rate, seed, side=1)


def trials(n_trials):
    """Scaled scalp (n_trials, 8, 1600) and contacts (n_trials, 5, 1600)."""
    signals = np.array(list(both(8 * n_trials, 200).values()), np.float32) / 30
    cut = signals.reshape(len(signals), n_trials, 1600).swapaxes(0, 1)
    return cut[:, : len(SCALP)], cut[:, len(SCALP) :]


def raw(signals, rate=256, kinds="eeg"):
    info = mne.create_info(list(signals), rate, kinds)
    return mne.io.RawArray(np.array(list(signals.values())) * 1e-6, info, verbose="error")


def table(labels, kind):
    """A channel table in which every channel has one type."""
    return channel_table.blank(Signals(raw(channels(list(labels), 1, 100), 100))).assign(type=kind)


def write_edf(path, signals, seconds, unit="uV", **options):
    """`signals` is a dict or, for repeated labels, a list of pairs. Each one's length sets its rate."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file, signal = (edfio.Bdf, edfio.BdfSignal) if path.suffix == ".bdf" else (edfio.Edf, edfio.EdfSignal)
    pairs = signals.items() if isinstance(signals, dict) else signals
    made = [signal(x, len(x) / seconds, label=name, physical_dimension=unit) for name, x in pairs]
    file(made, **options).write(path)
    return path


def patch_bytes(path, old, new):
    assert len(old) == len(new) and old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))


def write_table(path, header, rows):
    path.write_text("\n".join("\t".join(map(str, row)) for row in [header, *rows]) + "\n")


def write_run(
    root, subject="01", session="01", trials=15, rates=(200, 400), epoched=True, one_file=False, flagged=(), edit=None
):
    """One BIDS run. `flagged` lists artefact trials, and `edit(scalp, contacts)` may change the signals."""
    seconds = 8 * trials
    seed = int(subject + session)
    scalp = channels(SCALP, seconds, rates[0], seed)
    contacts = channels(CONTACTS, seconds, rates[1], seed, side=1)
    if edit:
        edit(scalp, contacts)
    sidecar = {"PowerLineFrequency": 50}
    if epoched:
        sidecar |= {"RecordingType": "epoched", "EpochLength": 8}

    stem = f"sub-{subject}_ses-{session}_task-rest"
    folder = root / f"sub-{subject}/ses-{session}"
    files = {"ieeg": scalp | contacts} if one_file else {"eeg": scalp, "ieeg": contacts}
    for kind, signals in files.items():
        here = folder / kind
        write_edf(here / f"{stem}_{kind}.edf", signals, seconds)
        (here / f"{stem}_{kind}.json").write_text(json.dumps(sidecar))
        rows = [(name, "EEG" if name in scalp else "SEEG", "good") for name in sorted(signals)]
        write_table(here / f"{stem}_channels.tsv", ["name", "type", "status"], rows)
        rows = [(8 * i + 0.005, 8, int(i in flagged)) for i in range(trials)]
        write_table(here / f"{stem}_events.tsv", ["onset", "duration", "Artifact"], rows)
    rows = [(name, -25 - 5 * i, -15, -15, "Hipp, Left" if i < 2 else "MTG, Left") for i, name in enumerate(CONTACTS)]
    write_table(
        folder / f"ieeg/sub-{subject}_ses-{session}_electrodes.tsv", ["name", "x", "y", "z", "AnatomicalLocation"], rows
    )
    return folder


def write_nix(root, subject="01", session="01", trials=12, flagged=()):
    """A file with the GIN cohort's layout."""
    name = f"Data_Subject_{subject}_Session_{session}"
    names = [f"mAHL{i}" for i in range(1, 9)]
    root.mkdir(parents=True, exist_ok=True)
    with h5py.File(root / f"{name}.h5", "w") as file:
        arrays = file.create_group(f"data/{name}/data_arrays")
        for side, (kind, labels, rate) in enumerate([("Scalp_EEG", SCALP, 200), ("iEEG", names, 2000)]):
            x = np.array(list(channels(labels, 8 * trials, rate, int(subject + session), side).values()))
            for i, trial in enumerate(np.split(x, trials, axis=1), 1):
                array = arrays.create_group(f"{kind}_Data_Trial_{i:02}")
                array["data"], array["dimensions/1/labels"] = trial, np.array(labels, "S")
                array.create_group("dimensions/2").attrs["sampling_interval"] = 1 / rate
        arrays["iEEG_Electrode_MNI_Coordinates/data"] = [[-25.0 - 5 * i, -15, -15] for i in range(8)]
        for i, contact in enumerate(names):
            children = arrays.create_group(f"iEEG_Electrode_Map/sources/id-{8 - i}/sources")
            children.create_group(contact)
            children.create_group("id").attrs["name"] = np.bytes_(b"Hipp, Left \xff" if i < 3 else b"MTG, Left")
        for i in range(trials):
            flag = np.array([(i in flagged, 0.0)], [("value", "?"), ("uncertainty", "f8")])
            file[f"metadata/Session/sections/Trial properties/sections/Trial_{i + 1:02}/properties/Artifact"] = flag
    return root / f"{name}.h5"
