"""How a model is judged: one set of switches, and the three settings of them that have names."""

from dataclasses import dataclass, fields, replace
from typing import Any

from cast.errors import CastError, check_choice

THRESHOLD = 0.15  # the r at which a contact counts as observable
VIABLE = 5  # observable contacts that make a patient viable
_CHOICES = {
    "targets": ("recorded", "bipolar", "located"),
    "reference": ("recorded", "average"),
    "ears": ("both", "t1t2", "neither"),
    "rows": ("file", "name"),
    "split": ("windows", "trials"),
    "scaling": ("window", "calibration"),
    "selection": ("warm-up", "held-out", "null"),
}


@dataclass(frozen=True)
class Protocol:
    """The defaults are `strict`."""

    targets: str = "bipolar"  # "located" keeps only the pairs that have coordinates
    reference: str = "average"  # of the scalp
    ears: str = "both"  # which of A1/A2 and T1/T2 are input
    rows: str = "name"  # how scalp channels map to CAST's rows
    split: str = "trials"  # the first trials and a gap, or random overlapping windows
    scaling: str = "calibration"  # "window" z-scores every window, and so scores z-scored windows
    selection: str = "null"  # r on the warm-up's own data, on held-out data, or that and above the contact's null
    everyone: bool = True  # the paper seems to leave out ds004752's sub-10
    drop_overlap: bool = False  # leave out test windows that share samples with calibration
    share: float = 0.2  # of the patient's data that calibrates
    minutes: float | None = None  # of calibration, in place of the share

    def __post_init__(self) -> None:
        for switch, choices in _CHOICES.items():
            check_choice(switch, getattr(self, switch), choices)
        if self.drop_overlap and self.split == "trials":
            raise CastError("drop_overlap needs split='windows': whole trials never overlap.")
        if not 0 < self.share < 1 or (self.minutes is not None and self.minutes <= 0):
            raise CastError("share must lie between 0 and 1, and minutes above 0.")

    @staticmethod
    def named(name: "str | Protocol", **changes: Any) -> "Protocol":
        """`strict`, `followup` or `paper`, with any fields changed. A Protocol may stand in for the name."""
        for field in changes:
            check_choice("field", field, [known.name for known in fields(Protocol)])
        if isinstance(name, Protocol):
            return replace(name, **changes)
        check_choice("protocol", name, list(PROTOCOLS))
        return replace(PROTOCOLS[name], **changes)

    @property
    def name(self) -> str:
        """Its name in PROTOCOLS, or "custom"."""
        return next((name for name, known in PROTOCOLS.items() if known == self), "custom")


PROTOCOLS = {
    "paper": Protocol(
        targets="recorded",
        reference="recorded",
        ears="t1t2",
        rows="file",
        split="windows",
        scaling="window",
        selection="warm-up",
        everyone=False,
    ),
    "followup": Protocol(targets="located", ears="neither", selection="held-out"),
    "strict": Protocol(),
}
