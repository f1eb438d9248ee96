"""The one error that users are meant to see."""

from collections.abc import Collection, Iterable


class CastError(ValueError):
    """Bad input. The message names the cause and the remedy."""


def check_choice(kind: str, name: object, choices: Collection) -> None:
    if name not in choices:
        raise CastError(f"Unknown {kind} {name!r}. Choose from: {', '.join(map(str, choices))}.")


def listing(names: Iterable[str], most: int = 12, between: str = ", ") -> str:
    """Names for a message, cut short where they would bury it."""
    names = list(names)
    shown = between.join(names[:most])
    if len(names) > most:
        return f"{shown} and {len(names) - most} more"
    return shown
