"""CAST against the plain PyTorch version, at the published size. Both use CUDA where there is any."""

import time
from dataclasses import replace

import numpy as np
import pandas as pd
import torch

from cast.baselines.bank import Bank
from cast.baselines.ridge import Ridge
from cast.baselines.wiener import Wiener
from cast.data.cohorts import load_patient, simulate
from cast.models import training
from cast.models.network import CAST
from cast.models.recipes import RECIPES
from cast.models.start import align
from cast.models.transformer import HOP, Transformer
from cast.study import metrics
from cast.study.fitting import Scaling, calibrate
from cast.study.montage import arrange
from cast.study.protocols import Protocol
from cast.windows import in_windows
from tests.benchmarks.measure import apart, median_seconds, peak_megabytes, row, seconds
from tests.plain import PlainCAST, plain_step

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
PUBLISHED = RECIPES["published"]


def _finished(work):
    def run():
        work()
        if DEVICE.type == "cuda":
            torch.cuda.synchronize()

    return run


def _measure(plain, n_contacts, bfloat16):
    """Seconds per step and per inference on 16 windows, and the gigabytes that training adds."""
    recipe, network = replace(PUBLISHED, bfloat16=bfloat16), CAST(21, n_contacts)
    network = (PlainCAST.like(network) if plain else network).to(DEVICE)
    scalp, target = torch.randn(16, 21, 400, device=DEVICE), torch.randn(16, n_contacts, 400, device=DEVICE)
    optimisers = [torch.optim.AdamW(network.parameters(), 3e-4)] if plain else training.make_optimisers(network, recipe)

    def step():
        if plain:
            plain_step(network, optimisers[0], scalp, target)
        else:
            training.step(network, optimisers, (scalp, target, None), recipe)

    def infer():
        with torch.no_grad(), training.precision(recipe, DEVICE):
            network(scalp)

    before, repeats = peak_megabytes(), 30 if DEVICE.type == "cuda" else 3
    step_seconds = median_seconds(_finished(step), repeats)
    memory = torch.cuda.max_memory_allocated() / 1e9 if DEVICE.type == "cuda" else (peak_megabytes() - before) / 1e3
    network.eval()
    return step_seconds, median_seconds(_finished(infer), 2 * repeats), memory


def network():
    native = torch.cuda.is_bf16_supported() if DEVICE.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    rows = []
    for n_contacts in (8, 64, 256):
        baseline = apart(_measure, True, n_contacts, False)
        for name in ["float32", "bfloat16"] if native else ["float32"]:
            ours = apart(_measure, False, n_contacts, name == "bfloat16")
            measures = {"training step": "s", "inference": "s", "training memory": "GB"}
            for (what, unit), theirs, own in zip(measures.items(), baseline, ours, strict=True):
                rows.append(row(f"{what}, {n_contacts} contacts, {name}, {DEVICE.type}", theirs, own, unit))
    return {"network": pd.DataFrame(rows)}


def _patient():
    """5 minutes to calibrate and 3 to test, with 21 scalp channels and 64 targets: 33 pairs and 31 contacts."""
    patient, calibration = load_patient(simulate(seed=1), "01"), np.arange(38)
    pairs, singles = (arrange(patient, Protocol(targets=kind), calibration) for kind in ("bipolar", "recorded"))
    scalp, targets = pairs.scalp[:61], np.concatenate([pairs.targets, singles.targets], 1)[:61, :64]
    scaling = Scaling.learn(scalp[:38], targets[:38], Protocol())
    x, y = scaling.inputs(scalp), scaling.targets(targets)
    return pairs.rows, (x[:38], y[:38]), (x[39:], y[39:])


def _plain_time_to(goal, x, y, score, patience):
    """The published settings from the time-aligned start. The looks at r are not timed."""
    torch.manual_seed(0)
    plain = PlainCAST.like(align(CAST(x.shape[1], y.shape[1]))).to(DEVICE)
    optimiser = torch.optim.AdamW(plain.parameters(), PUBLISHED.rate, weight_decay=0.01)
    windows = (torch.from_numpy(a).to(DEVICE).unfold(2, 400, 200).transpose(1, 2).flatten(0, 1) for a in (x, y))
    batches, spent = training.published_batches(*windows, PUBLISHED), 0

    @torch.no_grad()
    def forward(scalp):
        return torch.cat([plain.eval()(part) for part in torch.from_numpy(scalp).to(DEVICE).split(8)]).cpu().numpy()

    while spent < patience:
        spent += sum(
            seconds(_finished(lambda: plain_step(plain.train(), optimiser, *next(batches)[:2]))) for _ in range(10)
        )
        if score(lambda scalp: in_windows(forward, scalp, 400, HOP)) >= goal:
            return spent, True
    return spent, False


def calibration():
    rows, (x, y), (test_x, test_y) = _patient()

    def score(predict):
        return metrics.pearson(predict(test_x), test_y).mean()

    goal = 0.7 * score(Ridge().fit(x, y).predict)
    for steps in range(
        20, 400, 10
    ):  # each a run of its own, teacher included, since the schedule depends on the length
        began = time.perf_counter()
        model = Transformer(RECIPES["standard"], rows, 23, device=str(DEVICE))
        model.recipe = replace(model.recipe, warm_up=steps)
        model.warm_up(x, y)
        ours = time.perf_counter() - began
        if score(model.predict) >= goal:
            break
    else:
        raise RuntimeError("Our recipe did not get there.")
    fits = [median_seconds(lambda m=m: m().fit(x, y), 3) for m in (Bank, Wiener)]
    whole = [seconds(lambda m=m: calibrate(m(), x, y, Protocol())) for m in (Bank, Wiener)]
    plain, arrived = _plain_time_to(goal, x, y, score, patience=25 * ours)
    race = row("CAST to 0.7 of ridge's r: plain against standard", plain, ours, "s")
    if not arrived:
        race |= {"baseline": f"not there after {race['baseline']}", "ratio": f"over {race['ratio']}"}
    table = [
        race,
        row("one fit: bank against wiener", *fits, "s"),
        row("calibration with selection and bands: bank against wiener", *whole, "s"),
    ]
    return {"calibration": pd.DataFrame(table)}
