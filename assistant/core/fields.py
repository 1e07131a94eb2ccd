"""Declaring a question's fields, each with the words that a form or a reader needs."""

from typing import Any

from pydantic import Field
from pydantic.fields import FieldInfo


def fact(
    title: str, description: str, default: object = ..., *, hint: str = "", option: str = "", **limits: Any
) -> Any:
    """Declares a field of a question. It is required unless it has a `default`.

    `title` is the caption of its control, and `description` is one sentence on what it means. `hint` is a
    word or two for the control to show under the caption. `option` names the optional rule that the field
    belongs to, if any. `limits` are pydantic's, such as `ge`, `le` and `max_length`.

    It also serves inside `Annotated`, to describe a type that many questions share.
    """
    extra: dict[str, Any] = {name: value for name, value in (("hint", hint), ("option", option)) if value}
    return Field(default, title=title, description=description, json_schema_extra=extra or None, **limits)


def hint_of(field: FieldInfo) -> str:
    """Returns the words to show under the field's caption, or an empty string."""
    return _extra(field, "hint")


def option_of(field: FieldInfo) -> str:
    """Returns the name of the optional rule that the field belongs to, or an empty string."""
    return _extra(field, "option")


def _extra(field: FieldInfo, name: str) -> str:
    extra = field.json_schema_extra
    return str(extra.get(name, "")) if isinstance(extra, dict) else ""


def limit_of(field: FieldInfo, name: str) -> int | None:
    """Returns one of the field's limits, such as "ge" or "max_length", or None if it has no such limit."""
    return next((getattr(each, name) for each in reversed(field.metadata) if hasattr(each, name)), None)
