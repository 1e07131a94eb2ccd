"""Reads TOML, and finds the line on which each key stands, which the standard library does not tell."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from assistant.core.errors import BadInput
from assistant.core.values import field_path

DEEPEST = 8  # lists and tables inside each other, or parts of one dotted key
Path = tuple[int | str, ...]
_TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?"""
    r"""|\#.*|[\[\]{}=,.\n]|[^\s\[\]{}=,.\#"']+"""
)
_HINTS = {
    "Invalid value|Expected newline|Invalid date": 'text needs straight quotation marks, as in dice = "2d6"',
    "Cannot overwrite|Cannot declare|Duplicate": "give each key and each [heading] once",
    "Expected '='|Invalid statement": 'write key = value, and quote a key with a space or a sign, as "D/2"',
    "Illegal character '.n'|Unterminated": "a quotation mark is not closed",
}


class _Token(NamedTuple):
    text: str
    line: int


def _tokens(text: str) -> Iterator[_Token]:
    line = 1
    for found in _TOKEN.finditer(text):
        if not found[0].startswith("#"):
            yield _Token(found[0], line)
        line += found[0].count("\n")


def parse_toml(text: str) -> dict[str, Any]:
    """Returns the keys and their values. Raises `BadInput`, which names the line."""
    opened: list[int] = []  # the line of each bracket that is not yet closed
    token, dots = _Token("", 1), 0
    for token in _tokens(text):
        if token.text in "[{":
            opened.append(token.line)
        elif token.text in "]}":
            del opened[-1:]
        dots = 0 if token.text in "=,\n" else dots + (token.text == ".")
        if len(opened) > DEEPEST or dots > DEEPEST:
            raise BadInput(f"line {token.line}", f"the limit is {DEEPEST} levels of lists, tables or dots")
        if len(token.text) > 1000 and token.text[0] in "+-0123456789":
            raise BadInput(f"line {token.line}", "this number has too many digits")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        what, _, where = str(error).rpartition(" (at ")
        found = re.match(r"line ([0-9]+)", where)
        line = int(found[1]) if found else opened[-1] if opened else token.line
        key = re.match(r"\s*([\w.-]{1,40})\s*=", text.split("\n")[line - 1])
        hint = next((f"; {hint}" for start, hint in _HINTS.items() if re.match(start, what)), "")
        problem = f"this is not TOML ({what[:1].lower()}{what[1:100]}){hint}"
        raise BadInput(f"line {line}" + (f", {key[1]}" if key else ""), problem) from None


class Lines:
    """Where each key and each item of a list stands, in a text that `parse_toml` has read."""

    def __init__(self, text: str) -> None:
        self._left = [_Token("\n", 0), *reversed([*_tokens(text)])]  # the next token is the last
        self._found: dict[str, _Token] = {}
        table: Path = ()
        entries: Counter[Path] = Counter()  # of each list that is written as [[units]] is
        while self._left:
            if self._takes("["):
                is_entry, line, table = self._takes("["), self._left[-1].line, ()
                *outer, last = self._key()
                for part in outer:
                    table += (part, entries[*table, part] - 1) if entries[*table, part] else (part,)
                table += (last,)
                if is_entry:
                    entries[table] += 1
                    table += (entries[table] - 1,)
                self._note(table, _Token("", line))
            elif not (self._takes("\n") or self._takes("]")):
                self._pair(table)

    def line_of(self, field: str, within: int | None = None) -> int | None:
        """Returns the line of a field such as units[2].side, or else of the nearest table around it.

        `within` is a line of the field's own text, if that has several.
        """
        while field and field not in self._found:
            field = field[: max(field.rfind("."), field.rfind("["), 0)]
        if not (token := self._found.get(field)):
            return None
        below = within - 1 + (token.text[3:4] == "\n") if within else 0
        return token.line + min(below, token.text.count("\n"))

    def _takes(self, text: str) -> bool:
        return self._left[-1].text == text and bool(self._left.pop())

    def _note(self, path: Path, token: _Token) -> None:
        for length in range(1, len(path)):
            self._found.setdefault(field_path(path[:length]), _Token("", token.line))
        self._found[field_path(path)] = token

    def _key(self) -> Path:
        (name,) = tomllib.loads(f"{self._left.pop().text} = 0")
        return (name, *self._key()) if self._takes(".") else (name,)

    def _pair(self, table: Path) -> None:
        key = self._key()
        self._takes("=")
        self._value(table + key)

    def _value(self, path: Path) -> None:
        self._note(path, first := self._left.pop())
        if first.text not in "[{":
            while self._left[-1].text not in ",]}\n":  # the rest of 1.5, or of a date
                self._left.pop()
            return
        count = 0
        while not self._takes("]" if first.text == "[" else "}"):
            if self._takes(",") or self._takes("\n"):
                continue
            if first.text == "[":
                self._value((*path, count))
            else:
                self._pair(path)
            count += 1
