"""Read a file's labels together, since a dash can mean three things and only the other labels tell which.

LH1-LH2, LH2-LH3     pairs that are bipolar already; so are LH1-2, LH2-3
LH1-G2, LH2-G2       contacts against a common reference
RAF1-1, RAF1-2       the first two contacts of the shaft RAF1
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from cast.data.channels import bare, electrode, place

_COMMON = 3  # labels that end alike make that ending a reference; in a chain of pairs, two can
_SHORTEST_CUT_STEM = 3  # letters of a shaft's name that show a pair whose second half was cut off


@dataclass(frozen=True)
class Label:
    name: str  # without a prefix or a reference. A pair keeps both of its ends
    ends: tuple[str, ...] = ()  # of a pair
    reference: str = ""  # if the label names another channel as that

    @property
    def electrode(self) -> str | None:
        return None if self.ends else electrode(self.name)

    @property
    def place(self) -> tuple[str, int] | None:
        """Stem and number; for a pair, those of its first end."""
        return place(self.ends[0] if self.ends else self.name)


def read_labels(labels: Sequence[str]) -> list[Label]:
    return list(_read_labels(tuple(labels)))


@lru_cache(maxsize=16)  # each step that looks at a file asks again
def _read_labels(labels: tuple[str, ...]) -> list[Label]:
    names = [bare(label) for label in labels]
    halves = [_halves(name) for name in names]
    firsts = Counter(pair[0].upper() for pair in set(halves) if pair)
    seconds = Counter(pair[1].upper() for pair in set(halves) if pair)

    read = []
    for name, pair in zip(names, halves, strict=True):
        if pair is None:
            read.append(Label(name))
            continue
        first, second = pair
        if second.isdecimal():
            read.append(_with_number_after_dash(name, first, second, firsts[first.upper()]))
        elif _is_reference(first, second, seconds[second.upper()]):
            read.append(Label(first, reference=second.upper()))
        else:
            read.append(Label(name, ends=pair))
    return _without_mixed_scalp_references(read, names)


def _halves(name: str) -> tuple[str, str] | None:
    """The two sides of a dash that follows a channel's name, as in `LH1-LH2` but not in `LH-1` or `L-Hip1`."""
    splits = []
    for dash in re.finditer(r"\s*-\s*", name):
        first = name[: dash.start()]
        second = bare(name[dash.end() :])
        if second and (first[-1:].isdecimal() or electrode(first)):
            splits.append((first, second))
    on_one_shaft = [(first, second) for first, second in splits if _stem(first) == _stem(second)]
    if on_one_shaft:
        return on_one_shaft[0]
    return splits[-1] if splits else None


def _stem(name: str) -> str:
    position = place(name)
    return position[0] if position else name.upper()


def _with_number_after_dash(name: str, first: str, number: str, n_with_first: int) -> Label:
    """In a chain of pairs every first half is different. On a shaft they are all the same."""
    position = place(first)
    if n_with_first > 1 or position is None or position[1] == int(number):
        return Label(name)
    return Label(name, ends=(first, position[0] + number))


def _is_reference(first: str, second: str, n_with_second: int) -> bool:
    stem = _stem(first)
    is_cut_pair = len(second) >= _SHORTEST_CUT_STEM and stem.startswith(second.upper())
    if is_cut_pair:
        return False
    if n_with_second >= _COMMON:
        return True
    if _stem(second) == stem:
        return False
    if electrode(first):
        return electrode(second) is None
    # A contact against a scalp electrode, a word, or something that another contact has too, is no local pair.
    return electrode(second) is not None or place(second) is None or n_with_second > 1


def _without_mixed_scalp_references(labels: list[Label], names: list[str]) -> list[Label]:
    """F3-A1 beside F4-A2 is a montage, and not F3 and F4 against one reference."""
    is_against_electrode = [bool(label.electrode and electrode(label.reference)) for label in labels]
    references = {label.reference for label, against in zip(labels, is_against_electrode, strict=True) if against}
    if len(references) < 2:
        return labels
    return [
        Label(name, ends=(label.name, label.reference)) if against else label
        for label, name, against in zip(labels, names, is_against_electrode, strict=True)
    ]
