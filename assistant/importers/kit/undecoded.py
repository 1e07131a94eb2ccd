"""Checks a kit's pictures by their structure, for the pocket edition, where only the browser decodes them."""

import re
import struct
import zlib
from collections.abc import Iterator

from assistant.core.errors import BadInput

# An imported kit adds about three times its size to the heap, as `bench/pocket.py` measures near the limit.
# A decoded picture takes four bytes a pixel.
KIT_MEGABYTES, MEGAPIXELS, FACE_MEGAPIXELS, LONGEST_SIDE = 25, 64, 1, 16_000
LARGEST_KIT = KIT_MEGABYTES * 2**20
_REMEDY = "in the main edition, use smaller pictures or export the kit without them"
TOO_LARGE = BadInput("", f"the pocket edition's limit for a kit is {KIT_MEGABYTES} MB; {_REMEDY}")

_DAMAGED = "this picture is damaged or cut short; export the kit again"
_FRAMES, _SCAN = (0xC0, 0xC1, 0xC2), 0xDA  # markers of a JPEG: the frames that browsers read, and its pixels
_NOTES = (0xE1, *range(0xE3, 0xEE), 0xEF, 0xFE)  # EXIF and the like, but not what tells of its colours
_PNG = b"\x89PNG\r\n\x1a\n"


def check_size(width: int, height: int, megapixels: int = MEGAPIXELS) -> None:
    if width * height > megapixels * 10**6 or max(width, height) > LONGEST_SIDE:
        raise BadInput(
            "",
            f"this picture is {width:,} by {height:,} pixels, and the pocket edition's limit is {megapixels} "
            f"million pixels, and {LONGEST_SIDE:,} a side; {_REMEDY}",
        )


def bare_jpeg(data: bytes) -> tuple[tuple[int, int], bytes]:
    """Returns a JPEG's size, and the JPEG without its EXIF, by which a browser would turn it."""
    if not data.startswith(b"\xff\xd8\xff"):
        raise BadInput("", "this is not a JPEG picture")
    kept, size, at = [data[:2]], None, 2
    while marker := re.compile(rb"\xff+([^\xff])(..)", re.DOTALL).match(data, at):
        kind, end = marker[1][0], marker.start(2) + int.from_bytes(marker[2], "big")
        if kind == _SCAN:
            if size and data.find(b"\xff\xd9", end) > end:
                return size, b"".join([*kept, memoryview(data)[at:]])
            break
        if kind in _FRAMES and len(frame := data[marker.end() : end]) > 5:
            size = struct.unpack_from(">xHH", frame)[::-1]
        if kind not in _NOTES:
            kept.append(data[at:end])
        at = end
    raise BadInput("", _DAMAGED)


def check_png(data: bytes) -> None:
    """Refuses a counter's picture that is too large, fails a checksum or is cut short."""
    try:
        chunks = list(_chunks(data))
        if not data.startswith(_PNG) or (chunks[0][0], chunks[-1][0]) != (b"IHDR", b"IEND"):
            raise BadInput("", _DAMAGED)
        width, height = struct.unpack_from(">II", chunks[0][1])
        check_size(width, height, FACE_MEGAPIXELS)
        pixels = zlib.decompressobj()
        # A pixel has at most eight bytes, and each row of each of seven passes has one more.
        pixels.decompress(b"".join(body for kind, body in chunks if kind == b"IDAT"), 16 * width * height + 1)
    except (struct.error, zlib.error, IndexError):
        raise BadInput("", _DAMAGED) from None
    if not (pixels.eof and width and height):
        raise BadInput("", _DAMAGED)


def _chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    at, kind = len(_PNG), b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", png, at)
        body, (checksum,) = png[at + 8 : at + 8 + length], struct.unpack_from(">I", png, at + 8 + length)
        if zlib.crc32(kind + body) != checksum:
            raise BadInput("", _DAMAGED)
        yield kind, body
        at += length + 12
