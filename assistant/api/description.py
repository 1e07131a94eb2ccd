"""What a question takes and answers, in words made from its own fields."""

import dataclasses
import json
import keyword
import linecache
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from html import escape
from importlib.resources import files
from inspect import cleandoc
from textwrap import fill
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo

from assistant.core import hexes
from assistant.core.fields import option_of
from assistant.core.ruling import Question
from assistant.core.values import Value
from assistant.core.words import capital, listed
from assistant.games import home_of
from assistant.wargame.game import Game

_WIDTH = 100
_FIRST = "#"  # the key in an example for what the owner must enter first


class Description(str):
    """Text that shows as it prints, at the prompt and in Jupyter."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return f'<pre class="tex2jax_ignore mathjax_ignore">{escape(self)}</pre>'


class FieldRow(NamedTuple):
    """One field. The `path` of a field inside another is written as "attackers[].nation"."""

    path: str
    values: str
    default: str | None  # as Python writes it; None if the field is needed
    meaning: str


def python_name(name: str) -> str:
    """Returns a question's or a field's name as Python can write it: air_combat, from_."""
    return name.replace("-", "_") + ("_" if keyword.iskeyword(name) else "")


def purpose(question: type[Question]) -> str:
    """Returns what the question is for."""
    return cleandoc(question.__doc__ or "")


def description(game: Game, question: type[Question], *, in_play: bool = False) -> Description:
    """Returns the question's purpose, example, fields and answer, as its method's docstring shows them.

    With `in_play`, it is that of a loaded game's method.
    """
    lines = [purpose(question)]
    if in_play:
        lines += ["", "This game fills in each field that it knows, even one that is marked as needed below."]
        for name, meaning in game.pointers.get(question.name, {}).items():
            lines.append(_wrapped(f"{python_name(name)}: {meaning}", "    "))
    if call := example_call(game, question):
        lines += ["", f"Example: {to_do_first(game, question)}".strip(), *(f"    {line}" for line in call)]
    lines += ["", "Fields:"]
    for row in field_rows(question):
        *outer, name = row.path.split(".")
        indent = "    " * (len(outer) + 1)
        default = "needed" if row.default is None else f"default {row.default}"
        lines.append(_wrapped(f"{name if outer else python_name(name)} ({default}): {row.values}.", indent))
        lines += [_wrapped(row.meaning, indent + "  ")] if row.meaning else []
    if game.options:
        lines += ["", "Options, given as options={...}:", _wrapped(listed(game.options), "    ")]
    if answers := answer_rows(question):
        lines += ["", "Returns a Ruling, whose answer has:"]
        lines += [_wrapped(f"{name}: {note}" if note else name, "    ") for name, note in answers]
    return Description("\n".join(lines))


def _wrapped(text: str, indent: str) -> str:
    return fill(text, _WIDTH, initial_indent=indent, subsequent_indent=indent + "  ", break_on_hyphens=False)


def typed_fields(value: type[Value]) -> dict[str, FieldInfo]:
    """Returns a value's fields by the names that are typed, with those that are needed first."""
    fields = sorted(value.model_fields.items(), key=lambda each: not each[1].is_required())
    return {field.alias or name: field for name, field in fields}


def default_of(field: FieldInfo) -> object:
    """Returns the default of a field that has one, as plain data."""
    default = field.get_default(call_default_factory=True)
    if isinstance(default, Value):
        return default.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return list(default) if isinstance(default, tuple) else default


def field_rows(value: type[Value], within: str = "") -> Iterator[FieldRow]:
    """Yields a row for each field, and after it the rows of any fields inside it."""
    for name, field in typed_fields(value).items():
        default = None if field.is_required() else repr(default_of(field))
        option = f" It belongs to the option {option_of(field)}." if option_of(field) else ""
        values = _values(field.annotation, field.metadata)
        yield FieldRow(within + name, values, default, (field.description or "") + option)
        yield from _inner_rows(field.annotation, within + name)


def _inner_rows(annotation: Any, path: str) -> Iterator[FieldRow]:
    if isinstance(annotation, type) and issubclass(annotation, Value):
        yield from field_rows(annotation, f"{path}.")
    for each in get_args(annotation):
        yield from _inner_rows(each, f"{path}[]" if get_origin(annotation) is tuple else path)


