"""Reads the text of a rules file."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from assistant.core.errors import BadInput, quote
from assistant.core.files import decode, too_new
from assistant.core.values import did_you_mean, field_path, one_line
from assistant.games.added.checks import check
from assistant.games.added.rules import Rules
from assistant.games.added.toml_text import Lines, parse_toml

FORMAT, VERSION = "tabletop-assistant-rules", 1
LARGEST = 256 * 2**10  # bytes
TOO_LARGE = "the limit for a rules file is 256 KB"
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
_IN_TOML = {
    "no such field": "no such key",
    "an object with named fields": "a table of keys",
    "not an object": "not a table",
}


def text_of(data: bytes) -> str:
    """Returns the text of a rules file, in whatever encoding an editor saved it. Raises `BadInput`."""
    if len(data) > LARGEST:
        raise BadInput("", TOO_LARGE)
    return tidied(decode(data))


@lru_cache(maxsize=32)
def read_rules(text: str) -> Rules:
    """Returns the rules that the text gives. Raises `BadInput`, which names the line and the key."""
    if len(text) > LARGEST or len(text.encode(errors="replace")) > LARGEST:
        raise BadInput("", TOO_LARGE)
    text = tidied(text)
    if found := _NOT_TEXT.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise BadInput(f"line {line}", f"it holds {quote(found[0])}, which is not text")
    if not re.search(f"{FORMAT}|^\\W?format\\W? *=|^\\[combat]", text, re.MULTILINE):
        raise BadInput("", f'this is not a rules file, which begins with format = "{FORMAT}"')
    fields = parse_toml(text)
    try:
        _take_format(fields)
        _check_text(fields, ())
        _hand_down_rules(fields)
        check(rules := Rules.parse(fields))
    except BadInput as error:
        raise _with_line(error, text) from None
    return rules


def tidied(text: str) -> str:
    """Returns the text without a byte-order mark, and with plain line ends and plain spaces."""
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff").removesuffix("\x1a")).replace("\xa0", " ")


def _take_format(fields: dict[str, Any]) -> None:
    """Removes the format and the version. They are checked first, as a newer file may have other keys."""
    for key, value in (("format", f'"{FORMAT}"'), ("version", VERSION)):
        if key not in fields:
            if misspelt := next((each for each in fields if did_you_mean(each, [key])), None):
                raise BadInput(field_path((misspelt,)), f"there is no such key (did you mean {key}?)")
            raise BadInput(key, f"this is needed; write {key} = {value} at the top of the file")
    if (name := fields.pop("format")) != FORMAT:
        raise BadInput("format", f'must be "{FORMAT}", not {quote(name)}')
    if type(version := fields.pop("version")) is not int or version < 1:
        raise BadInput("version", f"must be a whole number from 1, not {quote(version)}")
    if version > VERSION:
        raise BadInput("version", too_new("rules file", version, VERSION))


def named_entries(table: dict[str, Any]) -> dict[str, Any]:
    """Returns the entries of a table such as [terrain], without its own rule number."""
    return {name: each for name, each in table.items() if name != "rule" or not isinstance(each, str)}


def _hand_down_rules(fields: dict[str, Any]) -> None:
    """Gives the rule number of a table such as [terrain] to each of its entries that has none."""
    for key in ("results", "terrain", "conditions", "tables"):
        if isinstance(entries := fields.get(key), dict) and isinstance(entries.get("rule"), str):
            cited = {"rule": entries.pop("rule")}
            for name, entry in entries.items():
                if isinstance(entry, dict):
                    entries[name] = cited | entry
                elif key == "results" and isinstance(entry, str):
                    entries[name] = cited | {"text": entry}


def _check_text(value: object, path: tuple[int | str, ...]) -> None:
    """Refuses an escape that stands for no text, and two keys that differ only in their spaces."""
    if isinstance(value, str) and (found := _NOT_TEXT.search(value)):
        raise BadInput(
            field_path(path[:-1] if path[-1] == value else path),
            f"it holds {quote(found[0])}, which is not text",
        )
    if isinstance(value, list):
        for place, each in enumerate(value):
            _check_text(each, (*path, place))
    if isinstance(value, dict):
        names: dict[str, str] = {}
        for name, each in value.items():
            _check_text(name, (*path, name))
            if names.setdefault(one_line(name), name) != name:
                raise BadInput(field_path((*path, name)), "it is given twice")
            _check_text(each, (*path, name))


def _with_line(error: BadInput, text: str) -> BadInput:
    """Returns the error in the words of TOML, with its line in front of its key."""
    field, problem = error.field.removesuffix(".[key]"), error.problem
    for general, own in _IN_TOML.items():
        problem = problem.replace(general, own, 1)
    cell = re.search(r" \(cell [A-Z]+([0-9]+)\)$", problem)  # of a table, whose rows are lines of the file
    line = Lines(text).line_of(field, int(cell[1]) if cell else None)
    # A key that is missing from the top of the file has no line and no section, so it is given line 1.
    return BadInput(one_line(f"line {line or 1}, {field}" if field else ""), problem)


def example_text() -> str:
    """Returns the rules file of Two Bridges, the made-up game that ships as the example."""
    return Path(__file__).with_name("two-bridges.toml").read_text(encoding="utf-8")
