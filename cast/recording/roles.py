"""Decide which channels are scalp, which are contacts, and which are neither.

A contact that slips into the input fakes a fine result. So where a name could be either, this stops and asks.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from fnmatch import fnmatchcase

from cast.data.channels import bare, electrode, is_bipolar, place, scalp_name
from cast.data.signals import Signals
from cast.errors import CastError, listing

Names = str | Sequence[str] | None
_INTRACRANIAL = ("seeg", "ecog", "dbs")
_AUXILIARY = re.compile(
    r"(?!ECOG)[LR]?[ _-]?(E[CK]G|EMG|EOG|EDF|DC|TRIG|STI(M|\b|\d)|STATUS|EVENT|MARK|MKR|PHOTIC|RESP|SP?O2|SAO2|OSAT|"
    r"PULSE|PLETH|CHIN|THOR|ABD|FLOW|AUX|MISC|EXG|BIP|REF|GND|CO2|ETCO2|DEL[DG]|\$)|(X|PG|SP|BP|BN|LOC|ROC)[ _]?\d?$",
    re.I,
)
# Runs of numbers that a scalp montage really has. Any other three in a row may be a shaft.
_SCALP_RUNS = (
    {"T3", "T4", "T5", "T6"},
    {f"{row}{n}" for row in ("F", "FT", "T", "TP", "P", "PO") for n in (7, 8, 9, 10)},
)


def split_names(names: Names) -> list[str]:
    return [name.strip() for name in (names.split(",") if isinstance(names, str) else names or []) if name.strip()]


def matching(pattern: str, signals: Signals) -> list[int]:
    """Channels that a name or wildcard means: by their whole label if any has it, else by the bare one."""
    spellings = [
        (pattern, signals.labels),
        (pattern, signals.raw.ch_names),  # MNE numbers repeated labels: C3-0, C3-1
        (bare(pattern), [bare(label) for label in signals.labels]),
        (scalp_name(pattern), [scalp_name(label) for label in signals.labels]),
    ]
    for wanted, labels in spellings:
        if found := [i for i, label in enumerate(labels) if fnmatchcase(label.upper(), wanted.upper())]:
            return found
    return []


def select(names: Names, signals: Signals) -> list[int]:
    found = {pattern: matching(pattern, signals) for pattern in split_names(names)}
    if absent := [pattern for pattern, picks in found.items() if not picks]:
        raise CastError(
            f"No channel of {signals.name} matches {listing(absent)}. It has: {listing(signals.labels, 40)}."
        )
    return sorted({pick for picks in found.values() for pick in picks})


def could_be_eeg(signals: Signals, i: int) -> bool:
    """Most readers call every channel EEG, so that type says nothing. Any other type is believed."""
    return signals.types[i] == "eeg" and not _AUXILIARY.match(bare(signals.labels[i]))


def is_intracranial(signals: Signals, i: int) -> bool:
    return signals.types[i] in _INTRACRANIAL or re.match("(SEEG|ECOG|IEEG)[ _:]", signals.labels[i], re.I) is not None


def doubtful(labels: dict[int, str], runs: bool = True) -> set[int]:
    """The labels that spell a scalp electrode and yet may be contacts.

    A name is in doubt if it comes twice, if its family has a member that no cap has (A3 beside A1), or, with `runs`,
    if the family counts on like a shaft (C1, C2, C3).
    """
    counts = Counter(map(electrode, labels.values()))
    families: dict[str, dict[int, int]] = defaultdict(dict)
    for i, label in labels.items():
        if spot := place(label):
            families[spot[0]][i] = spot[1]
    doubt = {i for i, label in labels.items() if counts[electrode(label)] > 1}
    for shaft, members in families.items():
        numbers = set(members.values())
        threes = [{f"{shaft}{n + k}" for k in range(3)} for n in numbers if {n + 1, n + 2} <= numbers]
        counts_on = runs and any(not any(three <= run for run in _SCALP_RUNS) for three in threes)
        if counts_on or not all(electrode(labels[i]) for i in members):
            doubt |= set(members)
    return {i for i in doubt if electrode(labels[i])}


def assign(first: Signals, second: Signals | None, scalp: Names, contacts: Names) -> tuple[list[int], list[int]]:
    """Scalp channels of the first file, and contacts of the second or, if there is none, of the first."""
    holder = second or first
    named_scalp, named_contacts = select(scalp, first), select(contacts, holder)
    if not second and (both := set(named_scalp) & set(named_contacts)):
        names = listing(first.raw.ch_names[i] for i in sorted(both))
        raise CastError(f"--scalp and --contacts both match {names}. Give labels that tell them apart.")
    if typed := [first.labels[i] for i in named_scalp if is_intracranial(first, i)]:
        raise CastError(f"--scalp matches {listing(typed)}, which {first.name} marks as intracranial. Leave them out.")

    # `T*` is meant for T7 and T8, and also catches the shaft TB1 to TB8.
    spelt_out = select([name for name in split_names(scalp) if not set(name) & set("*?[")], first)
    if any(electrode(first.labels[i]) for i in named_scalp):
        caught = [first.labels[i] for i in named_scalp if i not in spelt_out]
        if odd := [label for label in caught if place(label) and not electrode(label)]:
            raise CastError(f"A wildcard in --scalp matches {listing(odd)}. If those are scalp, name them in full.")

    scalp_picks = named_scalp or _find_scalp(first, [] if second else named_contacts, mixed=not second)
    contact_picks = named_contacts or _find_contacts(
        holder, [] if second else scalp_picks, bool(second), bool(named_scalp)
    )
    if len(scalp_picks) < 2:
        raise CastError(f"{first.name} has under two channels named like scalp electrodes. Name them with --scalp.")
    if not contact_picks:
        raise CastError(f"{holder.name} has no channel named like a contact. Give the iEEG file too, or --contacts.")
    return scalp_picks, contact_picks


def _open_labels(signals: Signals, taken: list[int]) -> dict[int, str]:
    free = [i for i in range(len(signals.labels)) if i not in taken and not is_intracranial(signals, i)]
    return {i: signals.labels[i] for i in free if could_be_eeg(signals, i)}


def _ask(signals: Signals, doubt: set[int]) -> None:
    if doubt:
        names = listing((signals.raw.ch_names[i] for i in sorted(doubt)), 20)
        raise CastError(
            f"{signals.name}: {names} could be scalp electrodes or contacts. Say which with --scalp and --contacts."
        )


def _find_scalp(signals: Signals, taken: list[int], mixed: bool) -> list[int]:
    labels = _open_labels(signals, taken)
    strangers = any(place(label) and not electrode(label) for label in labels.values())
    typed = any(kind in _INTRACRANIAL for kind in signals.types)
    # A full cap counts C1, C2, C3 too. That is beyond doubt only where the contacts are known to be elsewhere.
    doubt = doubtful(labels, runs=strangers or (mixed and not typed))
    # A1 and A2 are no ears if the shaft A3 to A8 was named without them.
    spots = {place(signals.labels[i]) for i in taken}
    for i, label in labels.items():
        if electrode(label) and (spot := place(label)) and spot not in spots:
            doubt |= {i} if {(spot[0], spot[1] - 1), (spot[0], spot[1] + 1)} & spots else set()
    _ask(signals, doubt)
    return [i for i, label in labels.items() if electrode(label)]


def _find_contacts(signals: Signals, taken: list[int], own_file: bool, scalp_named: bool) -> list[int]:
    if typed := [i for i in range(len(signals.labels)) if is_intracranial(signals, i)]:
        return typed
    labels = _open_labels(signals, taken)
    numbered = {i: label for i, label in labels.items() if place(label) or is_bipolar(label)}
    shafts = doubtful(numbered)
    if not own_file or any(electrode(label) and not place(label) for label in labels.values()):  # Cz: scalp is here too
        _ask(signals, shafts if scalp_named or own_file else set())
    on_scalp = {i for i, label in numbered.items() if all(map(electrode, bare(label).split("-")))} - shafts
    if own_file and not on_scalp - {i for i in on_scalp if is_bipolar(labels[i])}:
        on_scalp = set()  # pairs such as A1-A2, in a file with no scalp electrode
    return [i for i in numbered if i not in on_scalp]
