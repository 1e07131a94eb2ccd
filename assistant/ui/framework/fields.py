"""Controls that are made from a question's fields: each takes its caption and its limits from its field."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, get_args

from htpy import Node, div, span
from pydantic.fields import FieldInfo

from assistant.core.fields import hint_of, limit_of
from assistant.core.values import Value
from assistant.core.words import capital, number
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button, group, menu, stepper, toggle

# Takes a field's name and its new value. A menu passes the name alone, and adds the value itself.
Setter = Callable[..., Action]
MOST_NUMBER_BUTTONS, MOST_WORD_BUTTONS, MOST_STEPPED = 6, 4, 20


def simple_fields(model: type[Value]) -> list[str]:
    """Returns the fields that one control can set: those whose default is a flag, a word or a number."""
    return [name for name, field in model.model_fields.items() if isinstance(field.default, bool | str | int)]


def field_controls(
    model: type[Value],
    names: Iterable[str],
    given: Mapping[str, Any],
    set: Setter,
    words: Mapping[str, str],
    hint: Callable[[str, str], str] = lambda name, usual: usual,
) -> Node:
    """Draws a control for each of the named fields, with the flags last.

    `given` has the values that differ from the defaults. `words` has a caption for any choice that would not
    read well with its underscores as spaces. `hint` rewords a flag's hint, given its name and its usual hint.
    """
    rows, flags = [], []
    for name in names:
        field = model.model_fields[name]
        title, value = field.title or name, given.get(name, field.default)
        if isinstance(value, bool):
            flags.append(toggle(title, set(name, not value), value, hint(name, hint_of(field))))
        else:
            rows.append(_chooser(name, field, value, set, words))
    return [rows, div(".flags")[flags] if flags else None]


def _chooser(name: str, field: FieldInfo, value: Any, set: Setter, words: Mapping[str, str]) -> Node:
    title, least, most = field.title or name, limit_of(field, "ge"), limit_of(field, "le")
    if least is None or most is None:
        choices = {
            each: words.get(each) or capital(each.replace("_", " ")) for each in get_args(field.annotation)
        }
        if len(choices) > MOST_WORD_BUTTONS:
            return menu(title, choices, value, set(name))
        return button_row("", title, choices, value, lambda each: set(name, each))
    values = range(least, most + 1)
    if len(values) <= MOST_NUMBER_BUTTONS:
        numbers = {each: number(each) for each in sorted(values, key=abs)}
        return button_row(title, title, numbers, value, lambda each: set(name, each))
    if len(values) <= MOST_STEPPED:
        return stepper(title, value, values, lambda each: set(name, each))
    return menu(title, {each: str(each) for each in values}, value, set(name))


def button_row(
    caption: str, name: str, choices: Mapping[Any, str], chosen: object, tap: Callable[[Any], Action]
) -> Node:
    """Draws a button for each of a few choices. Each is called `name` and then its text."""
    buttons = (
        button(text, tap(value), name=f"{name} {text}", on=value == chosen) for value, text in choices.items()
    )
    return group(name, span(".caption")[caption] if caption else None, buttons, style="row few")
