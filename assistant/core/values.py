"""Immutable, validated values, whose faults come out as one sentence that names the field."""

import sys
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from types import UnionType
from typing import Annotated, Any, Literal, Self, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Strict, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from assistant.core.errors import LONGEST_QUOTE, BadInput, quote
from assistant.core.words import listed, plain

LONGEST_NAME = 80
LONGEST_REASON = 500
MOST_NAMED = 30  # of the missing fields in one error


def _a_number(value: object) -> object:
    # pydantic would read true as 1 and "8" as 8; neither is what the sender meant for certain.
    if type(value) is not int and isinstance(value, bool | str | bytes):
        raise BadInput("", f"must be a whole number, not {quote(value)}")
    return value


def one_line(value: Any) -> Any:
    """Returns text with single spaces and composed accents, and any other value as it is."""
    return " ".join(unicodedata.normalize("NFC", value).split()) if isinstance(value, str) else value


Whole = Annotated[int, BeforeValidator(_a_number)]
Flag = Annotated[bool, Strict()]
Name = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME), BeforeValidator(one_line)]
Reason = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_REASON), BeforeValidator(one_line)]


class Value(BaseModel):
    """A frozen record that refuses fields it does not know."""

    # Deferred, so that a start-up pays only for the values that it uses.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def parse(cls, data: object) -> Self:
        """Builds the value from plain data, or raises `BadInput`."""
        try:
            # `model_validate` adds a call with six keywords, which a long game would pay for each event.
            value: Self = cls.__pydantic_validator__.validate_python(data)
        except ValidationError as error:
            raise _refusal(cls, error.errors(include_url=False)) from None
        return value

    def but(self, **changes: Any) -> Self:
        """Returns a copy with some fields changed. The changes are not validated."""
        return self.model_copy(update=changes)

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True)


class Typed(Value):
    """A value that people write by hand, so that a choice may also be given as the dashboard shows it.

    Case, spaces and punctuation do not matter. A game's package lists any other names in `SPELLINGS`.
    """

    @classmethod
    def parse(cls, data: object) -> Self:
        """Builds the value from plain data, or raises `BadInput`. It holds each choice's own name."""
        try:
            return super().parse(data)
        except BadInput:
            if (respelled := cls.respelled(data)) is data:
                raise
        return super().parse(respelled)

    @classmethod
    def respelled(cls, data: Any) -> Any:
        """Returns a copy of the data with each choice's own name, or itself if it cannot be read twice."""
        try:
            return _respelled(cls, data, _spellings(cls))
        except _UsedUp:
            return data


class _UsedUp(Exception):
    """The data holds an iterator, which cannot be read a second time."""


def _spellings(model: type[Value]) -> Mapping[str, str]:
    """Returns the `SPELLINGS` of the nearest package around a class that has any."""
    package = model.__module__
    while package := package.rpartition(".")[0]:
        if found := getattr(sys.modules.get(package), "SPELLINGS", None):
            return dict(found)
    return {}


def choice_named(name: str, choices: Iterable[object], spellings: Mapping[str, str]) -> str:
    """Returns the one choice that the name stands for, or else the name as it is.

    `spellings` gives a choice's other names, with commas between them.
    """
    key, words = _letters(name), [choice for choice in choices if isinstance(choice, str)]
    found = [word for word in words if _letters(word) == key] or [
        word for word in words if key in map(_letters, spellings.get(word, word).split(","))
    ]
    return found[0] if len(found) == 1 else name


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, plain(name[:LONGEST_REASON]).removeprefix("the ")))


def _respelled(annotation: Any, data: Any, spellings: Mapping[str, str]) -> Any:
    """Returns a copy of the data in which each choice has its own name."""
    if isinstance(data, Iterator):
        raise _UsedUp
    for kind in _kinds(annotation):
        if get_origin(kind) is Literal and isinstance(data, str):
            return choice_named(data, get_args(kind), spellings)
        if get_origin(kind) is tuple and isinstance(data, list | tuple | set | frozenset):
            return [_respelled(get_args(kind)[0], item, spellings) for item in data]
        if (fields := _fields(kind)) and isinstance(data, Mapping):
            return {name: _respelled(fields.get(name), item, spellings) for name, item in data.items()}
    return data


