"""A control for each fact that a question declares, leaving out those whose option is off."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, get_args

from htpy import Node, div, span
from pydantic.fields import FieldInfo

from assistant.core.values import Value
from assistant.core.words import capital, number
from assistant.games.tac_air.facts import option_of
from assistant.games.tac_air.options import Options
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button, group, menu, stepper, toggle

Setter = Callable[..., Action]  # from a fact's name and its value, or with no value, for a menu
MOST_KEYS, MOST_WORDS, MOST_STEPPED = 6, 4, 20
_WORDS = {
    "das_recon": "DAS, by recon or helicopter",
    "das_headquarters": "DAS, by a headquarters",
    "das_other": "DAS, by another unit (−1)",
    "interdiction": "Interdiction",
    "sead": "SEAD",
    "air_defense": "Air defence, depleted",
    "artillery": "Artillery, fired",
    "chemical_short": "Chemical, short-term",
    "chemical_long": "Chemical, long-term",
    "its_brigade": "In its brigade or regiment",
    "its_division": "Elsewhere in its division",
    "division_asset": "Its division's asset",
    "overall_asset": "A lone corps or front asset",
    "another_division": "In another formation",
    "leg": "On foot",
    "helicopter": "Helicopter",
}


def word(value: str) -> str:
    return _WORDS.get(value) or capital(value.replace("_", " "))


def in_play(model: type[Value], given: Mapping[str, Any], options: Options) -> dict[str, Any]:
    fields = model.model_fields
    return {
        name: value
        for name, value in given.items()
        if name in fields and options.uses(option_of(fields[name]))
    }


def limits(field: FieldInfo) -> range:
    least, most = (
        next(getattr(each, end) for each in field.metadata if hasattr(each, end)) for end in ("ge", "le")
    )
    return range(least, most + 1)


def button_row(
    caption: str, name: str, choices: Mapping[Any, str], chosen: object, tap: Callable[[Any], Action]
) -> Node:
    buttons = (
        button(text, tap(value), name=f"{name} {text}", on=value == chosen) for value, text in choices.items()
    )
    return group(name, span(".caption")[caption] if caption else None, buttons, style="row few")


def controls(
    model: type[Value],
    given: Mapping[str, Any],
    options: Options,
    set: Setter,
    names: Iterable[str] | None = None,
) -> Node:
    """Numbers and choices first, and then the flags. With no names, for every fact that has a caption."""
    rows, flags = [], []
    for name in model.model_fields if names is None else names:
        field = model.model_fields.get(name)
        if not (field and field.title and options.uses(option_of(field))):
            continue
        value = given.get(name, field.default)
        if isinstance(value, bool):
            flags.append(toggle(field.title, set(name, not value), value, field.description or ""))
        else:
            rows.append(_chooser(name, field, value, set))
    return [rows, div(".flags")[flags] if flags else None]


def _chooser(name: str, field: FieldInfo, value: Any, set: Setter) -> Node:
    title = field.title or name
    if isinstance(value, str):
        words = {each: word(each) for each in get_args(field.annotation)}
        if len(words) > MOST_WORDS:
            return menu(title, words, value, set(name))
        return button_row("", title, words, value, lambda each: set(name, each))
    values = limits(field)
    if len(values) <= MOST_KEYS:
        numbers = {each: number(each) for each in sorted(values, key=abs)}
        return button_row(title, title, numbers, value, lambda each: set(name, each))
    if len(values) <= MOST_STEPPED:
        return stepper(title, value, values, lambda each: set(name, each))
    return menu(title, {each: str(each) for each in values}, value, set(name))
