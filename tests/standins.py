"""Made-up signals under the real sidecars of ds006392 and ds007445.

    python -m tests.standins COHORT OUT [SUBJECT ...] [--minutes M]

Every electrode is a mixture of the same four sources, so a sound reader and a linear model give r near 1.
The sidecars come from the folder named by CAST_MIRROR.
"""

import argparse
import json
import os
import re
import shutil
from pathlib import Path

import edfio
import numpy as np
import pandas as pd
from scipy import signal

N_SOURCES = 4
MEF_RATE = 512
MEF_SECONDS = 191
MEF_SCALP = "FP1 FPZ FP2 F7 F3 FZ F4 F8 T7 C3 CZ C4 T8 P7 P3 PZ P4 P8 O1 OZ O2"
MEF_SHAFTS = {10: ["RAO", "RK"], 14: ["RA", "RB", "RC", "ROC"], 16: ["RO", "RP", "RQ", "RV", "RY", "RZ"]}  # by length
EDF_RATE = 200
SEIZURE_SECONDS = 20
SEIZURE_PLACE = 0.6  # of the way through the recording


def sources(rng, n_sources, n_times, rate):
    """(n_sources, n_times) of unit size, with most power under 15 Hz."""
    pole = np.exp(-2 * np.pi * 8 / rate)
    noise = signal.lfilter([1], [1, -pole], rng.standard_normal((n_sources, n_times)))
    return noise / noise.std()


def electrode(rng, shared):
    """Microvolts."""
    return 20 * rng.standard_normal(len(shared)) @ shared + rng.standard_normal(shared.shape[1])


def write_mef(folder, microvolts, unit="microvolts", factor=0.25, start=1_500_000_000, pause_at=None):
    """`microvolts` is by channel name. With `pause_at`, the clock jumps a minute at that second."""
    from pymef.mef_session import MefSession

    session = MefSession(str(folder), "", read_metadata=False, new_session=True)
    for name, values in microvolts.items():
        counts = np.round(values / factor).astype(np.int32)
        first_sample = 0
        for number, part in enumerate(np.split(counts, [pause_at * MEF_RATE] if pause_at else [])):
            begins = int((start + first_sample / MEF_RATE + 60 * number) * 1e6)
            ends = begins + int(len(part) / MEF_RATE * 1e6)
            header = {"sampling_frequency": MEF_RATE, "start_sample": first_sample}
            header |= {"units_conversion_factor": factor, "units_description": unit.encode()}
            session.write_mef_ts_segment_metadata(name, number, "", "", begins, ends, header, {})
            session.write_mef_ts_segment_data(name, number, "", "", MEF_RATE, part)
            first_sample += len(part)


def ds006392(mirror, out, seconds=MEF_SECONDS, **mef_options):
    """Returns the MEF3 folder."""
    shutil.copytree(mirror / "ds006392", out, copy_function=shutil.copyfile, dirs_exist_ok=True)
    _make_writable(out)
    rng = np.random.default_rng(6392)
    shared = sources(rng, N_SOURCES, seconds * MEF_RATE, MEF_RATE)
    contacts = [f"{shaft}{n + 1}" for length, shafts in MEF_SHAFTS.items() for shaft in shafts for n in range(length)]
    folder = next(out.rglob("*_ieeg.json")).with_suffix(".mefd")
    write_mef(folder, {name: electrode(rng, shared) for name in [*MEF_SCALP.split(), *contacts, "ECG"]}, **mef_options)
    return folder


def ds007445(mirror, out, subjects=(), seconds=300, unconnected=(), numbered=False):
    """The scalp inputs whose names match `unconnected` are like spare ones. `numbered` keeps MNE's C3-0 and C3-1."""
    real = mirror / "ds007445"
    out.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(real / "dataset_description.json", out / "dataset_description.json")
    for subject in subjects or sorted(path.name.removeprefix("sub-") for path in real.glob("sub-*")):
        for part in (f"sub-{subject}", f"derivatives/channel_groups/sub-{subject}"):
            shutil.copytree(real / part, out / part, copy_function=shutil.copyfile, dirs_exist_ok=True)
        _make_writable(out)
        _write_run(out, subject, seconds, unconnected, numbered)
    return out


def _write_run(root, subject, seconds, unconnected, numbered):
    rng = np.random.default_rng(int(subject))
    (sidecar,) = root.glob(f"sub-{subject}/*/ieeg/*_ieeg.json")
    (groups,) = root.glob(f"derivatives/channel_groups/sub-{subject}/*/*.json")
    contacts = {name for pair in json.loads(groups.read_text())["picks"] for name in pair.split("-")}

    events_path = next(sidecar.parent.glob("*_events.tsv"))
    events = pd.read_csv(events_path, sep="\t")
    onset = round(SEIZURE_PLACE * seconds)
    events["onset"] = [onset, onset + SEIZURE_SECONDS]
    events["sample"] = events["onset"] * EDF_RATE
    events.to_csv(events_path, sep="\t", index=False)

    time = np.arange(seconds * EDF_RATE) / EDF_RATE
    *shared, reference = sources(rng, N_SOURCES + 1, len(time), EDF_RATE)
    rhythm = np.sin(2 * np.pi * 5 * time) * ((time >= onset) & (time < onset + SEIZURE_SECONDS))
    shared = np.array(shared)
    shared[0] += 4 * rhythm
    mains = np.sin(2 * np.pi * 60 * time)

    signals = []
    for name in pd.read_csv(next(sidecar.parent.glob("*_channels.tsv")), sep="\t")["name"]:
        is_scalp = name.startswith("EEG ") and not re.match(r"EEG C([1256]-Ref|[34]-Ref-1)", name)
        if is_scalp and not any(re.match(pattern, name) for pattern in unconnected):
            values = electrode(rng, shared) + 5 * mains
        elif name.removeprefix("POL ").upper() in contacts:
            unseen = 60 * rng.standard_normal() * np.roll(rhythm, 10)  # a part of the seizure that the scalp misses
            values = electrode(rng, shared) + 5 * mains + unseen
        else:
            values = 3 * rng.standard_normal(len(time)) + 200 * mains
        label = name if numbered else re.sub(r"-\d+$", "", name)
        signals.append(edfio.EdfSignal(values - 15 * reference, EDF_RATE, label=label, physical_dimension="uV"))
    edfio.Edf(signals).write(sidecar.with_suffix(".edf"))


def _make_writable(root):
    for folder in [root, *root.rglob("*/")]:
        folder.chmod(0o755)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cohort", choices=["ds006392", "ds007445"])
    parser.add_argument("out", type=Path)
    parser.add_argument("subjects", nargs="*")
    parser.add_argument("--minutes", type=float)
    arguments = parser.parse_args()
    mirror = Path(os.environ["CAST_MIRROR"])
    length = {"seconds": round(60 * arguments.minutes)} if arguments.minutes else {}
    if arguments.cohort == "ds006392":
        ds006392(mirror, arguments.out, **length)
    else:
        ds007445(mirror, arguments.out, arguments.subjects, **length)


if __name__ == "__main__":
    main()
