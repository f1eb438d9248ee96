"""Find a calibrated model's channels in another recording."""

from cast.data.channels import bare, place, scalp_name
from cast.data.patterns import Names, select
from cast.data.signals import Signals
from cast.errors import CastError, listing
from cast.recording import roles


def find_scalp(metadata: dict, signals: Signals, named: Names) -> list[int]:
    """The channel for each of the model's inputs, in whatever order or spelling the file has them.

    `named` is the user's word on which channels are scalp, and settles any doubt.
    """
    labels = _possible_scalp(signals, named)
    calibration_labels = {*metadata["scalp_labels"], *metadata["contact_labels"]}
    new_picks = {pick for pick, label in labels.items() if label not in calibration_labels}
    in_doubt = set() if named else _doubtful(labels, new_picks, metadata["scalp_labels"])

    picks = []
    missing = []
    for name, label_in_calibration in zip(metadata["scalp"], metadata["scalp_labels"], strict=True):
        found = [pick for pick, label in labels.items() if scalp_name(label) == name]
        if not named:  # what was a contact in calibration is not this electrode now
            found = [pick for pick in found if labels[pick] == label_in_calibration or pick in new_picks]
        if len(found) > 1 or in_doubt.intersection(found):
            names = listing(signals.raw.ch_names[pick] for pick in found)
            raise CastError(
                f"{signals.name}: {names} could be the scalp's {name} or a contact. Name the scalp with --scalp."
            )
        if found and signals.raw.ch_names[found[0]] not in signals.raw.info["bads"]:
            picks.append(found[0])
        else:
            missing.append(name)
    if missing:
        raise CastError(
            f"The model needs {listing(missing)}, missing or marked bad in {signals.name}. "
            f"Calibrate again with --bad {','.join(missing)}."
        )
    return picks


def _possible_scalp(signals: Signals, named: Names) -> dict[int, str]:
    """Labels by pick: the named channels or else all EEG, but never one that the file marks as intracranial."""
    picks = select(named, signals)
    if not picks:
        picks = [pick for pick, kind in enumerate(signals.types) if kind == "eeg"]
    return {pick: signals.labels[pick] for pick in picks if not roles.is_intracranial(signals, pick)}


def _doubtful(labels: dict[int, str], new_picks: set[int], scalp_labels: list[str]) -> set[int]:
    """A channel labelled as in calibration is what it was then, unless a shaft that was not there has appeared."""
    without_contacts = {pick: label for pick, label in labels.items() if label in scalp_labels or pick in new_picks}
    in_doubt = roles.doubtful(without_contacts, suspect_runs=False)
    # Calibration has accepted its own C1, C2, C3. Such a run tells only against new labels.
    new_in_doubt = roles.doubtful(without_contacts, suspect_runs=True) & new_picks
    return in_doubt | new_in_doubt


def find_contacts(metadata: dict, ieeg: Signals, scalp_picks: list[int]) -> dict[str, int]:
    """By name, the channel of each of the model's contacts that `ieeg` has just once, and not marked bad."""
    labels = {pick: label for pick, label in enumerate(ieeg.labels) if pick not in scalp_picks}
    identities = {pick: _identity(label) for pick, label in labels.items()}
    pick_by_name = {}
    for name, label_in_calibration in zip(metadata["contacts"], metadata["contact_labels"], strict=True):
        found = [pick for pick, label in labels.items() if label == label_in_calibration]
        if not found:
            wanted = _identity(name)
            found = [pick for pick, identity in identities.items() if identity == wanted]
        if len(found) == 1 and ieeg.raw.ch_names[found[0]] not in ieeg.raw.info["bads"]:
            pick_by_name[name] = found[0]
    return pick_by_name


def _identity(label: str) -> tuple[str, int] | str:
    """What is the same in every spelling of a contact, such as `LH 01` and `POL LH1`."""
    return place(label) or bare(label).upper()
