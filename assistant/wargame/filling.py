"""A question's fields, once a saved game has filled in what it knows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from assistant.core.errors import BadInput, quote
from assistant.core.ruling import Note, Question, Ruling
from assistant.core.values import Value, choice_named, did_you_mean
from assistant.core.words import listed

Fields = dict[str, Any]
# By question, the further keywords that point to something in a saved game, each with what it means.
Pointers = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Filled:
    """All the fields of a question, and the context to ask it in."""

    fields: Fields
    context: Any
    notes: tuple[Note, ...] = ()  # what the saved game has to say beside the answer
    ruling: Ruling[Any] | None = None  # the answer, where the saved game knows more than the fields can hold

    def answer(self, question: type[Question]) -> Ruling[Any]:
        ruling = self.ruling or question.parse(self.fields).ask(self.context)
        return replace(ruling, notes=(*ruling.notes, *self.notes))


def fields_of(value: Value) -> Fields:
    """Returns a value's fields, under the names that `parse` reads."""
    return {field.alias or name: getattr(value, name) for name, field in type(value).model_fields.items()}


def taken_by(question: type[Question], known: Mapping[str, Any]) -> Fields:
    """Returns those of the known facts that the question has a field for."""
    return {name: fact for name, fact in known.items() if name in question.model_fields}


def one_of(names: Mapping[Any, Any] | tuple[Any, ...], given: object, field: str) -> Any:
    """Returns the name that was given, in whatever case, or raises `BadInput` if it is not one of them."""
    if isinstance(given, str) and (name := choice_named(given, names, {})) in names:
        return name
    near = did_you_mean(str(given), names)
    raise BadInput(field, f"must be {listed(map(repr, names), 'or')}, not {quote(given)}{near}")
