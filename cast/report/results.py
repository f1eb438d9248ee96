"""What a notebook works from: the result tables of one build."""

import json
import tempfile
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from cast import storage
from cast.data.patient import PAPERS
from cast.errors import CastError
from cast.report import style

_TEXT = dict.fromkeys(["subject", "contact", "region", "digest", "what"], str)


def read_build(folder: Path) -> dict:
    try:
        build = json.loads((folder / "build.json").read_text(encoding="utf-8"))
        number = build["format_version"]
    except (OSError, ValueError, KeyError) as error:
        raise CastError(f"{folder} has no readable build.json. Give the `results` folder of a built book.") from error
    storage.check_format(folder / "build.json", number)
    return build


class Results:
    def __init__(self, folder: Path) -> None:
        self.build = read_build(folder / "results")
        self.recipe, self.cohorts = self.build["recipe"], list(self.build["cohorts"])
        self.brief = self.recipe == "demo"
        self.tables = {path.stem: self._read(path) for path in (folder / "results").glob("*.tsv")}
        private = folder / "signals.safetensors"
        self.signals, self.names = storage.load(private, "signals") if private.exists() else ({}, {})

    def _read(self, path: Path) -> pd.DataFrame:
        table = pd.read_csv(path, sep="\t", dtype=_TEXT, na_values="n/a", keep_default_na=False)
        if "subject" in table:  # one person's records in two cohorts are two patients, as the paper counts
            table["patient"] = table.subject if len(self.cohorts) == 1 else table.cohort + " " + table.subject
        return table

    def contacts(self, protocol: str = "strict", model: str = "cast") -> pd.DataFrame:
        """A row per target."""
        table = self.tables["contacts"]
        return table[(table.protocol == protocol) & (table.what == model)]

    def means(self, group: str, protocol: str = "strict") -> dict[str, pd.DataFrame]:
        """For each run of a group, a row per patient."""
        table = self.tables.get("means", pd.DataFrame(columns=["group", "protocol", "what"]))
        return dict(iter(table[(table.group == group) & (table.protocol == protocol)].groupby("what", sort=False)))

    @property
    def data(self) -> str:
        """Which data this is, in words that go under every figure."""
        words = {"simulated": "simulated patients", "own": "the builder's own recordings"}
        for name, facts in self.build["cohorts"].items():
            checked = name if facts["published"] else f"files in the layout of {name} (not its published signals)"
            words.setdefault(
                name, checked + (" (real scalp EEG, no intracranial channel)" if name == "eegmmidb" else "")
            )
        return " and ".join(words[name] for name in self.cohorts)

    @property
    def banner(self) -> str:
        real = any(self.build["cohorts"].get(name, {}).get("published") for name in PAPERS)
        caveat = "" if real else " This is not the paper's data, so nothing here reproduces or refutes the paper."
        return style.paragraph(f"Built on {self.data}, with the `{self.recipe}` recipe.{caveat}", "cast-banner")

    def _repr_html_(self) -> str:
        return self.banner

    def show(self, thing: "style.Shown", caption: str) -> None:
        """A figure or table of these results."""
        style.show(thing, caption, f"{self.data}; `{self.recipe}` recipe")

    def has_signals(self, names: Iterable[str] = ("scalp",)) -> bool:
        """Whether traces can be drawn. If not, the page says why."""
        if not (found := all(name in self.signals for name in names)):
            style.say("This figure shows signals. The book was built from result tables alone, and those hold none.")
        return found


def load_results(
    chapter: str, cohort: str, recipe: str = "", subjects: object = "", seed: int = 0, folder: str = ""
) -> Results:
    """The tables that `cast book` left in `folder` or, without one, those that this chapter needs, made now."""
    if folder:
        return Results(Path(folder))
    from cast.report.tables import write_tables  # the whole study; a page drawn from tables needs none of it
    from cast.study.options import Options

    options = Options(recipe or None, str(subjects).split(",") if subjects else None, seed)
    with tempfile.TemporaryDirectory() as scratch:
        write_tables(cohort.split(","), [chapter], options, Path(scratch))
        return Results(Path(scratch))
