"""A few seconds of signal, for the figures that show traces."""

import numpy as np

from cast.storage import Arrays
from cast.study.study import Result, Study


def example_signals(study: Study, result: Result | None, labels: dict[str, str]) -> tuple[Arrays, dict]:
    """The first patient's first trial and, from CAST's `result`, reconstructions, spikes and seizures; with names."""
    patient = study.stored[study.cohort.subjects[0]].load()
    arrays = {"scalp": patient.scalp[0], "ieeg": patient.ieeg[0]}
    names: dict = {"scalp": patient.scalp_names, "ieeg": list(patient.contacts.index), "examples": {}}
    if result is None:
        return arrays, names

    folds = {subject: result.arrays(subject) for subject in result.folds}
    table = result.table()
    table["row"] = table.groupby("subject").cumcount()
    ranked = table.sort_values("r")
    for rank, place in {"best": -1, "median": len(ranked) // 2, "worst": 0}.items():
        target = ranked.iloc[place]
        own = folds[target.subject]
        arrays[f"{rank}.traces"] = np.array([own["prediction"][target.row], own["truth"][target.row]])
        arrays[f"{rank}.spectra"] = own["spectra"][:, target.row]
        arrays[f"{rank}.freqs"] = own["freqs"]
        names["examples"][rank] = {
            "subject": labels[target.subject],
            "contact": target.contact,
            "r": target.r,
            "half_width": target.half_width,
        }

    spikes = [_largest_spike(own["spikes"]) for own in folds.values() if "spikes" in own]
    if spikes:
        arrays["spikes"] = np.array(spikes)

    names["seizures"] = []
    for subject, own in folds.items():
        if "seizure" in own:
            target = table[table.subject == subject].iloc[own["seizure_row"][0]]
            arrays[f"seizure.{labels[subject]}"] = own["seizure"]
            names["seizures"].append({"subject": labels[subject], "contact": target.contact, "r": target.r_seizure})
    return arrays, names


def _largest_spike(spikes: np.ndarray) -> np.ndarray:
    """From (2, n_targets, n_times), predicted and recorded, to (2, n_times) at the target where it is largest."""
    _, recorded = spikes
    return spikes[:, np.abs(recorded).max(axis=1).argmax()]
