"""`--set NAME=VALUE`: any field of the recipe, its network or the protocol, from the command line."""

import math
from collections.abc import Sequence
from dataclasses import fields
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from cast.errors import CastError, check_choice, listing
from cast.study.loso import default_recipe
from cast.study.protocols import Protocol

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_WORDS = {int: "a whole number", float: "a number", bool: "true or false"}


def run_from_options(
    cohort: str, model: str, recipe: str | None, protocol: str | None, settings: Sequence[str], bfloat16: bool
) -> dict[str, Any]:
    """A command's options as arguments of `cast.loso`. Without a `protocol`, none of its fields can be set."""
    protocol_types = _field_types(Protocol) if protocol is not None else {}
    only_protocol = all(_name(setting) in protocol_types for setting in settings)
    recipe_types = {}
    if model == "cast" or not only_protocol:  # PyTorch loads only when it is needed
        from cast.model import Config
        from cast.trainers.recipes import Recipe

        recipe_types = _field_types(Recipe) | _field_types(Config)
        del recipe_types["config"]

    values = _parse_settings(settings, protocol_types | recipe_types)
    of_protocol = {name: value for name, value in values.items() if name in protocol_types}
    of_recipe = {name: value for name, value in values.items() if name in recipe_types}
    run: dict[str, Any] = {"model": model, "recipe": recipe}
    if protocol is not None:
        run["protocol"] = Protocol.named(protocol, **of_protocol)
    if model == "cast":
        run["recipe"] = Recipe.named(recipe or default_recipe([cohort]), **{"bfloat16": bfloat16} | of_recipe)
    elif of_recipe:
        raise CastError(f"{listing(of_recipe)} would change nothing in {model}. Those fields are for --model cast.")
    return run


def _field_types(dataclass: type) -> dict[str, Any]:
    return {field.name: field.type for field in fields(dataclass)}


def _name(setting: str) -> str:
    name, _, _ = setting.partition("=")
    return name.strip().replace("-", "_")


def _parse_settings(settings: Sequence[str], types: dict[str, Any]) -> dict[str, Any]:
    """From ["share=0.4", "scales=4,8"] to {"share": 0.4, "scales": (4, 8)}."""
    values = {}
    for setting in settings:
        _, equals, text = setting.partition("=")
        if not equals:
            raise CastError(f"Cannot read --set {setting}. Write NAME=VALUE, such as share=0.4.")
        name = _name(setting)
        check_choice("field", name, types)
        if name in values:
            raise CastError(f"{name} is set twice. Give it once.")
        values[name] = _parse(name, text.strip(), types[name])
    return values


def _parse(name: str, text: str, kind: Any) -> Any:
    if get_origin(kind) is tuple:
        return tuple(_parse(name, part.strip(), get_args(kind)[0]) for part in text.split(","))
    if get_origin(kind) is UnionType:  # such as `float | None`
        if text.lower() == "none":
            return None
        (kind,) = set(get_args(kind)) - {NoneType}
    if kind is str:
        return text
    try:
        value = _TRUTH[text.lower()] if kind is bool else kind(text)
    except (KeyError, ValueError):
        value = math.nan
    if not math.isfinite(value):
        raise CastError(f"{name} takes {_WORDS[kind]}, not {text!r}.")
    return value
