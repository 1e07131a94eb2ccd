"""The XML that describes a module."""

import math
import re
from contextlib import suppress
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from assistant.core.errors import BadInput, quote
from assistant.core.files import decode
from assistant.importers.archive import MB, Archive
from assistant.importers.vassal.archive import BUILD_FILE, OLD_BUILD_FILE

LARGEST_BUILD_FILE = 100 * MB
DEEPEST = 100
MOST_ELEMENTS = 500_000

_EXTENSION = "this is an extension of a module; choose the module itself"


class _Builder(TreeBuilder):
    depth = count = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth, self.count = self.depth + 1, self.count + 1
        if self.depth > DEEPEST:
            raise BadInput("", f"its XML is nested more than {DEEPEST} deep")
        if self.count > MOST_ELEMENTS:
            raise BadInput("", f"the limit is {MOST_ELEMENTS:,} elements in its XML")
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def parse_xml(data: bytes) -> Element:
    parser = DefusedXMLParser(target=_Builder(), forbid_dtd=True)
    try:
        parser.feed(decode(data).lstrip())
        root: Element = parser.close()
    except DefusedXmlException:
        raise BadInput("", "its XML declares entities or a document type, which are never read") from None
    except (ParseError, UnicodeError) as error:
        raise BadInput("", f"its XML is damaged ({error})") from None
    return root


def read_build_file(archive: Archive) -> Element:
    if BUILD_FILE not in archive and OLD_BUILD_FILE not in archive:
        raise BadInput("", _what_else(archive))
    is_old = BUILD_FILE not in archive or (OLD_BUILD_FILE in archive and _saved_by(archive) < (3, 5))
    root = parse_xml(archive.read(OLD_BUILD_FILE if is_old else BUILD_FILE, LARGEST_BUILD_FILE))
    if kind(root) == "ModuleExtension":
        raise BadInput("", _EXTENSION)
    if kind(root) not in ("GameModule", "BasicModule") and not is_own_java(root):
        raise BadInput("", f"this is not a VASSAL module: its build file begins with {quote(root.tag)}")
    return root


def _what_else(archive: Archive) -> str:
    if "savedGame" in archive:
        return "this is a saved game or a log; choose the module (.vmod) that it was played with"
    if inner := next((name for name in archive if name.lower().endswith((".vmod", ".mod"))), None):
        return f"the module is inside this ZIP file; unpack {quote(inner)} and choose that"
    return "this is not a VASSAL module: it has no build file"


def _saved_by(archive: Archive) -> tuple[int, ...]:
    with suppress(BadInput):
        version = parse_xml(archive.read("moduledata", MB)).findtext("VassalVersion", "")
        if found := re.match(r"\s*([0-9]{1,4})\.([0-9]{1,4})", version):
            return int(found[1]), int(found[2])
    return 3, 5


def is_own_java(element: Element) -> bool:
    return "." in element.tag and not element.tag.startswith("VASSAL.")


def kind(element: Element) -> str:
    """Returns the short name of one of VASSAL's own classes, or "" for a class of the module's."""
    return element.tag.rpartition(".")[2] if element.tag.startswith("VASSAL.") else ""


def descendants(element: Element, wanted: str) -> list[Element]:
    return [each for each in element.iter() if kind(each) == wanted]


def flag(element: Element, name: str, default: bool = False) -> bool:
    return element.get(name, str(default)).strip().lower() == "true"


def decimal(element: Element, name: str, default: float) -> float:
    """Reads an attribute as a number, which is NaN if it cannot be read."""
    try:
        return float(element.get(name, default))
    except ValueError:
        return math.nan
