"""Accuracy under `strict`, on seeds and people that nothing was tuned on. Intervals are paired, over patients.

Tuning used the simulator's seeds 100 and 101, and eegmmidb's S001 and S002.
"""

from dataclasses import replace

import numpy as np
import pandas as pd
from scipy import fft

from cast.data.cohorts import load_patient, open_cohort, simulate
from cast.data.preprocess import condition, cut
from cast.data.simulation.patient import N_SESSIONS, STEP, Simulation
from cast.models.recipes import RECIPES
from cast.report.statistics import bootstrap, mean_interval, rank_agreement, spell
from cast.study import metrics, splits
from cast.study.fold import Run
from cast.study.loso import Study, raise_failures
from cast.study.montage import arrange, derive
from cast.study.protocols import Protocol
from cast.units import TRIAL

SEEDS = (1, 2, 3)
DEMO, STANDARD = RECIPES["demo"], RECIPES["standard"]


def ceiling(simulation, patient):
    """Mean test r of the exact Wiener filter, from the true spectra, on the scalp without artefacts."""
    n, rate, clean = len(simulation.scalp_names), simulation.implant.rates[0], []
    average, truth = np.eye(n) - 1 / n, simulation.covariance
    weights = truth[:, n:, :n] @ average @ np.linalg.pinv(average @ truth[:, :n, :n] @ average, 1e-9, hermitian=True)
    for session in range(1, N_SESSIONS + 1):
        spectrum = fft.rfft(simulation.session(session)[0])[:, : round(len(truth) * STEP * simulation.seconds)]
        filtered = (weights @ spectrum.reshape(n, len(truth), -1).swapaxes(0, 1)).swapaxes(0, 1)
        signal = fft.irfft(filtered.reshape(len(filtered), -1), rate * simulation.seconds)
        clean.append(condition(cut(signal, 8 * rate), rate, [50], TRIAL))
    calibration, test = splits.split(len(patient.scalp), TRIAL, Protocol())
    montage = arrange(patient, Protocol(), calibration.trials)
    prediction = derive(np.concatenate(clean), list(patient.contacts.index), montage.table)
    return metrics.pearson(test.of(prediction), test.of(montage.targets)).mean()


def per_patient(cohort, runs):
    """A row per patient; columns (run, measure)."""
    tables = {}
    for name, result in zip(runs, Study(cohort).run_all([(run, None) for run in runs.values()]), strict=True):
        raise_failures(result.failures)
        table = result.table()
        means = table.groupby("subject")[["r", "r2", "coverage", "r_late", "seconds"]].mean()
        tables[name] = means.assign(rank=rank_agreement(table))
    return pd.concat(tables, axis=1)


def _models(data, table, names):
    measures = {"mean r": "r", "mean R²": "r2", "90% band covers": "coverage", "Spearman of expected r": "rank"}
    return [
        {"data": data, "model": name} | {what: spell(mean_interval(table[name, key])) for what, key in measures.items()}
        for name in names
    ]


def _ratio(table, top, bottom):
    return spell(bootstrap(lambda a, b: a / b, table[top, "r"], table[bottom, "r"]))


def linear():
    runs = {name: Run(name) for name in ("ridge", "bank", "wiener")}
    earless = {"no ears": Run("wiener", Protocol(ears="neither"))}
    tables = {}
    for artefacts in (True, False):
        parts = []
        for seed in SEEDS:
            cohort = simulate(seed=seed, artefacts=artefacts)
            parts.append(per_patient(cohort, runs | (earless if artefacts else {})))
            twins = {subject: Simulation(int(subject), seed, artefacts=False) for subject in cohort.subjects}
            parts[-1]["ceiling", "r"] = [ceiling(twin, load_patient(cohort, s)) for s, twin in twins.items()]
        tables["simulated" if artefacts else "simulated, no artefacts"] = pd.concat(parts)
    tables["eegmmidb"] = per_patient(open_cohort("eegmmidb"), runs)
    tables["eegmmidb, S003 to S005"] = tables["eegmmidb"].loc["03":]

    models, contrasts = [], []
    for data, table in tables.items():
        r = table.xs("r", axis=1, level=1)
        found = {"wiener / bank": _ratio(table, "wiener", "bank")}
        found["wiener − ridge, worst patient"] = f"{(r.wiener - r.ridge).min():.3f}"
        if "ceiling" in r:
            found["r of the exact ceiling"] = spell(mean_interval(r.ceiling))
            closed = bootstrap(lambda ours, bank, top: (ours - bank) / (top - bank), r.wiener, r.bank, r.ceiling)
            found["share of the gap from bank to the ceiling that wiener closes"] = spell(closed)
        if "no ears" in r:
            found["r that the ear electrodes add to wiener"] = spell(mean_interval(r.wiener - r["no ears"]))
        contrasts += [{"data": data, "measure": what, "value": value} for what, value in found.items()]
        models += _models(data, table, runs) if data in ("simulated", "eegmmidb") else []
    return {"linear": pd.DataFrame(models), "wiener": pd.DataFrame(contrasts)}


def transformer():
    rows = []
    for data, cohort in {"simulated": simulate(seed=SEEDS[0]), "eegmmidb": open_cohort("eegmmidb")}.items():
        runs = {"CAST, demo": Run("cast", recipe=DEMO), "CAST, standard": Run("cast", recipe=STANDARD)}
        table = per_patient(cohort, runs | {"ridge": Run("ridge")})
        rows += [row | {"r / ridge's": _ratio(table, row["model"], "ridge")} for row in _models(data, table, runs)]
    return {"transformer": pd.DataFrame(rows)}


def pretraining():
    """What five other patients add under `demo`, scored on the same late trials at every length."""
    recipes, lengths = {"pre-trained": DEMO, "from scratch": replace(DEMO, rounds=0)}, (1, 2, 5, 12)
    runs = {
        f"{name} {m}": Run("cast", Protocol(minutes=m), recipe) for name, recipe in recipes.items() for m in lengths
    }
    r, rows = per_patient(simulate(seed=SEEDS[0]), runs).xs("r_late", axis=1, level=1), []
    for m in lengths:
        gain = spell(mean_interval(r[f"pre-trained {m}"] - r[f"from scratch {m}"]))
        rows.append({"minutes": m} | {name: f"{r[f'{name} {m}'].mean():.3f}" for name in recipes} | {"gain": gain})
    return {"pretraining": pd.DataFrame(rows)}