def _values(annotation: Any, limits: Iterable[Any] = ()) -> str:
    """Returns the values that a type allows, in words. Of two limits of one kind, the later holds."""
    origin, inner = get_origin(annotation), get_args(annotation)
    limits = [part for each in limits for part in getattr(each, "metadata", [each])]
    if origin is Annotated:
        return _values(inner[0], [*inner[1:], *limits])
    if origin in (Union, UnionType):
        return ", or ".join(_values(each, limits) for each in inner)
    if origin is Literal:
        return listed(map(repr, inner), "or")
    low, high, fewest, most = (
        next((found for each in reversed(limits) if (found := getattr(each, name, None)) is not None), None)
        for name in ("ge", "le", "min_length", "max_length")
    )
    if origin is tuple:
        count = f" of {most}" if most and fewest == most else f" of {_span(fewest or None, most)}"
        return f"a list{count if fewest or most else ''}, each {_values(inner[0])}"
    if annotation is int:
        return "a whole number" + ("" if low is None and high is None else f", {_span(low, high)}")
    if any(getattr(getattr(each, "func", None), "__module__", "") == hexes.__name__ for each in limits):
        return "a hex as it is printed"
    if annotation is str:
        return f"text of up to {most} characters" if most else "text"
    return {bool: "True or False", NoneType: "None"}.get(annotation, "a dict of fields")


def _span(low: int | None, high: int | None) -> str:
    if low is None:
        return f"up to {high}"
    return f"{low} or more" if high is None else f"{low} to {high}"


def answer_rows(question: type[Question]) -> list[tuple[str, str]]:
    """Returns each field of the question's answer, with the comment beside it in the source, if any."""
    answering = getattr(question, "work_out", question.ask)  # a game's base question may wrap the rule
    answer = next(iter(get_args(get_type_hints(answering).get("return"))), None)
    return list(_answer_rows(answer, ""))


def _answer_rows(annotation: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(annotation, type) and dataclasses.is_dataclass(annotation):
        for field in dataclasses.fields(annotation):
            inner = f"{path}.{field.name}".removeprefix(".")
            yield inner, _comment(annotation, field.name)
            yield from _answer_rows(field.type, inner)
    for each in get_args(annotation):
        yield from _answer_rows(each, path if get_origin(annotation) in (Union, UnionType) else f"{path}[]")


@cache
def _comment(answer: type, field: str) -> str:
    owner = next(each for each in answer.__mro__ if field in getattr(each, "__annotations__", ()))
    source = "".join(linecache.getlines(sys.modules[owner.__module__].__file__ or ""))
    body = (
        source.partition(f"\nclass {owner.__name__}:")[2] or source.partition(f"\nclass {owner.__name__}(")[2]
    )
    found = re.search(rf"(?m)^    {field}: [^#\n]*(?:# (.*))?", body)
    note = found[1] if found and found[1] else ""
    return note and f"{capital(note)}."


def example(game: Game, question: type[Question]) -> dict[str, Any] | None:
    """Returns the fields of the question's example, or None if its game gives none."""
    entry = _entry(game, question)
    return entry and {name: value for name, value in entry.items() if name != _FIRST}


def to_do_first(game: Game, question: type[Question]) -> str:
    """Returns what the owner must enter before the question has an answer, or an empty string."""
    return str((_entry(game, question) or {}).get(_FIRST, ""))


def _entry(game: Game, question: type[Question]) -> dict[str, Any] | None:
    examples = _examples(home_of(game))
    return examples.get(f"{game.id} {question.name}", examples.get(question.name))


@cache
def _examples(package: str) -> dict[str, dict[str, Any]]:
    """Reads a package's examples. Each is under its question's name, after a game's id if only for that."""
    file = files(f"assistant.games.{package}") / "examples.json"
    return json.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}


def example_call(game: Game, question: type[Question]) -> list[str]:
    """Returns the lines of a call that asks the question's example, or no lines if it has none."""
    if (given := example(game, question)) is None:
        return []
    method = f"assistant.rules({game.id!r}).{python_name(question.name)}"
    keywords = [f"{python_name(name)}={value!r}" for name, value in given.items()]
    if len(line := f"{method}({', '.join(keywords)})") <= _WIDTH:
        return [line]
    return [f"{method}(", *(f"    {each}," for each in keywords), ")"]
