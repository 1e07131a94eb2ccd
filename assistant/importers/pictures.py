"""Reading a photo, a scan or a module's image, whatever its name says that it is."""

import re
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import file_digest
from io import SEEK_END, BufferedReader, BytesIO, RawIOBase
from pathlib import Path
from typing import IO, Any

import numpy as np
from PIL import (
    ExifTags,
    GifImagePlugin,
    Image,
    ImageCms,
    ImageFile,
    JpegImagePlugin,
    PngImagePlugin,
    TiffImagePlugin,
    WebPImagePlugin,
)

from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.core.words import counted
from assistant.importers.drawings import drawing_size, rasterised
from assistant.importers.picture_limits import (
    FACE_MEGAPIXELS,
    FORMATS,
    LARGEST,
    LONGEST_SIDE,
    MEGAPIXELS,
    TOO_LARGE,
)
from assistant.store.pictures.library import ID_LENGTH, Picture, Pictures
from assistant.store.pictures.pyramid import Box, Size


def _heic(stream: IO[bytes]) -> ImageFile.ImageFile:
    from pillow_heif.as_plugin import HeifImageFile  # its decoder is large, and few pictures need it

    return HeifImageFile(stream)


def _tiff(stream: IO[bytes]) -> ImageFile.ImageFile:
    image = TiffImagePlugin.TiffImageFile(stream)
    if image.tag_v2.get(ExifTags.Base.NewSubfileType) == 1:  # only a preview of what follows
        raise BadInput("", "this is a camera's raw photo; save it as a JPEG or PNG")
    return image


# By how a file starts. The classes and not Image.open, whose own limit is lower than ours and is set for
# the whole program.
_READERS: dict[bytes, Callable[[IO[bytes]], ImageFile.ImageFile]] = {
    rb"\xff\xd8\xff": JpegImagePlugin.JpegImageFile,
    rb"\x89PNG\r\n\x1a\n": PngImagePlugin.PngImageFile,
    rb"GIF8": GifImagePlugin.GifImageFile,
    rb"RIFF....WEBP": WebPImagePlugin.WebPImageFile,
    rb"II[*+]\0|MM\0[*+]": _tiff,
    rb"....ftyp(he[iv][cxms]|m[is]f1)": _heic,
}
_PDF = rb"\s*%PDF"
_OTHERS = {
    rb"....ftypavi": "an AVIF picture; save it as a JPEG or PNG",
    rb"....ftyp": "a video or a camera's raw photo; save a picture from it as a JPEG or PNG",
    _PDF: "a PDF, where a picture is needed; export its page as a PNG or JPEG",
    rb"BM": "a BMP picture; save it as a JPEG or PNG",
    rb"PK\x03\x04": "a zip archive, such as a VASSAL module, and not a picture",
}
# Editors leave megabytes of history in one note. Pillow's limit for all of a PNG's notes still holds.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY
# By EXIF orientation: what sets it upright, and whether that swaps the axes and reverses the stored x and y.
_TURNS = {
    2: (Image.Transpose.FLIP_LEFT_RIGHT, False, True, False),
    3: (Image.Transpose.ROTATE_180, False, True, True),
    4: (Image.Transpose.FLIP_TOP_BOTTOM, False, False, True),
    5: (Image.Transpose.TRANSPOSE, True, False, False),
    6: (Image.Transpose.ROTATE_270, True, False, True),
    7: (Image.Transpose.TRANSVERSE, True, True, True),
    8: (Image.Transpose.ROTATE_90, True, True, False),
}
_FAULTS = (
    OSError,
    SyntaxError,
    ValueError,
    EOFError,
    LookupError,
    TypeError,
    RuntimeError,
    struct.error,
    zlib.error,
)
_READING = 0.4  # its share of the progress bar


def open_picture(data: bytes | Path, page: int = 1) -> Image.Image:
    """Returns a picture upright and in RGB. `page` chooses, from 1, among the pages of a PDF or a TIFF."""
    with _stream(data) as stream:
        image = _decoded(stream, MEGAPIXELS, page=page)
        size, crop = _upright(image, _orientation(image))
    return crop((0, 0, *size))


