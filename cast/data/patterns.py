"""Find the channels that a user means by names and wildcards, as in `--scalp "Fp1,Fp2,C*"`."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from cast.data.channels import bare, scalp_name
from cast.data.labels import read_labels
from cast.data.signals import Signals
from cast.errors import CastError, listing

Names = str | Sequence[str] | None  # a list, or one string with commas


def split_names(names: Names) -> list[str]:
    if not names:
        return []
    if isinstance(names, str):
        names = names.split(",")
    return [name.strip() for name in names if name.strip()]


def has_wildcard(pattern: str) -> bool:
    return any(character in pattern for character in "*?[")


def matching(pattern: str, signals: Signals) -> list[int]:
    """Channels that a name or wildcard means: by their whole label if any has it, else by the bare one."""
    names = [label.name for label in read_labels(signals.labels)]
    strictest_first = [
        (pattern, signals.labels),
        (pattern, signals.raw.ch_names),  # MNE numbers repeated labels: C3-0, C3-1
        (bare(pattern), names),
        (scalp_name(pattern), [scalp_name(name) for name in names]),
    ]
    for wanted, labels in strictest_first:
        picks = [pick for pick, label in enumerate(labels) if fnmatchcase(label.upper(), wanted.upper())]
        if picks:
            return picks
    return []


def select(names: Names, signals: Signals) -> list[int]:
    """The channels that any of the names means, in the file's order. Every name must match something."""
    matches = {pattern: matching(pattern, signals) for pattern in split_names(names)}
    unmatched = [pattern for pattern, picks in matches.items() if not picks]
    if unmatched:
        raise CastError(
            f"No channel of {signals.name} matches {listing(unmatched)}. It has: {listing(signals.labels, most=40)}."
        )
    return sorted({pick for picks in matches.values() for pick in picks})