def _kinds(annotation: Any) -> list[Any]:
    """Returns the types that an annotation allows, without their limits."""
    if get_origin(annotation) is Annotated:
        return _kinds(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [kind for each in get_args(annotation) for kind in _kinds(each)]
    return [annotation]


def _fields(kind: Any) -> dict[str, Any]:
    """Returns the annotation of each field of a value, by the name that is typed. Other types have none."""
    return {
        field.alias or name: field.annotation for name, field in getattr(kind, "model_fields", {}).items()
    }


def _kinds_at(model: type[Value], location: tuple[int | str, ...]) -> list[Any]:
    """Returns the types that are allowed at one place inside a value."""
    kinds: list[Any] = [model]
    for part in location:
        kinds = [kind for each in kinds for kind in _kinds(_inside(each, part))]
    return kinds


def _inside(kind: Any, part: int | str) -> Any:
    """Returns the annotation of a type's field, item or entry."""
    if get_origin(kind) is dict:
        return get_args(kind)[1]
    if isinstance(part, str):
        return _fields(kind).get(part)
    return get_args(kind)[0] if get_origin(kind) is tuple else None


def _refusal(model: type[Value], faults: list[ErrorDetails]) -> BadInput:
    """Returns the first fault as an error, which also names every field that is missing."""
    # A misspelt field is both unknown and missing, and "unknown" is the more useful half.
    fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
    place, cause = fault["loc"], fault.get("ctx", {}).get("error")
    missing = [each["loc"] for each in faults if each["type"] == "missing" and each is not fault]
    if isinstance(cause, BadInput):
        error = cause.within(field_path(place))
    elif fault["type"] == "extra_forbidden":
        known = [name for kind in _kinds_at(model, place[:-1]) for name in _fields(kind)]
        missing = [
            each for each in missing if each[:-1] != place[:-1] or each[-1] not in _near(place[-1], known)
        ]
        error = BadInput(field_path(place), "there is no such field" + did_you_mean(str(place[-1]), known))
    elif fault["type"] == "literal_error" and isinstance(fault["input"], str):
        kinds = (kind for kind in _kinds_at(model, place) if get_origin(kind) is Literal)
        known = [choice for kind in kinds for choice in get_args(kind) if isinstance(choice, str)]
        error = BadInput(field_path(place), _problem(fault) + did_you_mean(fault["input"], known))
    else:
        error = BadInput(field_path(place), _problem(fault))
    if not missing:
        return error
    names = [field_path(each) for each in missing[:MOST_NAMED]]
    names += [f"{len(missing) - MOST_NAMED} more"] if missing[MOST_NAMED:] else []
    verb = "are" if missing[1:] else "is"
    also = (
        f", and so {verb} {listed(names)}"
        if fault["type"] == "missing"
        else f"; {listed(names)} {verb} missing"
    )
    return BadInput(error.field, error.problem + also)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Returns ' (did you mean X or Y?)' for the nearest known words, or "" if none is near."""
    near = _near(word, known)
    return f" (did you mean {listed(near, 'or')}?)" if near else ""


def _near(word: object, known: Iterable[str]) -> list[str]:
    """Returns up to three known words that are like this one, without any that is far behind the best."""
    typed = plain(str(word)[:LONGEST_NAME])
    likeness = {each: SequenceMatcher(None, plain(each), typed).ratio() for each in known}
    least = max(0.6, max(likeness.values(), default=0) - 0.1)
    return [each for each in sorted(likeness, key=lambda each: -likeness[each]) if likeness[each] >= least][
        :3
    ]


def field_path(location: tuple[int | str, ...]) -> str:
    """Returns a place inside a value as an error names it, such as units[2].side."""
    parts = (f"[{part}]" if isinstance(part, int) else f".{part[:LONGEST_QUOTE]}" for part in location)
    return "".join(parts).removeprefix(".")


def _problem(fault: ErrorDetails) -> str:
    limits, got = fault.get("ctx", {}), quote(fault["input"])
    match fault["type"]:
        case "missing":
            return "this is needed"
        case "literal_error" | "enum":
            return f"must be {limits['expected']}, not {got}"
        case "greater_than_equal":
            return f"must be {limits['ge']} or more, not {got}"
        case "less_than_equal":
            return f"must be {limits['le']} or less, not {got}"
        case "too_short":
            return f"needs at least {limits['min_length']}"
        case "too_long":
            return f"the limit is {limits['max_length']} entries"
        case "string_too_short":
            return "cannot be empty"
        case "string_too_long":
            return f"the limit is {limits['max_length']} characters"
        case "int_type" | "int_from_float" | "int_parsing_size" | "finite_number":
            return f"must be a whole number, not {got}"
        case "bool_type":
            return f"must be true or false, not {got}"
        case "string_type" | "string_unicode":
            return f"must be text, not {got}"
        case "tuple_type" | "list_type" | "frozen_set_type":
            return f"must be a list, not {got}"
        case "model_type" | "dict_type" | "model_attributes_type" | "dataclass_type":
            return f"must be an object with named fields, not {got}"
    return fault["msg"][:1].lower() + fault["msg"][1:200]
