"""Where a table puts contacts. A position is reported only if it is in MNI space and inside a head."""

import re
from pathlib import Path

import numpy as np
import pandas as pd

from cast.data import tsv
from cast.data.anatomy import XYZ, region, scalp_distance
from cast.errors import CastError

_MILLIMETRES_PER_UNIT = {"mm": 1, "m": 1000, "cm": 10}
_MNI_SPACES = ("MNI", "ICBM", "IXI", "FSAVERAGE")  # how the names of templates aligned to MNI begin
_MARGIN = 15  # mm outside the template's scalp; heads differ, and grids are drawn on the surface
_MOST_OUTSIDE = 0.2  # of the contacts. With more, the space or the unit is not the stated one
_NEAREST_IMPLANT = 10  # mm from the origin. If all contacts are nearer, the numbers are in a larger unit
# Headers of a column of anatomical labels, in the order of preference.
_LABEL_COLUMNS = ["anatomicallocation", "region", "anat.*", ".*(destrieux|desikan|aparc|aseg|dkt|aal|atlas).*", "label"]


def is_mni(space: str) -> bool:
    return space.upper().startswith(_MNI_SPACES)


def read_places(cells: pd.DataFrame, path: Path) -> pd.DataFrame:
    """By line: name, x, y, z as written, region, group and dimension. Unknown text is empty."""
    places = pd.DataFrame({"name": tsv.text(cells, "name", path)})
    unnamed = places.index[places["name"] == ""]
    if len(unnamed):
        raise CastError(f"{path.name}, line {unnamed[0]}: the name is empty. Fill it in, or remove the line.")
    for axis in XYZ:
        places[axis] = tsv.numbers(cells, axis, path)
    is_placeholder = (places[XYZ] == 0).all(axis="columns") | places[XYZ].isna().any(axis="columns")
    places.loc[is_placeholder, XYZ] = np.nan
    places["region"] = [region(label) if label else "" for label in tsv.words(cells, _label_column(cells), path)]
    places["group"] = tsv.words(cells, "group", path)
    places["dimension"] = tsv.words(cells, "dimension", path)
    return places


def _label_column(cells: pd.DataFrame) -> str:
    """The first that holds words. An atlas's numbers often stand beside them."""
    for pattern in _LABEL_COLUMNS:
        for column in cells.columns:
            if re.fullmatch(pattern, column) and cells[column].str.contains("[A-Za-z]{2}").any():
                return column
    return "region"


def to_mni(xyz: pd.DataFrame, unit: str) -> pd.DataFrame:
    """MNI millimetres, or NaN. Some datasets state the wrong unit, and only one unit fits in a head."""
    n_given = xyz.notna().all(axis="columns").sum()
    stated = _MILLIMETRES_PER_UNIT.get(unit.lower())
    if stated is None or n_given == 0:
        return xyz * np.nan
    for scale in (stated, _MILLIMETRES_PER_UNIT["mm"], _MILLIMETRES_PER_UNIT["m"]):
        millimetres = xyz * scale
        is_inside = scalp_distance(millimetres.to_numpy()) > -_MARGIN
        reaches_out = millimetres.abs().max(axis=None) > _NEAREST_IMPLANT
        if reaches_out and is_inside.sum() >= (1 - _MOST_OUTSIDE) * n_given:
            millimetres.loc[~is_inside] = np.nan
            return millimetres
    return xyz * np.nan
