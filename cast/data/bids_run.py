"""Read one BIDS run, with scalp and contacts in two files or in one."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from cast.data import channel_table, questions
from cast.data.bids_layout import entities, nearest
from cast.data.described import Described
from cast.data.pairing import pair
from cast.data.patient import Session
from cast.data.proposal import Holds
from cast.errors import CastError, listing

Amend: TypeAlias = Callable[[Described], None] | None

_USUAL_FOLDER = {"scalp": "eeg", "contact": "ieeg"}


def roles_in(root: Path, path: Path, given: pd.DataFrame | None) -> set[str]:
    """Which sides a file may hold. `given` is the user's channel table."""
    channels_path = nearest(root, path, "channels.tsv")
    if channels_path and given is None:  # no need to open the signals
        return set(channel_table.roles(channel_table.read_rows(channels_path))) - {"neither"}
    file, _ = _describe(root, path, "both", given)
    if (file.channels["doubt"] != "").any():
        return set(_USUAL_FOLDER)
    return set(channel_table.roles(file.channels)) - {"neither"}


def files_with_role(roles: dict[Path, set[str]], role: str) -> list[Path]:
    """An iEEG file may hold a few scalp channels although the scalp has a file of its own."""
    candidates = [path for path in roles if role in roles[path]]
    return [path for path in candidates if path.parent.name == _USUAL_FOLDER[role]] or candidates


def read_run(root: Path, roles: dict[Path, set[str]], given: pd.DataFrame | None, amend: Amend = None) -> Session:
    """`roles` has the signal files of one run."""
    paths = {}
    for role in _USUAL_FOLDER:
        candidates = files_with_role(roles, role)
        if not candidates:
            return Session.empty(f"Skipped {listing(path.name for path in roles)}: its run has no {role} channels.")
        if len(candidates) > 1:
            names = listing(path.name for path in candidates)
            raise CastError(f"{names} all hold one run's {role} channels. Give each its own run.")
        paths[role] = candidates[0]

    if paths["scalp"] == paths["contact"]:
        scalp, lines = _describe(root, paths["scalp"], "both", given, amend)
        ieeg = scalp
    else:
        scalp, scalp_lines = _describe(root, paths["scalp"], "scalp", given, amend)
        ieeg, ieeg_lines = _describe(root, paths["contact"], "contact", given, amend)
        lines = scalp_lines + ieeg_lines
    pair_question = _ask(scalp, ieeg, entities(paths["contact"])["sub"])

    session = pair(scalp, ieeg)
    session.pair_question = pair_question
    unmatched = [] if given is None else channel_table.unmatched_names(given, lines)
    if unmatched:
        session.notes.append(f"The channel table lists {listing(unmatched)}, which a recording lacks.")
    return session


def _describe(
    root: Path, path: Path, holds: Holds, given: pd.DataFrame | None, amend: Amend = None
) -> tuple[Described, list[int]]:
    """The file, and the lines of `given` that name one of its channels."""
    file = Described.open(path, root)
    if amend:
        amend(file)
    lines = [] if given is None else file.take_rows(given, holds)
    if not file.has_table:
        file.propose_types(holds, settled=[])
    file.keep_only(holds)
    file.locate()
    return file, lines


def _ask(scalp: Described, ieeg: Described, subject: str) -> str:
    """Raise for a doubtful type. Doubtful pairs do not stop a protocol that takes none, so that error is returned."""
    tables = [scalp.channels] if ieeg is scalp else [scalp.channels, ieeg.channels]
    for table in tables:
        questions.mark_duplicates(table)
    has_doubtful_types = questions.is_in_doubt(tables)
    if ieeg.given_pairs is None:
        questions.mark_grids(ieeg.channels)
    if not questions.is_in_doubt(tables):
        return ""
    error = questions.question(tables, questions.usual_path(f"sub-{subject}"), subject)
    if has_doubtful_types:
        raise error
    return str(error)
