"""What a notebook and the claims work from: the result tables of one build."""

import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import pandas as pd

from cast import storage
from cast.data.patient import PAPERS
from cast.errors import CastError
from cast.report import style
from cast.report.migrations import migrate_tables
from cast.tables import check_unchanged, read_table

_RECIPE_WORDS = {
    "demo": "a small, briefly trained CAST",
    "standard": "CAST at full size and our quicker training",
    "published": "CAST trained as its authors do",
}
WHOLE = "whole model"  # among the ablations
_MEANS_COLUMNS = ["cohort", "person", "patient", "group", "protocol", "what", "minutes", "r", "r_late"]


@dataclass
class Results:
    build: dict  # what build.json holds
    tables: dict[str, pd.DataFrame]
    signals: storage.Arrays = field(default_factory=dict)
    names: dict = field(default_factory=dict)  # of the channels in `signals`
    in_book: bool = False  # whether the tables lie beside the page, to be linked

    def __post_init__(self) -> None:
        # One person's records in two cohorts are two patients, as the paper counts.
        for table in self.tables.values():
            if "subject" in table:
                table["patient"] = table.subject if len(self.cohorts) == 1 else table.cohort + " " + table.subject

    @property
    def recipe(self) -> str:
        return self.build["recipe"]

    @property
    def cohorts(self) -> list[str]:
        return list(self.build["cohorts"])

    @property
    def light_recipe(self) -> str:
        """That of the ablations, the lengths of calibration, the starts and the positive control."""
        return self.build.get("light_recipe", self.recipe)

    @property
    def switch_model(self) -> str:
        """The model on which the protocols' switches were flipped."""
        before_format_3 = "ridge" if self.recipe == "demo" else "cast"
        return self.build.get("switch_model", before_format_3)

    @property
    def authors_training(self) -> bool:
        """In format 1, even `published` had another loss and schedule than the authors'."""
        return self.recipe == "published" and not self.build["bfloat16"] and self.build["format_version"] > 1

    def has_whole(self, cohorts: Sequence[str]) -> bool:
        """Whether all of these were run on all of their patients, from files with the published checksums."""
        return all(name in self.cohorts and self.build["cohorts"][name]["whole"] for name in cohorts)

    def contacts(self, protocol: str = "strict", model: str = "cast") -> pd.DataFrame:
        """A row per target."""
        table = self.tables["contacts"]
        return table[(table.protocol == protocol) & (table.what == model)]

    def means(self, group: str, protocol: str = "strict") -> pd.DataFrame:
        """A row per patient and run. The columns `what` and `minutes` tell the runs of a group apart."""
        table = self.tables.get("means", pd.DataFrame(columns=_MEANS_COLUMNS))
        return table[(table.group == group) & (table.protocol == protocol)]

    def whole_model(self, protocol: str = "strict") -> pd.DataFrame:
        """A row per patient: the run that the ablations took something away from."""
        ablations = self.means("ablations", protocol)
        if WHOLE in set(ablations.what):
            return ablations[ablations.what == WHOLE]
        models = self.means("models", protocol)
        return models[models.what == "cast"]

    def ablations(self, protocol: str = "strict") -> dict[str, pd.DataFrame]:
        """For each, a row per patient."""
        return {name: rows for name, rows in self.runs("ablations", protocol).items() if name != WHOLE}

    def runs(self, group: str, protocol: str = "strict") -> dict[str, pd.DataFrame]:
        """The same, as a table for each `what`."""
        return {str(what): rows for what, rows in self.means(group, protocol).groupby("what", sort=False)}

    @property
    def data(self) -> str:
        """Which data this is, in words that go under every figure."""
        return " and ".join(describe(name, about["published"]) for name, about in self.build["cohorts"].items())

    @property
    def provenance(self) -> str:
        training = _RECIPE_WORDS.get(self.recipe, "CAST with changed settings")
        sentences = [f"Built on {self.data}, with {training} (the `{self.recipe}` recipe)."]
        if self.light_recipe != self.recipe:
            sentences.append(f"Ablations and lengths of calibration use the narrower `{self.light_recipe}` recipe.")
        if not any(name in PAPERS and about["published"] for name, about in self.build["cohorts"].items()):
            sentences.append("This is not the paper's data, so nothing here reproduces or refutes the paper.")
        if self.build["format_version"] == 1:
            flaw = "another loss" if self.recipe == "published" else "a teacher, and mostly copied `wiener`"
            sentences.append(f"These tables are from release 0.1, whose CAST had {flaw}.")
            sentences.append("It is not the CAST that these pages describe.")
        return " ".join(sentences)

    @property
    def banner(self) -> str:
        return style.paragraph(self.provenance, "cast-banner")

    def show(self, thing: "style.Shown", caption: str, table: str = "", ran: str = "") -> None:
        """A figure or table of these results. `table` names its source, and `ran` its recipe if not the build's."""
        style.show(thing, caption, f"{self.data}; {ran or f'`{self.recipe}` recipe'}", self.link(table))

    def link(self, table: str) -> str:
        return f"results/{table}.tsv" if table and self.in_book else ""

    def has_signals(self) -> bool:
        """Whether traces can be drawn. If not, the page says why."""
        if self.signals:
            return True
        style.text("This figure shows signals. The book was built from result tables alone, and those hold none.")
        return False


def describe(cohort: str, published: bool = True) -> str:
    made_here = {
        "simulated": "simulated patients",
        "rectified": "simulated patients with rectified targets added",
        "own": "the builder's own recordings",
    }
    if cohort in made_here:
        return made_here[cohort]
    words = cohort if published else f"files in the layout of {cohort} (not its published signals)"
    if cohort in ("ds006392", "ds007445") and published:
        words += " (real iEEG, of other people than the paper's)"
    if cohort == "eegmmidb":
        words += " (real scalp EEG, no intracranial channel)"
    return words


def read_build(folder: Path) -> dict:
    """The record of a `results` folder, whose tables are checked against it."""
    try:
        build = json.loads((folder / "build.json").read_text(encoding="utf-8"))
        number = build["format_version"]
    except (OSError, ValueError, KeyError) as error:
        raise CastError(f"{folder} has no readable build.json. Give the `results` folder of a built book.") from error
    storage.check_format(folder / "build.json", number)
    check_unchanged(folder, build, folder.glob("*.tsv"))
    return build


def read_results(folder: Path) -> Results:
    """What `compute_tables` left in a folder."""
    build = read_build(folder / "results")
    tables = {path.stem: read_table(path) for path in (folder / "results").glob("*.tsv")}
    results = Results(build, migrate_tables(tables, build["format_version"]))
    if (folder / "signals.safetensors").exists():
        results.signals, results.names = storage.load(folder / "signals.safetensors", "signals")
    return results


def load_results(
    chapter: str, cohort: str, recipe: str = "", subjects: object = "", seed: int = 0, folder: str = ""
) -> Results:
    """The tables of the built book in `folder` or, without one, those that this chapter needs, made now."""
    if folder:
        return replace(read_results(Path(folder)), in_book=True)
    from cast.report.compute import compute_tables  # the whole study; a page drawn from tables needs none of it
    from cast.report.options import Options

    chosen = str(subjects).split(",") if subjects else None  # papermill turns a lone label into a number
    with tempfile.TemporaryDirectory() as scratch:
        compute_tables(cohort.split(","), [chapter], Options(recipe or None, chosen, seed), Path(scratch))
        return read_results(Path(scratch))
