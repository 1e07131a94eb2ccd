"""Immutable, validated values, whose faults come out as one sentence that names the field."""

import unicodedata
from difflib import get_close_matches
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Strict, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from assistant.core.errors import LONGEST_QUOTE, BadInput, quote

LONGEST_NAME = 80
LONGEST_REASON = 500


def _a_number(value: object) -> object:
    # pydantic would read true as 1 and "8" as 8; neither is what the sender meant for certain.
    if type(value) is not int and isinstance(value, bool | str | bytes):
        raise BadInput("", f"must be a whole number, not {quote(value)}")
    return value


def _one_line(value: object) -> object:
    return " ".join(unicodedata.normalize("NFC", value).split()) if isinstance(value, str) else value


Whole = Annotated[int, BeforeValidator(_a_number)]
Flag = Annotated[bool, Strict()]
Name = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME), BeforeValidator(_one_line)]
Reason = Annotated[
    str, StringConstraints(min_length=1, max_length=LONGEST_REASON), BeforeValidator(_one_line)
]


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
            raise _first_fault(error.errors(include_url=False)) from None
        return value

    def but(self, **changes: Any) -> Self:
        """Returns a copy with some fields changed. The changes are not validated."""
        return self.model_copy(update=changes)

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True)


def _first_fault(faults: list[ErrorDetails]) -> BadInput:
    # A misspelt field is both unknown and missing, and "unknown" is the more useful half.
    fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
    field = _path(fault["loc"])
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, BadInput):
        return cause.within(field)
    if fault["type"] == "extra_forbidden":
        missing = [str(each["loc"][-1]) for each in faults if each["type"] == "missing"]
        return BadInput(field, "there is no such field" + did_you_mean(str(fault["loc"][-1]), missing))
    return BadInput(field, _problem(fault))


def did_you_mean(word: str, known: list[str]) -> str:
    """Returns ' (did you mean X?)' for the nearest known word, or "" if none is near."""
    near = get_close_matches(word[:LONGEST_NAME], known, n=1)
    return f" (did you mean {near[0]}?)" if near else ""


def _path(location: tuple[int | str, ...]) -> str:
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
