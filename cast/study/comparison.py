"""`cast.mean` and `cast.compare`: intervals over people, from the tables of `cast.loso`."""

from pathlib import Path
from typing import TypeAlias

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from cast.errors import CastError, check_choice, listing
from cast.study import run_folder, statistics
from cast.study.statistics import Estimate

Table: TypeAlias = pd.DataFrame | str | Path  # a table, or a folder that `cast loso` wrote
SPLIT_COLUMNS = ["n_calibration", "n_test", "split"]
SAME_SD = 1e-3  # relative. Processors round differently, but other recordings differ by far more


def mean(table: Table, column: str = "r") -> Estimate:
    """The mean over each person's targets and then over people, with its 95% interval."""
    return statistics.over_people(_by_target(table, column), column)


def compare(table: Table, other: Table, column: str = "r") -> Estimate:
    """`table` minus `other`, paired over people, with its 95% interval. Both must score the same test data."""
    first = _by_target(table, column)
    second = _by_target(other, column)
    unshared = first.index.symmetric_difference(second.index)
    if len(unshared):
        raise CastError(
            f"The targets differ: only one table has {_names(unshared)}. "
            "Run both on the same cohort, folds and protocol, or take the same rows of each."
        )
    second = second.loc[first.index]
    # Tables of format 1 have the counts, but no `split` or `sd`.
    for name in first.columns.intersection(second.columns).intersection(SPLIT_COLUMNS):
        if (first[name] != second[name]).any():
            raise CastError("The splits differ, so the two were tested on other data. Run both under one protocol.")
    if "sd" in first and "sd" in second and not np.allclose(first.sd, second.sd, rtol=SAME_SD, atol=0):
        raise CastError("The targets have the same names but other signals. Run both on the same cohort and seed.")
    return statistics.difference(first, second, column)


def _by_target(table: Table, column: str) -> pd.DataFrame:
    """Indexed by target, with a `person` column."""
    if isinstance(table, str | Path):
        _, table = run_folder.read(Path(table))
    if not isinstance(table, pd.DataFrame) or not {"subject", "contact"} <= set(table) or table.empty:
        raise CastError("Give a table from cast.loso with one row or more, or a folder that it wrote.")
    check_choice("column", column, [name for name in table if is_numeric_dtype(table[name])])
    # Read from a file without care, subject 01 becomes the number 1.
    person = table.subject.astype(str).str.replace(r"^0+(?=\d)", "", regex=True)
    table = table.assign(person=person).set_axis(person + " " + table.contact.astype(str))
    if table.index.has_duplicates:
        raise CastError(f"A table has {_names(table.index[table.index.duplicated()])} twice. Give one run in each.")
    return table


def _names(targets: pd.Index) -> str:
    return listing((f"patient {target}" for target in targets), 3)
