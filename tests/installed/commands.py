"""The main commands, run as a user would: from an installed package, in a folder outside the checkout."""

import os
import shutil
import subprocess

from tools.install import ROOT, program

SUBJECTS = "02,04"
TINY_NETWORK = {"width": 32, "heads": 2, "feedforward": 32, "encoder_layers": 1, "decoder_layers": 1}
TINY_CAST = TINY_NETWORK | {"visit_length": 2, "warm_up_length": 2, "calibration_length": 4}
CHEAP_CHAPTER = "compose_losses"
STATISTICS_CHAPTER = "test_depth_gradient"  # which draws a brain, and fits a mixed model

IMPORT_EVERYTHING = """
import importlib, pathlib, pkgutil, sys, cast
assert pathlib.Path(cast.__file__).resolve().is_relative_to(pathlib.Path(sys.prefix).resolve()), cast.__file__
for module in pkgutil.walk_packages(cast.__path__, "cast."):
    if module.name != "cast.__main__":
        importlib.import_module(module.name)
"""
ON_A_CLUSTER = """
import cast, distributed
with distributed.LocalCluster(n_workers=1, processes=False, dashboard_address=None) as cluster:
    assert len(cast.loso("simulated", "bank", subjects="02", scheduler=cluster.scheduler_address))
"""


class User:
    """Someone with the package in `environment`, who works in `folder` and has their cache in `home`."""

    def __init__(self, environment, folder, home):
        self.environment = environment
        self.folder = folder
        self.home = home
        self.variables = os.environ | {"CAST_HOME": str(home)}
        self.variables.pop("PYTHONPATH", None)
        folder.mkdir()

    def _run(self, name, *arguments):
        command = [program(self.environment, name), *arguments]
        subprocess.run(command, cwd=self.folder, env=self.variables, check=True)

    def cast(self, *arguments, makes=None):
        print("$ cast", *arguments, flush=True)
        self._run("cast", *arguments)
        if makes and not (self.folder / makes).is_file():
            raise FileNotFoundError(f"cast {arguments[0]} did not write {makes}.")

    def imports_everything(self):
        self._run("python", "-c", IMPORT_EVERYTHING)

    def calibrates_and_reconstructs(self):
        self.cast("fetch", "simulated", "--subjects", "02")
        scalp, later_scalp, *_ = sorted(self.home.rglob("sub-02_*_eeg.edf"))
        ieeg, *_ = sorted(self.home.rglob("sub-02_*_ieeg.edf"))
        self.cast("calibrate", scalp, ieeg, "--out", "model.safetensors", makes="model.html")
        for out in ("virtual_ieeg.fif", "virtual_ieeg.edf"):
            self.cast("reconstruct", "model.safetensors", later_scalp, "--out", out, makes=out)

    def scores_models(self):
        loso = ["loso", "simulated", "--subjects", SUBJECTS]
        self.cast(*loso, "--model", "ridge", "--out", "ridge", makes="ridge/contacts.tsv")
        settings = [f"--set={name}={value}" for name, value in TINY_CAST.items()]
        self.cast(*loso, *settings, "--folds", "02", "--out", "cast", makes="cast/contacts.tsv")
        self._run("python", "-c", ON_A_CLUSTER)

    def builds_a_chapter(self):
        self.cast("book", "--subjects", "02", "--chapters", CHEAP_CHAPTER, "--out", "book", makes="book/index.html")

    def builds_from_tables(self):
        shutil.copytree(ROOT / "tests/format_1/results", self.folder / "results")
        options = ["--results", "results", "--chapters", STATISTICS_CHAPTER]
        self.cast("book", *options, "--out", "redrawn", makes=f"redrawn/{STATISTICS_CHAPTER}.html")

    def builds_the_whole_book(self):
        self.cast("book", "--out", "whole", makes="whole/claims.json")
