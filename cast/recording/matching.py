"""Find a calibrated model's channels in another recording."""

from cast import storage
from cast.data.channel_table import ROLE_BY_TYPE
from cast.data.channels import identity, scalp_name
from cast.data.labels import read_labels
from cast.data.patterns import Names, select
from cast.data.proposal import SCALP_OR_CONTACT, propose, stated_type
from cast.data.signals import Signals
from cast.errors import CastError, listing


def disguised(name: str) -> str:
    """What a model keeps of the name of a channel that it does not use. That label is free text, and may be private."""
    return storage.digest(name)


def find_scalp(metadata: dict, signals: Signals, named: Names) -> list[int | None]:
    """The channel for each of the model's inputs, in whatever order or spelling. None where it is missing or bad.

    `named` is the user's word on which channels are scalp, and settles any doubt.
    """
    names = signals.raw.ch_names
    labels = read_labels(signals.labels)
    candidates = select(named, signals) or _unclaimed(metadata, signals)
    candidates = [pick for pick in candidates if _may_be_scalp(signals, pick)]
    in_doubt = set() if named else _doubtful(metadata, signals, candidates)

    picks: list[int | None] = []
    for electrode, label_in_calibration in zip(metadata["scalp"], metadata["scalp_labels"], strict=True):
        found = [pick for pick in candidates if scalp_name(labels[pick].name) == scalp_name(electrode)]
        found = found or [pick for pick in candidates if names[pick] == label_in_calibration]
        if len(found) > 1 or in_doubt.intersection(found):
            raise CastError(
                f"{signals.name}: {listing(names[pick] for pick in found)} could be the scalp's {electrode} or a "
                "contact. Name the scalp with --scalp."
            )
        picks.append(found[0] if found and found[0] not in signals.bad_picks else None)

    derivations = [label.name for label in labels if label.ends and scalp_name(label.ends[0]) in metadata["scalp"]]
    if picks.count(None) > len(picks) / 2 and derivations:
        raise CastError(
            f"The scalp of {signals.name} is bipolar ({listing(derivations, most=3)}), and the model needs each "
            "electrode against one reference. Export it in a referential montage."
        )
    return picks


def _unclaimed(metadata: dict, signals: Signals) -> list[int]:
    """The channels that were nothing else in calibration, as far as their names tell."""
    picks = []
    for pick, name in enumerate(signals.raw.ch_names):
        was_another = name in metadata["contact_labels"] or disguised(name) in metadata.get("unused", [])
        if name in metadata["scalp_labels"] or not was_another:
            picks.append(pick)
    return picks


def _may_be_scalp(signals: Signals, pick: int) -> bool:
    return ROLE_BY_TYPE.get(stated_type(signals.labels[pick], signals.types[pick]) or "") != "contact"


def _doubtful(metadata: dict, signals: Signals, candidates: list[int]) -> set[int]:
    """A channel labelled as in calibration is what it was then, unless its run has grown into a shaft."""
    labels = read_labels(signals.labels)
    stems = {pick: (labels[pick].place or ("", 0))[0] for pick in candidates}
    grown = {stems[pick] for pick in candidates if signals.raw.ch_names[pick] not in metadata["scalp_labels"]}
    proposed = propose([signals.labels[pick] for pick in candidates], ["eeg"] * len(candidates), "both")
    suspects = [pick for pick, kind in zip(candidates, proposed, strict=True) if kind == SCALP_OR_CONTACT]
    return {pick for pick in suspects if stems[pick] in grown}


def find_contacts(metadata: dict, ieeg: Signals, scalp_picks: list[int]) -> dict[str, int]:
    """By name, the channel of each of the model's contacts that `ieeg` has just once, and not marked bad."""
    picks = [pick for pick in range(len(ieeg.labels)) if pick not in scalp_picks]
    identities = [identity(label.name) for label in read_labels(ieeg.labels)]
    pick_by_name = {}
    for name, label_in_calibration in zip(metadata["contacts"], metadata["contact_labels"], strict=True):
        found = [pick for pick in picks if ieeg.raw.ch_names[pick] == label_in_calibration]
        if not found:
            wanted = identity(name)
            found = [pick for pick in picks if identities[pick] == wanted]
        if len(found) == 1 and found[0] not in ieeg.bad_picks:
            pick_by_name[name] = found[0]
    return pick_by_name
