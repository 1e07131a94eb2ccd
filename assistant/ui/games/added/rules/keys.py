"""The parts of a rules file as the owner sees them: each key's caption, and how its text is read."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from assistant.core.charts import dashed
from assistant.core.errors import BadInput, quote
from assistant.games.added.reading import named_entries
from assistant.games.added.writing import Fields, Path, put


@dataclass(frozen=True)
class Kind:
    """How a value of the file is shown in a field, and read back from one that is not empty."""

    read: Callable[[str], Any] = lambda text: " ".join(text.split())
    show: Callable[[Any], str] = str
    is_long: bool = False  # whether it has several lines


def _whole(text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,6}", tidied := dashed(text).replace(" ", "")):
        raise BadInput("", f"must be a whole number, not {quote(text)}")
    return int(tidied)


def _span(text: str) -> list[int]:
    if not (found := re.fullmatch(r"(-?[0-9]{1,4}) *(?:-|to) *(-?[0-9]{1,4})", dashed(text))):
        raise BadInput("", f"give the first and the last, such as 1 to 30, not {quote(text)}")
    return [int(found[1]), int(found[2])]


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _modifiers(text: str) -> Fields:
    pairs = [line.rpartition(" ") for line in _lines(text)]
    if lone := [figure for name, _, figure in pairs if not name]:
        raise BadInput("", f"give a name and then a number, such as night -1, not {quote(lone[0])}")
    if len(read := {name.strip(): _whole(figure) for name, _, figure in pairs}) < len(pairs):
        raise BadInput("", "two lines have the same name")
    return read


TEXT = Kind()
WHOLE = Kind(_whole)
SIGNED = Kind(_whole, lambda value: f"{value:+}")
FIGURE = Kind(
    lambda text: int(text) if re.fullmatch("[0-9]{1,6}", text) else text.lower()
)  # 2, "1/2" or "all"
FLAG = Kind(lambda text: text == "yes", lambda value: "yes" if value else "no")
SPAN = Kind(_span, lambda ends: f"{ends[0]} to {ends[1]}")
NUMBERS = Kind(
    lambda text: [*map(_whole, text.replace(",", " ").split())], lambda all: ", ".join(map(str, all))
)
CELLS = Kind(
    lambda text: [cell.strip() for cell in text.split(",")], lambda cells: ", ".join(map(str, cells))
)
LINES = Kind(_lines, "\n".join, is_long=True)
MODIFIERS = Kind(
    _modifiers, lambda all: "\n".join(f"{name} {by:+}" for name, by in all.items()), is_long=True
)


@dataclass(frozen=True)
class Key:
    """One key of a table, and the control that sets it."""

    name: str
    caption: str
    kind: Kind = TEXT
    offers: str = ""  # usual values, with spaces between them
    choices: Mapping[str, str] = field(default_factory=dict)  # if it has any, nothing else can be given
    default: Any = None  # what holds if the file leaves it out
    each: Mapping[str, str] = field(default_factory=dict)  # a caption for each side or class that has its own
    may_be_one: bool = True  # whether the file may give one value for all of `each`
    is_rare: bool = False

    @property
    def fields(self) -> dict[str, str]:
        """The caption of each of its fields, by the field's name."""
        return {f"{self.name}.{each}": text for each, text in self.each.items()} or {self.name: self.caption}

    def texts(self, entry: Fields) -> dict[str, str]:
        """Returns what each of its fields shows for an entry of the file."""
        value = entry.get(self.name, self.default)
        values = [value.get(each) if isinstance(value, dict) else value for each in self.each] or [value]
        shown = ("" if each is None else self.kind.show(each) for each in values)
        return dict(zip(self.fields, shown, strict=True))

    def value(self, texts: Mapping[str, str]) -> Any:
        """Returns what its fields give, or None if the file can leave it out. A refusal names the field."""
        values = []
        for name in self.fields:
            try:
                values.append(self.kind.read(texts[name]) if texts[name] else None)
            except BadInput as error:
                raise BadInput(name, error.problem) from None
        if self.each and not (self.may_be_one and values.count(values[0]) == len(values)):
            return {
                each: value for each, value in zip(self.each, values, strict=True) if value is not None
            } or None
        return None if values[0] == self.default else values[0]

    def said(self, entry: Fields) -> list[str]:
        """Returns the entry's values in a few words each."""
        texts = self.texts(entry)
        captions = self.fields
        if len(set(texts.values())) == 1:
            brief = self.caption.partition(",")[0]  # the rest says how to type it
            texts, captions = {self.name: next(iter(texts.values()))}, {self.name: brief}
        if self.kind is FLAG:
            return [self.caption] if texts[self.name] == "yes" else []
        between = ", " if self.kind is MODIFIERS else " "
        shown = {
            name: self.choices.get(text, text).replace("\n", between) for name, text in texts.items() if text
        }
        return [f"{captions[name]}: {text}" for name, text in shown.items()]


NAME = Key("name", "Name")


@dataclass(frozen=True)
class Section:
    """A table of the file, or a run of like entries that have names or an order."""

    title: str
    path: Path
    keys: Sequence[Key]  # of a run, the first is what an entry is called
    shape: Literal["one", "named", "listed"] = "one"
    noun: str = ""  # one entry, with its article
    hint: str = ""
    usual: Mapping[str, Fields] = field(default_factory=dict)  # entries that are offered, by name
    start: Fields = field(default_factory=dict)  # what a new entry begins with
    bare: str = ""  # an entry with only this key is written as that key's value

    def _found_in(self, file: Fields) -> Any:
        found: Any = file
        for key in self.path:
            found = found.get(key, {})
        return found

    def entries(self, file: Fields) -> list[Fields]:
        """Returns a copy of its entries. Each of a named run has its name under the first key."""
        found = self._found_in(file)
        if self.shape == "one":
            return [dict(found)] if found or not self.start else []
        found = named_entries(found) if self.shape == "named" else found
        values = found.values() if self.shape == "named" else found
        entries = [dict(each) if isinstance(each, dict) else {self.bare: each} for each in values]
        if self.shape == "listed":
            return entries
        return [{NAME.name: name} | entry for name, entry in zip(found, entries, strict=True)]

    def write(self, file: Fields, entries: Sequence[Fields]) -> None:
        """Puts these entries in the file, in place of those that it has."""

        def written(entry: Fields) -> Any:
            rest = {key: value for key, value in entry.items() if self.shape == "listed" or key != NAME.name}
            return rest[self.bare] if [*rest] == [self.bare] else rest

        if not self.path:
            file.clear()
            file.update(entries[0])
        elif self.shape == "named":
            table = self._found_in(file)
            own = {key: table[key] for key in table.keys() - named_entries(table).keys()}
            put(file, self.path, own | {entry[NAME.name]: written(entry) for entry in entries} or None)
        else:
            put(file, self.path, (entries[0] if self.shape == "one" else [*map(written, entries)]) or None)

    def called(self, entry: Fields) -> str:
        return self.title if self.shape == "one" else str(entry.get(self.keys[0].name, ""))

    def said(self, entry: Fields) -> list[str]:
        """Returns what an entry says besides its name, in a few words for each key."""
        return [words for key in self.keys[self.shape != "one" :] for words in key.said(entry)]
