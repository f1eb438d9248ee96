"""Accuracy under `strict`, on seeds and people that nothing was tuned on. Intervals are paired, over people.

Tuning used the simulator's seeds 100 and 101, and eegmmidb's S001 and S002.
"""

import numpy as np
import pandas as pd
from scipy import fft

from cast.data.cohorts import load_patient, open_cohort, simulated_cohort
from cast.data.preprocess import condition, cut
from cast.data.simulation import rectified
from cast.data.simulation.export import MAINS, Settings
from cast.data.simulation.patient import N_SESSIONS, STEP, Simulation
from cast.study import metrics, splits
from cast.study.loso import loso_many
from cast.study.montage import arrange, derive
from cast.study.protocols import Protocol
from cast.study.runs import LINEAR
from cast.study.statistics import mean_interval, ratio_interval
from cast.units import SFREQ, TRIAL

SEEDS = (1, 2, 3)
SPARSE_PATIENT = "02"  # the simulated one with eight scalp channels
MEASURES = {"mean r": "r", "mean R²": "r2", "90% band covers": "coverage", "Spearman of expected r": "rank"}


def ceiling(simulation, patient):
    """Mean test r of the exact Wiener filter, from the true spectra, on the scalp without artefacts."""
    n_scalp = len(simulation.scalp_names)
    rate, _ = simulation.implant.rates
    average = np.eye(n_scalp) - 1 / n_scalp
    truth = simulation.covariance
    scalp_spectra = average @ truth[:, :n_scalp, :n_scalp] @ average
    weights = truth[:, n_scalp:, :n_scalp] @ average @ np.linalg.pinv(scalp_spectra, 1e-9, hermitian=True)

    sessions = []
    for session in range(1, N_SESSIONS + 1):
        scalp, _, _ = simulation.session(session)
        spectrum = fft.rfft(scalp)[:, : round(len(truth) * STEP * simulation.seconds)]
        by_step = spectrum.reshape(n_scalp, len(truth), -1).swapaxes(0, 1)
        filtered = (weights @ by_step).swapaxes(0, 1)
        contacts = fft.irfft(filtered.reshape(len(filtered), -1), rate * simulation.seconds)
        sessions.append(condition(cut(contacts, TRIAL // SFREQ * rate), rate, [MAINS], TRIAL))

    calibration, test = splits.split(len(patient.scalp), TRIAL, Protocol())
    montage = arrange(patient, Protocol(), calibration.trials)
    prediction = derive(np.concatenate(sessions), list(patient.contacts.index), montage.table)
    return metrics.pearson(test.of(prediction), test.of(montage.targets)).mean()


def contact_tables(cohort, runs, folds=None):
    results = loso_many(cohort, [run | {"folds": folds} for run in runs.values()])
    for result in results:
        result.check()
    return {name: result.table() for name, result in zip(runs, results, strict=True)}


def per_patient(cohort, runs):
    """A row per patient; columns (run, measure)."""
    tables = {}
    for name, table in contact_tables(cohort, runs).items():
        patients = table.reindex(columns=["subject", "r", "r2", "r_late", "coverage", "expected_r"]).groupby("subject")
        ranks = patients.apply(lambda own: own.expected_r.corr(own.r, "spearman"))
        tables[name] = patients.mean().assign(rank=ranks)
    return pd.concat(tables, axis=1)


def _scores(data, table, model):
    return {"data": data, "model": model} | {what: mean_interval(table[model, key]) for what, key in MEASURES.items()}


def _simulated_with_ceiling(runs, artefacts):
    parts = []
    for seed in SEEDS:
        cohort = simulated_cohort(None, Settings(seed, artefacts=artefacts))
        table = per_patient(cohort, runs)
        for subject in cohort.subjects:
            clean_twin = Simulation(int(subject), seed, artefacts=False)
            table.loc[subject, ("ceiling", "r")] = ceiling(clean_twin, load_patient(cohort, subject))
        parts.append(table)
    return pd.concat(parts, ignore_index=True)


def linear():
    runs = {name: {"model": name} for name in LINEAR}
    earless = {"no ears": {"model": "wiener", "protocol": Protocol(ears="neither")}}
    tables = {
        "simulated": _simulated_with_ceiling(runs | earless, artefacts=True),
        "simulated, no artefacts": _simulated_with_ceiling(runs, artefacts=False),
        "eegmmidb": per_patient(open_cohort("eegmmidb"), runs),
    }
    tables["eegmmidb, S003 to S005"] = tables["eegmmidb"].loc["03":]

    contrasts = []
    for data, table in tables.items():
        r = table.xs("r", axis=1, level=1)
        found = {"wiener / bank": ratio_interval(r.wiener, r.bank)}
        found["wiener − ridge, worst patient"] = f"{(r.wiener - r.ridge).min():.3f}"
        if "ceiling" in r:
            found["r of the exact ceiling"] = mean_interval(r.ceiling)
            closed = ratio_interval(r.wiener - r.bank, r.ceiling - r.bank)
            found["share of the gap from bank to the ceiling that wiener closes"] = closed
        if "no ears" in r:
            found["r that the ear electrodes add to wiener"] = mean_interval(r.wiener - r["no ears"])
        contrasts += [{"data": data, "measure": what, "value": value} for what, value in found.items()]
    scores = [_scores(data, tables[data], model) for data in ("simulated", "eegmmidb") for model in runs]
    return {"linear": pd.DataFrame(scores), "wiener": pd.DataFrame(contrasts)}


def transformer():
    """Without the warm-ups, on which no r depends."""
    recipes = {name: {"recipe": name, "select": False} for name in ("demo", "standard")}
    runs = recipes | {name: {"model": name} for name in ("ridge", "bank")}
    tables = {
        "simulated": per_patient(open_cohort("simulated", seed=SEEDS[0]), runs),
        "eegmmidb": per_patient(open_cohort("eegmmidb"), runs),
    }
    tables["eegmmidb, S003 to S005"] = tables["eegmmidb"].loc["03":]
    rows = []
    for data, table in tables.items():
        for recipe in recipes:
            r = table[recipe, "r"]
            row = {"data": data, "recipe": recipe, "mean r": mean_interval(r)}
            row["mean R²"] = mean_interval(table[recipe, "r2"])
            row |= {f"r / {name}'s": ratio_interval(r, table[name, "r"]) for name in ("ridge", "bank")}
            rows.append(row)
    return {"transformer": pd.DataFrame(rows)}


def control():
    """One network for all of a patient's targets: the usual ones, and the rectified ones."""
    runs = {f"CAST, {name}": {"recipe": name, "select": False} for name in ("demo", "standard")}
    runs |= {name: {"model": name} for name in LINEAR}
    rows = []
    for name, table in contact_tables(open_cohort("rectified", seed=SEEDS[0]), runs, [SPARSE_PATIENT]).items():
        is_rectified = table.contact.str.startswith(rectified.SHAFT)
        means = {"rectified targets": table.r[is_rectified].mean(), "usual targets": table.r[~is_rectified].mean()}
        rows.append({"model": name} | {what: f"{mean:z.3f}" for what, mean in means.items()})
    return {"control": pd.DataFrame(rows)}
