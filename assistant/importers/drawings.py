"""An SVG, which is only ever turned into pixels: no script in it runs, and it reaches nothing outside it."""

import binascii
import math
import re
import subprocess
import sys
from base64 import b64decode
from collections.abc import Callable
from typing import IO
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring, iterparse

from assistant.core.errors import BadInput
from assistant.importers.picture_limits import FORMATS

MEGABYTES = 100
DEEPEST = 200
SECONDS, SECONDS_IF_SMALL = 180.0, 15.0
_SMALL = 512  # pixels a side, as of a counter
_DRAW = """
import sys, resvg_py
text = sys.stdin.buffer.read().decode()
sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(text, dpi=96, skip_system_fonts="fonts" not in sys.argv)))
"""
_SVG = "{http://www.w3.org/2000/svg}"
_PIXELS_A_UNIT = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|gif);base64,(.*)", re.DOTALL)
_FAULTS = (ParseError, LookupError, ValueError, StopIteration)


def _refusal(error: Exception) -> BadInput:
    if isinstance(error, DefusedXmlException):
        return BadInput(
            "", "this SVG uses XML entities, which the assistant does not read; save it as a plain SVG or PNG"
        )
    return BadInput("", "this SVG is damaged or cut short")


def drawing_size(stream: IO[bytes]) -> tuple[int, int]:
    """Returns an SVG's width and height in pixels, reading only its first element."""
    try:
        _, root = next(iterparse(stream, events=["start"]))
    except _FAULTS as error:
        raise _refusal(error) from None
    return _size(root)


def _size(root: Element) -> tuple[int, int]:
    if root.tag not in ("svg", f"{_SVG}svg"):
        raise BadInput("", f"this is not a {FORMATS} picture")
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    box = [_length(each) for each in re.split(r"[\s,]+", root.get("viewBox", "").strip())[2:]]
    if len(box) == 2 and all(box):
        scale = width / box[0] or height / box[1] or 1
        width, height = width or box[0] * scale, height or box[1] * scale
    if not (width and height and math.isfinite(width * height)):
        raise BadInput("", "this SVG does not say how large it is; save it as a PNG")
    return max(1, round(width)), max(1, round(height))


def _length(text: str) -> float:
    """Converts an SVG length to pixels. It is 0 if the length depends on a page."""
    found = re.fullmatch(
        r"\+?([0-9]{1,20}\.?[0-9]{0,30}|\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?([a-z]*)", text.strip()
    )
    return float(found[1] + (found[2] or "")) * _PIXELS_A_UNIT.get(found[3], 0) if found else 0


def rasterised(stream: IO[bytes], size: tuple[int, int], check: Callable[[bytes], object]) -> bytes:
    """Draws an SVG as a PNG of that size. `check` sees each embedded picture, and may refuse it."""
    data = stream.read(MEGABYTES * 2**20 + 1)
    if len(data) > MEGABYTES * 2**20:
        raise BadInput("", f"the limit for an SVG is {MEGABYTES} MB")
    try:
        root = fromstring(data)
    except _FAULTS as error:
        raise _refusal(error) from None
    _seal(root, check)
    if "viewBox" not in root.attrib:
        root.set("viewBox", "0 0 {} {}".format(*_size(root)))
    root.attrib.update(width=str(size[0]), height=str(size[1]))
    return _drawn(root, SECONDS if max(size) > _SMALL else SECONDS_IF_SMALL)


def _drawn(root: Element, seconds: float) -> bytes:
    """Runs resvg in a process of its own, since it holds Python's lock and a filter can take any time."""
    fonts = [] if root.find(f".//{_SVG}text") is None else ["fonts"]  # finding them is slow
    command = [sys.executable, "-P", "-c", _DRAW, *fonts]
    try:
        drawing: bytes = tostring(root, encoding="utf-8")
        return subprocess.run(command, input=drawing, capture_output=True, timeout=seconds, check=True).stdout
    except subprocess.TimeoutExpired:
        raise BadInput("", f"this SVG takes over {seconds:g} seconds to draw; save it as a PNG") from None
    except (subprocess.CalledProcessError, OSError):
        raise BadInput("", "this SVG cannot be drawn; save it as a PNG") from None


def _seal(element: Element, check: Callable[[bytes], object], depth: int = 0) -> None:
    """Drops each link to anything but a part of this drawing or a picture embedded in it."""
    if depth > DEEPEST:
        raise BadInput("", f"this SVG is nested more than {DEEPEST} deep; save it as a PNG")
    if not element.tag.startswith("{"):
        element.tag = _SVG + element.tag
    for name, link in list(element.attrib.items()):
        if name.rpartition("}")[2] != "href":
            continue
        if embedded := _EMBEDDED.fullmatch(link.strip()):
            try:
                check(b64decode(embedded[1] + "=="))
            except (binascii.Error, UnicodeError):
                del element.attrib[name]
        elif not link.startswith("#") or element.tag in (f"{_SVG}image", f"{_SVG}feImage"):
            del element.attrib[name]  # for those two, resvg would try even "#name" as a path
    for child in element:
        _seal(child, check, depth + 1)
