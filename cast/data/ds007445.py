"""The channel table of ds007445. Its own calls spare inputs SEEG, so the pairs are those that its authors chose."""

import re
from pathlib import Path

import pandas as pd

from cast.data import bids, channel_table, sidecars
from cast.data.anatomy import UNLABELLED, pair_region
from cast.data.bids_layout import entities
from cast.data.channels import ROWS, electrode
from cast.data.described import Described
from cast.data.patient import Source
from cast.data.proposal import NEITHER
from cast.errors import CastError, listing

MAINS = 60  # Hz; the sidecars say n/a
POSITION_NOTE = (
    "The positions of `ds007445` are stated to be in MNI space, but most do not look it: the thalamic shafts of "
    "different patients lie up to 10 cm apart. Trust its labels, and not its maps or its distances from the scalp."
)
_SPARE_INPUT = re.compile(r"POL( [BCD]?\d+| E)?(-\d+)?")  # still under the name that the amplifier gave it
_SIDE = re.compile(r"^(Ip|Co) ")  # that of the seizure's onset, or the other

subjects = bids.subjects


def sources(root: Path, subject: str, given: pd.DataFrame | None = None) -> list[Source]:
    groups = tuple(sorted(root.glob(f"derivatives/channel_groups/sub-{subject}/*/*_channel_groups.json")))
    return [Source(run.read, run.files + groups) for run in bids.sources(root, subject, given, _amend)]


def _amend(file: Described) -> None:
    file.line_frequency = MAINS
    file.spare_inputs = [pick for pick, name in enumerate(file.channels["name"]) if _SPARE_INPUT.fullmatch(name)]
    _keep_ten_twenty(file.channels)
    _keep_authors_pairs(file)


def _keep_ten_twenty(table: pd.DataFrame) -> None:
    """Inputs 1 to 6 of the amplifier's bank C are typed EEG. They come after the real C3 and C4."""
    seen = set()
    for pick in channel_table.picks(table, "scalp"):
        label = re.sub(r"-\d+$", "", table["name"][pick])  # MNE numbers repeated labels
        if electrode(label) in ROWS and label not in seen:
            table.at[pick, "label"] = label
        else:
            channel_table.set_type(table, [pick], NEITHER)
        seen.add(label)


def _keep_authors_pairs(file: Described) -> None:
    """Contacts take the authors' names, and the label that their pairs agree on."""
    groups = _read_groups(file)
    table = file.channels
    contacts = channel_table.roles(table) == "contact"
    pick_by_name = {table["name"][pick].removeprefix("POL ").upper(): pick for pick in table.index[contacts]}
    ends = {name for pair in groups["picks"] for name in pair.split("-")}
    missing = sorted(ends - set(pick_by_name))
    if missing:
        raise CastError(f"{file.signals.name} lacks {listing(missing)}, which its authors chose. Fetch it again.")

    channel_table.set_type(table, contacts & ~table.index.isin([pick_by_name[name] for name in ends]), NEITHER)
    file.given_pairs = {}
    for pair in groups["picks"]:
        first, second = pair.split("-")
        region = _SIDE.sub("", groups.get(pair, UNLABELLED))
        file.given_pairs[pick_by_name[first], pick_by_name[second]] = region
        for name in (first, second):
            pick = pick_by_name[name]
            table.at[pick, "name"] = name
            table.at[pick, "region"] = pair_region(table["region"][pick] or UNLABELLED, region)


def _read_groups(file: Described) -> dict:
    assert file.root and file.signals.path
    named = entities(file.signals.path)
    folders = f"sub-{named['sub']}/ses-{named.get('ses')}"
    path = file.root / "derivatives/channel_groups" / folders / f"{folders.replace('/', '_')}_channel_groups.json"
    if not path.is_file():
        raise CastError(f"{path} is missing, and it names the targets. Fetch the dataset's derivatives too.")
    return sidecars.read_json(path)
