"""Our steps against stock PyTorch's, and `wiener` against `bank`. CUDA is used where there is any."""

from functools import partial

import numpy as np
import pandas as pd
import torch

from cast import training
from cast.baselines.bank import Bank
from cast.baselines.wiener import Wiener
from cast.data.cohorts import load_patient, open_cohort
from cast.model import CAST
from cast.quick.optimiser import Optimiser, clip_predictions
from cast.quick.speed import backpropagate_in_parts, predict_in_parts, speed_up
from cast.study.fitting import calibrate
from cast.study.montage import arrange
from cast.study.protocols import Protocol
from cast.study.scaling import Scaling
from cast.trainers.recipes import RECIPES
from tests.benchmarks.measure import apart, median_seconds, peak_megabytes, row, seconds
from tests.stock import StockCAST, stock_step

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
REPEATS = 30 if DEVICE.type == "cuda" else 3


def _median_seconds(work, repeats):
    def finished():
        work()
        if DEVICE.type == "cuda":
            torch.cuda.synchronize()

    return median_seconds(finished, repeats)


def _step_and_inference(kind, recipe, scalp, ieeg):
    """`kind` is stock, plain (model.py as it is printed), float32 or bfloat16. The last two are what trainers run."""
    network = CAST(scalp.shape[1], ieeg.shape[1], recipe.config)
    if kind == "stock":
        network = StockCAST.like(network).to(DEVICE)
        optimiser = torch.optim.AdamW(network.parameters(), training.LEARNING_RATE)
        return network, partial(stock_step, network, optimiser, scalp, ieeg), partial(network, scalp)

    network.to(DEVICE)
    backpropagate = training.backpropagate
    infer = partial(network, scalp)
    if kind != "plain":
        speed_up(network)
        backpropagate = partial(backpropagate_in_parts, bfloat16=kind == "bfloat16")
        infer = partial(predict_in_parts, network, scalp, bfloat16=kind == "bfloat16")
    if recipe.trainer == "published":  # an epoch of one batch, with its augmentation
        optimiser = torch.optim.AdamW(network.parameters(), training.LEARNING_RATE, fused=True)
        return network, partial(training.train_epoch, network, optimiser, scalp, ieeg, len(scalp), backpropagate), infer

    optimiser = Optimiser(network, recipe.learning_rate, recipe.calibration_length)

    def step():
        network.zero_grad()
        with network.decoder.register_forward_hook(clip_predictions):
            backpropagate(network, scalp, ieeg)
        optimiser.step()

    return network, step, infer


def _measure(kind, recipe_name, n_contacts):
    """Seconds per step, seconds per inference, and the gigabytes that training adds."""
    torch.set_num_threads(1)  # as in every job of a study
    recipe = RECIPES[recipe_name]
    scalp = torch.randn(recipe.batch_size, 21, 400, device=DEVICE)
    ieeg = torch.randn(recipe.batch_size, n_contacts, 400, device=DEVICE)
    network, step, infer = _step_and_inference(kind, recipe, scalp, ieeg)

    before = peak_megabytes()
    step_seconds = _median_seconds(step, REPEATS)
    gigabytes = (peak_megabytes() - before) / 1e3
    if DEVICE.type == "cuda":
        gigabytes = torch.cuda.max_memory_allocated() / 1e9
    network.eval()
    with torch.no_grad():
        return step_seconds, _median_seconds(infer, REPEATS), gigabytes


def network():
    kinds = ["float32"]
    if torch.cuda.is_bf16_supported() if DEVICE.type == "cuda" else torch.cpu._is_avx512_bf16_supported():
        kinds.append("bfloat16")
    settings = [
        ("published", 64, [*kinds, "plain"]),
        ("published", 8, kinds[:1]),
        ("published", 160, kinds[:1]),
        ("standard", RECIPES["standard"].contacts_per_step, kinds),
    ]
    rows = []
    for recipe, n_contacts, our_kinds in settings:
        stock = apart(_measure, "stock", recipe, n_contacts)
        for kind in our_kinds:
            measured = apart(_measure, kind, recipe, n_contacts)
            step, inference, memory = np.divide(stock, measured)
            setting = {"settings": recipe, "contacts": n_contacts, "ours": f"{kind}, {DEVICE.type}"}
            times = {"stock step": f"{stock[0]:.3g} s", "our step": f"{measured[0]:.3g} s"}
            ratios = {"step": f"{step:.1f}×", "inference": f"{inference:.1f}×", "memory": f"{memory:.1f}×"}
            rows.append(setting | times | ratios)
    return {"network": pd.DataFrame(rows)}


def calibration():
    """Five minutes, with 21 scalp channels and 64 targets: 33 pairs and 31 contacts."""
    patient = load_patient(open_cohort("simulated", seed=1), "01")
    trials = np.arange(38)
    pairs = arrange(patient, Protocol(), trials)
    singles = arrange(patient, Protocol(targets="recorded"), trials)
    scalp = pairs.scalp[trials]
    targets = np.concatenate([pairs.targets, singles.targets], axis=1)[trials, :64]
    scaling = Scaling.learn(scalp, targets, Protocol())
    scaled = scaling.inputs(scalp), scaling.targets(targets)

    fits = [median_seconds(partial(model().fit, *scaled), 3) for model in (Bank, Wiener)]
    whole = [seconds(partial(calibrate, model(), scalp, targets, Protocol())) for model in (Bank, Wiener)]
    rows = [
        row("one fit: bank against wiener", *fits, "s"),
        row("calibration with selection and bands: bank against wiener", *whole, "s"),
    ]
    return {"calibration": pd.DataFrame(rows)}
