"""Which contacts make bipolar pairs: those that follow each other in a group, and are neighbours in space."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from cast.data.anatomy import XYZ
from cast.data.channel_table import roles
from cast.data.labels import Label, read_labels
from cast.data.proposal import UNSURE

LONGEST_SHAFT = 18  # contacts, on the longest depth electrodes that are sold
LONGEST_STRIP = 8  # contacts; more may be a grid
_ROW_END = 1.6  # times the usual step. A grid of three columns jumps 2.2 steps back to start its next row
_ELSEWHERE = 5  # times the usual step. A longer one leads to another shaft, unless it goes straight on
_LONGEST_SPACER = 15  # times the usual step. Some shafts have groups of contacts at 3.5 mm, with 30 mm between them
_STRAIGHT = 0.95  # the cosine of a bend of 18 degrees
_FEWEST_LOCATED = 0.5  # of a group's steps, for its positions to show its layout
_DIMENSION = re.compile(r"\[?\s*(\d+)\s*[x×*]\s*(\d+)\s*\]?", re.IGNORECASE)


@dataclass
class Layout:
    """All by pick. Bad contacts are included, as they still show where a row ends."""

    pairs: list[tuple[int, int]] = field(default_factory=list)
    bipolar: list[int] = field(default_factory=list)  # channels that are pairs already
    unclear: list[int] = field(default_factory=list)  # in a group whose layout cannot be told


def find_layout(table: pd.DataFrame) -> Layout:
    labels = read_labels(list(table["label"]))
    contacts = table[roles(table) == "contact"]
    layout = Layout(bipolar=[pick for pick in contacts.index if labels[pick].ends])
    for name, numbers in _groups(contacts.drop(layout.bipolar), labels):
        pairs = _pairs_in_group(name, numbers, contacts.loc[list(numbers)])
        if pairs is None:
            layout.unclear += list(numbers)
        else:
            layout.pairs += [pair for pair in pairs if labels[pair[0]].reference == labels[pair[1]].reference]
    layout.pairs.sort()
    return layout


def _groups(contacts: pd.DataFrame, labels: list[Label]) -> list[tuple[str, dict[int, int]]]:
    """Each group's name, and the number of each of its picks.

    A table's group may hold several stems, such as the rows GA and GB of one grid. Those are never joined.
    """
    groups: dict[tuple[str, str | None], dict[int, int]] = defaultdict(dict)
    for pick, given in contacts["group"].items():
        position = labels[pick].place
        if position:
            stem, number = position
            groups[given.upper(), stem][pick] = number
        elif given:  # without numbers, the order of the file has to do
            unnumbered = groups[given.upper(), None]
            unnumbered[pick] = len(unnumbered) + 1
    return [(given or stem or "", numbers) for (given, stem), numbers in groups.items()]


def _pairs_in_group(name: str, numbers: dict[int, int], rows: pd.DataFrame) -> list[tuple[int, int]] | None:
    """None if the group may be a grid, or several shafts, and nothing tells."""
    is_good = rows["status"] == "good"
    bad_first = sorted(numbers, key=lambda pick: is_good[pick])
    pick_by_number = {numbers[pick]: pick for pick in bad_first}  # of two with one number, the good one stays
    followed = [number for number in pick_by_number if number + 1 in pick_by_number]
    steps = [(pick_by_number[number], pick_by_number[number + 1]) for number in followed]

    located = rows[XYZ].dropna()
    measured = [step for step in steps if set(step) <= set(located.index)]
    is_located = len(measured) > 1 and len(measured) >= _FEWEST_LOCATED * len(steps)
    row_length = _row_length(rows["dimension"])
    may_be_a_grid = _may_be_a_grid(name, numbers, rows)
    if is_located:
        far_apart = _far_apart(measured, located, numbers)
        known = measured if may_be_a_grid else steps
        return [step for step in known if step not in far_apart]
    if row_length:
        # Some systems count from zero.
        first_number = min(1, *numbers.values())
        return [step for step in steps if (numbers[step[1]] - first_number) % row_length]
    if may_be_a_grid and is_good.sum() > 1:
        return None
    return steps


def _row_length(dimensions: pd.Series) -> int | None:
    """The second number of `3x8`, or the only row of `8x1`."""
    for text in dimensions:
        match = _DIMENSION.fullmatch(text)
        if match:
            n_rows, n_in_row = map(int, match.groups())
            return n_in_row if n_in_row > 1 else max(1, n_rows)
    return None


def _may_be_a_grid(name: str, numbers: dict[int, int], rows: pd.DataFrame) -> bool:
    if not name or (rows["dimension"] == UNSURE).any():  # bare numbers do not show where one shaft ends
        return True
    is_subdural = (rows["type"] == "ECOG").any() or "GRID" in name
    longest = LONGEST_STRIP if is_subdural else LONGEST_SHAFT
    span = max(numbers.values()) - min(numbers.values()) + 1
    is_named_by_table = (rows["group"] != "").all()  # then its numbers may go on from the group before
    return span > longest or (max(numbers.values()) > LONGEST_SHAFT and not is_named_by_table)


def _far_apart(steps: list[tuple[int, int]], xyz: pd.DataFrame, numbers: dict[int, int]) -> set[tuple[int, int]]:
    """The steps that jump. Only ratios of distances count, so any space and unit will do."""
    position = dict(zip(xyz.index, xyz.to_numpy(), strict=True))

    def distance(first: int, second: int) -> float:
        return float(np.linalg.norm(position[first] - position[second]))

    usual = np.median([distance(*step) for step in steps])
    in_order = sorted(position, key=numbers.__getitem__)
    jumps = set()
    for first, second in steps:
        length = distance(first, second)
        # A spacer on a shaft is a long step too, but it does not lead back beside earlier contacts.
        nearest_earlier = min(distance(pick, second) for pick in position if numbers[pick] < numbers[second])
        starts_a_row = length > _ROW_END * usual and length > _ROW_END * nearest_earlier
        ends = np.array([position[pick] for pick in (in_order[0], first, second, in_order[-1])])
        is_spacer = length < _LONGEST_SPACER * usual and _is_straight(ends)
        if starts_a_row or (length > _ELSEWHERE * usual and not is_spacer):
            jumps.add((first, second))
    return jumps


def _is_straight(points: np.ndarray) -> bool:
    """Whether the path through points (n, 3) keeps its direction. One that stands still has none."""
    legs = np.diff(points, axis=0)
    lengths = np.linalg.norm(legs, axis=1)
    return bool((np.vecdot(legs[:-1], legs[1:]) > _STRAIGHT * lengths[:-1] * lengths[1:]).all())
