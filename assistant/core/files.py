"""Reading JSON as people really save it, and the version that every stored format carries."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assistant.core.errors import BadInput, quote

ReportProgress = Callable[[float, str], None]  # called with the share done and what is being done
# A short file has few accents to go by, and each rare encoding that is allowed spoils some common files.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "latin-1", "cp1250", "cp1251", "mac-roman"),
)


def shipped(folder: str) -> Path:
    """Returns the path of a shipped data folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def encoding_of(data: bytes) -> str:
    """Returns the name of the text's encoding, or "" if the bytes are not text."""
    if re.fullmatch(rb"[\t\n\r -~]*", data):
        return "ascii"
    import chardet  # it is slow to import, and plain ASCII does not need it

    found = chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True, include_encodings=_ENCODINGS)
    return found["encoding"] or ""


def decode(data: bytes) -> str:
    try:
        return data.decode(encoding_of(data))
    except (LookupError, UnicodeError):
        raise BadInput("", "this is not text") from None


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except BadInput:
        raise
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}" if error.lineno > 1 else f"column {error.colno}"
        what = error.msg.removesuffix(" at").removesuffix(" starting")
        raise BadInput("", f"this is not JSON ({what[:1].lower()}{what[1:]} at {where})") from None
    except RecursionError:
        raise BadInput("", "this JSON is nested too deeply") from None
    except ValueError:
        raise BadInput("", "this JSON holds a number with too many digits") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise BadInput("", f"the field {quote(name)} is given twice")
        fields[name] = value
    return fields


@dataclass(frozen=True)
class Format:
    """A kind of JSON file that begins with its name and version."""

    name: str
    version: int
    noun: str
    megabytes: int

    @property
    def largest(self) -> int:
        return self.megabytes * 2**20

    @property
    def too_large(self) -> BadInput:
        return BadInput("", f"the limit for a {self.noun} is {self.megabytes} MB")

    def stamp(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {"format": self.name, "version": self.version, **fields}

    def text(self, fields: dict[str, Any], name: str, rows: Iterable[object]) -> str:
        """Returns the file's text: the fields, and then the list `name` with one row to a line.

        The text is ASCII, so that no editor or mail program can spoil a name.
        """
        heading = json.dumps(self.stamp(fields)).removesuffix("}")
        return f'{heading}, "{name}": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]}\n"

    def read(self, data: bytes) -> dict[str, Any]:
        """Returns the file's fields. Raises `BadInput` for another kind of file, or a newer release's."""
        if len(data) > self.largest:
            raise self.too_large
        return self.parse(decode(data))

    def parse(self, text: str) -> dict[str, Any]:
        """Does the same as `read`, for a file whose encoding is known."""
        if not text.strip():
            raise BadInput("", "the file is empty; copy or export it again")
        try:
            fields = parse_json(text)
        except BadInput:
            if f'"{self.name}"' in text[:200] and (flaw := _flaw_in(text)):
                raise BadInput("", f"this {self.noun} {flaw}") from None
            raise
        if not isinstance(fields, dict) or fields.pop("format", None) != self.name:
            raise BadInput("", f"this is not a {self.noun} from Tabletop Assistant")
        version = fields.pop("version", None)
        if type(version) is not int or version < 1:
            raise BadInput("version", f"must be a whole number from 1, not {quote(version)}")
        if version > self.version:
            raise BadInput("", too_new(self.noun, version, self.version))
        return fields


def _flaw_in(text: str) -> str:
    """Says how a copy or an edit by hand has spoilt the JSON, and what to do. Returns "" if it is unclear."""
    if not text.lstrip().startswith(("{", "[")):
        return "has other text before its first {; delete all that is outside the outer { and }"
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip()  # if it is cut short, at most a part of a word, number or escape
        if error.msg.startswith("Unterminated") or (
            re.fullmatch(r"[\w\\.+-]{0,12}", rest) and error.msg != "Extra data"
        ):
            return "is cut short; copy or export the file again"
        before = text[: error.pos + rest.startswith(",")].rstrip()  # Python 3.13 points at the comma
        if before.endswith(",") and text[len(before) :].lstrip().startswith(("]", "}")):
            line = before.count("\n") + 1
            return f"has a comma after the last item of a list, on line {line}; delete that comma"
    except (RecursionError, ValueError):
        pass
    return ""


def too_new(noun: str, found: int, known: int) -> str:
    return (
        f"this {noun} is in format version {quote(found)}, and this release reads up to {known}; "
        "upgrade Tabletop Assistant to open it"
    )
