"""Result tables of earlier formats, as today's."""

import numpy as np
import pandas as pd


def migrate_tables(tables: dict[str, pd.DataFrame], format_version: int) -> dict[str, pd.DataFrame]:
    if format_version == 1 and "means" in tables:
        return tables | {"means": _minutes_as_a_column(tables["means"])}
    return tables


def migrate_chapters(chapters: list[str], format_version: int) -> list[str]:
    """The chapters whose runs a build holds."""
    if format_version == 1 and "build_architecture" in chapters:  # which then compared the two starts
        return [*chapters, "train_quickly"]
    return chapters


def _minutes_as_a_column(means: pd.DataFrame) -> pd.DataFrame:
    """Format 1 had the length in `what`: as in "ridge 5" in the group `lengths`, and as "2" for CAST in `enough`."""
    means = means.assign(minutes=np.nan)
    enough = means.group == "enough"
    means.loc[enough, "what"] = "cast " + means.what[enough]
    means.loc[enough, "group"] = "lengths"

    lengths = means.group == "lengths"
    parts = means.what[lengths].str.extract(r"(?P<model>.+) (?P<minutes>\d+)")
    means.loc[lengths, "what"] = parts.model
    means.loc[lengths, "minutes"] = parts.minutes.astype(float)
    # Under `strict`, both groups may hold the very same run.
    return means.drop_duplicates(["cohort", "subject", "group", "protocol", "what", "minutes"])