def page_count(data: bytes | Path) -> int:
    """Returns the number of pages in a PDF or a TIFF. Any other picture has one."""
    with _stream(data) as stream:
        if re.match(_PDF, _start(stream)):
            from assistant.importers.pdf_pages import count_pages

            return count_pages(stream.read())
        image = _opened(stream)
        with _decoding():
            return image.n_frames if isinstance(image, TiffImagePlugin.TiffImageFile) else 1


def import_picture(
    pictures: Pictures,
    data: bytes | Path,
    progress: ReportProgress,
    turn: bool = True,
    id: str = "",
    page: int = 1,
) -> Picture:
    """Stores a picture as tiles. `turn` sets it upright by its EXIF, and `id` keeps a known id."""
    with _stream(data) as stream:
        length = stream.seek(0, SEEK_END)
        watched = _Watched(stream, lambda at: progress(_READING * at / length, "Reading the picture"))
        stream.seek(0)
        image = _decoded(BufferedReader(watched, 2**18), MEGAPIXELS, page=page)
        stream.seek(0)
        digest = file_digest(stream, "sha256")
        orientation = _orientation(image) if turn else 1
    digest.update(bytes([orientation]) + (b"page %d" % page if page > 1 else b""))
    pictures.tidy()
    size, crop = _upright(image, orientation)
    return pictures.keep(
        id or digest.hexdigest()[:ID_LENGTH],
        size,
        crop,
        lambda done: progress(_READING + (1 - _READING) * done, "Cutting it into tiles"),
    )


def picture_size(stream: IO[bytes]) -> Size:
    """Reads a picture's stored size from its header. The stream must be able to seek to its start."""
    image = _opened(stream)
    return image.size if image else drawing_size(stream)


def thumbnail(data: bytes, size: int) -> bytes:
    """Returns the picture as a PNG with no side longer than `size`."""
    image = _plain(_decoded(BytesIO(data), FACE_MEGAPIXELS, size)).convert("RGBA")
    image.thumbnail((size, size), Image.Resampling.LANCZOS)
    image.info.clear()
    image.save(png := BytesIO(), "PNG")
    return png.getvalue()


def _stream(data: bytes | Path) -> BytesIO | BufferedReader:
    try:
        if (len(data) if isinstance(data, bytes) else data.stat().st_size) > LARGEST:
            raise TOO_LARGE
        return BytesIO(data) if isinstance(data, bytes) else data.open("rb")
    except OSError as error:
        raise BadInput("", f"could not read the picture ({error.strerror})") from None


class _Watched(RawIOBase):
    """A stream that reports how far the decoder has read."""

    def __init__(self, stream: IO[bytes], tell: Callable[[int], None]) -> None:
        self._stream, self._tell, self._furthest = stream, tell, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._stream.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        if self._stream.tell() > self._furthest:
            self._furthest = self._stream.tell()
            self._tell(self._furthest)
        return len(data)


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    except (MemoryError, Image.DecompressionBombError):
        raise BadInput("", "this picture is too large to open here; save it smaller") from None
    except _FAULTS:
        raise BadInput("", "this picture is damaged or cut short; copy or save it again") from None


def _start(stream: IO[bytes]) -> bytes:
    start = stream.read(256)
    stream.seek(0)
    return start


def _opened(stream: IO[bytes]) -> ImageFile.ImageFile | None:
    """Opens a picture, reading only its header. Returns None for what may be an SVG."""
    with _decoding():
        start = _start(stream)
        for mark, reader in _READERS.items():
            if re.match(mark, start, re.DOTALL):
                return reader(stream)
    if start.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        return None
    if not start:
        raise BadInput("", "this file is empty")
    known = (what for mark, what in _OTHERS.items() if re.match(mark, start, re.DOTALL))
    raise BadInput("", f"this is {next(known, f'not a {FORMATS} picture')}")


def _check_size(size: Size, megapixels: int) -> None:
    if size[0] * size[1] > megapixels * 10**6 or max(size) > LONGEST_SIDE:
        raise BadInput(
            "",
            f"this picture is {size[0]:,} by {size[1]:,} pixels, and the limit is {megapixels} megapixels "
            f"and {LONGEST_SIDE:,} pixels a side; save it smaller",
        )


