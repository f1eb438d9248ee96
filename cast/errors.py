"""The one error that users are meant to see."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches


class CastError(ValueError):
    """Bad input. The message names the cause and the remedy."""


def check_choice(kind: str, name: object, choices: Collection) -> None:
    if name not in choices:
        choices = [str(choice) for choice in choices]
        nearest = get_close_matches(str(name), choices, n=1)
        hint = f" Did you mean {nearest[0]}?" if nearest else ""
        raise CastError(f"Unknown {kind} {name!r}.{hint} Choose from: {', '.join(choices)}.")


def listing(names: Iterable[str], most: int = 12, between: str = ", ") -> str:
    """Names for a message, cut short where they would bury it."""
    names = list(names)
    shown = between.join(names[:most])
    if len(names) > most:
        return f"{shown} and {len(names) - most} more"
    return shown
