"""Settle the channel tables of a user's files from --channels, --scalp, --contacts and --bad, or from the labels."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from cast.data import channel_table, questions
from cast.data.channel_table import roles, set_type
from cast.data.described import Described
from cast.data.labels import read_labels
from cast.data.patterns import Names, has_wildcard, matching, select, split_names
from cast.data.proposal import CONTACT, NEITHER, SCALP, SCALP_OR_CONTACT, Holds, Proposed, propose, stated_type
from cast.data.screening import FEWEST_CHANNELS
from cast.errors import CastError, listing


@dataclass(frozen=True)
class Choices:
    rows: pd.DataFrame | None = None  # of --channels
    scalp: Names = None
    contacts: Names = None
    bad: Names = None
    needs_pairs: bool = True


def settle(recordings: list[tuple[Described, Described]], choices: Choices, proposal: Path) -> None:
    """Fill in each recording's tables, or raise. With doubt left, the proposed table is written to `proposal`."""
    for tables in fill_in(recordings, choices):
        if questions.is_in_doubt(tables):
            raise questions.question(tables, proposal)
    for scalp, ieeg in recordings:
        _refuse_missing_side(scalp, ieeg)


def fill_in(recordings: list[tuple[Described, Described]], choices: Choices) -> list[list[pd.DataFrame]]:
    """The tables of each recording, with their doubtful rows marked. A recording is a scalp file and an iEEG file."""
    files = [file for recording in recordings for file, _ in _sides(*recording)]
    if choices.rows is not None:
        lines = []
        for recording in recordings:
            for file, holds in _sides(*recording):
                lines += file.take_rows(choices.rows, holds)
        channel_table.refuse_unmatched(choices.rows, lines, " or ".join(file.signals.name for file in files))
    _mark_bad(files, choices.bad)

    for recording in recordings:
        for file, holds in _sides(*recording):
            _assign(file, holds, choices)
            file.keep_only(holds)
            file.locate()
            questions.mark_duplicates(file.channels)
            if choices.needs_pairs:
                questions.mark_grids(file.channels)
    return [[file.channels for file, _ in _sides(*recording)] for recording in recordings]


def _sides(scalp: Described, ieeg: Described) -> list[tuple[Described, Holds]]:
    if ieeg is scalp:
        return [(scalp, "both")]
    return [(scalp, "scalp"), (ieeg, "contact")]


def _mark_bad(files: list[Described], bad: Names) -> None:
    for pattern in split_names(bad):
        matches = [matching(pattern, file.signals) for file in files]
        if not any(matches):
            raise CastError(f"No channel matches {pattern}, given as bad. Check its spelling.")
        for file, picks in zip(files, matches, strict=True):
            channel_table.mark_bad(file.channels, picks, "given as bad")


def _assign(file: Described, holds: Holds, choices: Choices) -> None:
    """A side that the user names is exactly those channels. The other comes from a table, or from the labels."""
    table = file.channels
    scalp = select(choices.scalp, file.signals) if holds != "contact" else []
    contacts = select(choices.contacts, file.signals) if holds != "scalp" else []
    both = sorted(set(scalp) & set(contacts))
    if both:
        raise CastError(
            f"--scalp and --contacts both match {listing(table['name'][both])}. Give labels that tell them apart."
        )
    if scalp:
        _refuse_intracranial(file, scalp)
        scalp = _check_wildcards(file, holds, scalp, choices.scalp)
    if not file.has_table:
        file.propose_types(holds, settled=scalp + contacts)

    is_scalp_or_contact = table["doubt"] == SCALP_OR_CONTACT.doubt
    is_settled = pd.Series(False, table.index)
    if scalp:
        is_settled |= roles(table) == "scalp"
        is_settled |= is_scalp_or_contact & (bool(contacts) or holds == "scalp")
    if contacts:
        is_settled |= roles(table) == "contact"
        is_settled |= (table["doubt"] != "") & (~is_scalp_or_contact | (holds == "contact"))
    contact_types = [_contact_type(file, pick) for pick in contacts]
    set_type(table, is_settled, NEITHER)
    set_type(table, scalp, SCALP)
    for pick, kind in zip(contacts, contact_types, strict=True):
        set_type(table, [pick], Proposed(kind))
    if holds == "both" and not scalp and not file.has_table:
        set_type(table, _next_to_contacts(table, contacts), SCALP_OR_CONTACT)


def _stated_type(file: Described, pick: int) -> str:
    """By the table if there is one, or else by the file."""
    return file.channels.at[pick, "type"] or stated_type(file.signals.labels[pick], file.signals.types[pick]) or ""


def _contact_type(file: Described, pick: int) -> str:
    stated = _stated_type(file, pick)
    return stated if channel_table.ROLE_BY_TYPE.get(stated) == "contact" else CONTACT.type


def _refuse_intracranial(file: Described, scalp: list[int]) -> None:
    marked = [pick for pick in scalp if channel_table.ROLE_BY_TYPE.get(_stated_type(file, pick)) == "contact"]
    if marked:
        names = listing(file.channels["name"][marked])
        raise CastError(f"--scalp matches {names}, which {file.signals.name} marks as intracranial. Leave them out.")


def _check_wildcards(file: Described, holds: Holds, scalp: list[int], patterns: Names) -> list[int]:
    """`T*` is meant for T7 and T8. The shaft TB1 to TB8 among its matches is refused, and TRIG is dropped."""
    signals = file.signals
    labels = read_labels(signals.labels)
    in_full = select([name for name in split_names(patterns) if not has_wildcard(name)], signals)
    caught = [pick for pick in scalp if pick not in in_full]
    if not any(labels[pick].electrode for pick in caught):
        return scalp  # a cap with names of its own, such as E1 to E128
    proposed = propose([signals.labels[pick] for pick in caught], ["eeg"] * len(caught), holds)
    suspects = [pick for pick, kind in zip(caught, proposed, strict=True) if kind not in (SCALP, NEITHER)]
    if suspects:
        names = listing(signals.labels[pick] for pick in suspects)
        raise CastError(f"A wildcard in --scalp matches {names}. If those are no shaft, name them in full.")
    return [pick for pick in scalp if pick in in_full or labels[pick].electrode]


def _next_to_contacts(table: pd.DataFrame, contacts: list[int]) -> list[int]:
    """The scalp channels that would carry a shaft on: A2 is no ear if the contacts A3 to A8 were named without it."""
    labels = read_labels(list(table["label"]))
    occupied = {labels[pick].place for pick in contacts}
    picks = []
    for pick in table.index[roles(table) == "scalp"]:
        position = labels[pick].place
        if position is None or position in occupied:  # a shaft that has its own A2 does not need this one
            continue
        stem, number = position
        if (stem, number - 1) in occupied or (stem, number + 1) in occupied:
            picks.append(pick)
    return picks


def _refuse_missing_side(scalp: Described, ieeg: Described) -> None:
    if (roles(scalp.channels) == "scalp").sum() < FEWEST_CHANNELS["scalp"]:
        has_pairs = any(label.ends for label in read_labels(scalp.signals.labels))
        remedy = "Export a bipolar scalp against one reference, or name" if has_pairs else "Name"
        raise CastError(
            f"{scalp.signals.name} has under two scalp electrodes. {remedy} them with --scalp or --channels."
        )
    if not (roles(ieeg.channels) == "contact").any():
        raise CastError(
            f"{ieeg.signals.name} has no channel named like a contact. Give the iEEG file too, or name the contacts "
            "with --contacts or --channels."
        )