def _decoded(stream: IO[bytes], megapixels: int, longest: int | None = None, page: int = 1) -> Image.Image:
    """Loads a picture's pixels. An SVG is drawn at its own size, or with its longer side `longest`."""

    def check_embedded(data: bytes) -> None:
        if not (embedded := _opened(BytesIO(data))):
            raise BadInput("", "this SVG holds another that is labelled as a photo; save it as a PNG")
        _check_size(embedded.size, megapixels)

    def page_index(pages: int) -> int:
        if not 1 <= page <= pages:
            raise BadInput("", f"this file has {counted(pages, 'page')}, so there is no page {page}")
        return page - 1

    if re.match(_PDF, _start(stream)):
        from assistant.importers.pdf_pages import drawn_page  # PDFium is large, and few pictures need it

        return drawn_page(stream.read(), page_index, lambda size: _check_size(size, megapixels))
    if not (image := _opened(stream)):
        width, height = drawing_size(stream)
        scale = longest / max(width, height) if longest else 1
        _check_size(size := (max(1, round(width * scale)), max(1, round(height * scale))), megapixels)
        stream.seek(0)
        image = PngImagePlugin.PngImageFile(BytesIO(rasterised(stream, size, check_embedded)))
    with _decoding():
        if page != 1:
            image.seek(page_index(image.n_frames if isinstance(image, TiffImagePlugin.TiffImageFile) else 1))
        _check_size(image.size, megapixels)
        try:
            image.load()
        except OSError:
            if image.format != "JPEG" or image.info.get("progressive"):
                raise
            return _with_end_marker(stream)
    return image


def _with_end_marker(stream: IO[bytes]) -> Image.Image:
    """Loads a JPEG that lacks its end marker, as some phones' panoramas do, if all its pixels are there."""
    stream.seek(0)
    JpegImagePlugin.JpegImageFile(stream)  # which reads as far as the pixels
    pixels_start = stream.tell()
    stream.seek(0)
    data = stream.read()
    marker = re.compile(rb"\xff[^\0\xd0-\xd7\xff]").search(data, pixels_start)
    image = JpegImagePlugin.JpegImageFile(BytesIO(data[: marker.start() if marker else None] + b"\xff\xd9"))
    last_pixel = image.crop((image.width - 1, image.height - 1, *image.size)).tobytes()
    if set(last_pixel) <= {127, 128}:  # the decoder fills what is missing with middle grey
        raise EOFError
    return image


def _orientation(image: Image.Image) -> int:
    """Returns the EXIF orientation, or 1 (upright) if it cannot be read."""
    try:
        orientation = image.getexif().get(ExifTags.Base.Orientation)
    except _FAULTS:
        return 1
    return orientation if type(orientation) is int and orientation in _TURNS else 1


def _upright(image: Image.Image, orientation: int) -> tuple[Size, Callable[[Box], Image.Image]]:
    """Returns the upright size, and a function that crops in RGB, so that the whole is never copied."""
    turn, swaps, reverses_x, reverses_y = _TURNS.get(orientation, (None, False, False, False))
    to_srgb = _colours(image)

    def crop(box: Box) -> Image.Image:
        left, top, right, bottom = (box[1], box[0], box[3], box[2]) if swaps else box
        if reverses_x:
            left, right = image.width - right, image.width - left
        if reverses_y:
            top, bottom = image.height - bottom, image.height - top
        part = image.crop((left, top, right, bottom))
        part = ImageCms.applyTransform(part, to_srgb) or part if to_srgb else _plain(part)
        if part.has_transparency_data:
            part = Image.alpha_composite(Image.new("RGBA", part.size, "white"), part.convert("RGBA"))
        return (part if turn is None else part.transpose(turn)).convert("RGB")

    return (image.size[::-1] if swaps else image.size), crop


def _colours(image: Image.Image) -> ImageCms.ImageCmsTransform | None:
    """Returns the transform from the picture's colour profile to sRGB, if it has a profile."""
    if image.mode not in ("RGB", "CMYK") or image.has_transparency_data or not image.info.get("icc_profile"):
        return None
    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(image.info["icc_profile"]))
        return ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), image.mode, "RGB")
    except (OSError, ImageCms.PyCMSError):
        return None


def _plain(image: Image.Image) -> Image.Image:
    """Scales 16-bit grey down to 8 bits, where Pillow would clip it to white."""
    return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)) if image.mode.startswith("I") else image
