"""A page of a PDF, drawn as a picture. Its scripts do not run."""

import math
import threading
from collections.abc import Callable
from contextlib import closing

import pypdfium2
from PIL import Image

from assistant.core.errors import BadInput
from assistant.store.pictures.pyramid import Size

DOTS_PER_INCH = 300
MOST_PIXELS = 100 * 10**6  # a larger page, such as a whole map, is drawn with fewer dots to the inch
_POINTS_PER_INCH = 72
_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe in two threads, even with different files


def count_pages(data: bytes) -> int:
    """Returns the number of pages, or 1 if the file cannot be opened: to draw that page then says why."""
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(data)) as document:
            return len(document)
    except pypdfium2.PdfiumError:
        return 1


def drawn_page(data: bytes, choose: Callable[[int], int], check_size: Callable[[Size], None]) -> Image.Image:
    """Draws one page. `choose` takes the number of pages and returns an index.

    `check_size` is given the size of the page and of each picture on it, before any is decoded.
    """
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(data)) as document:
            page = document[choose(len(document))]
            objects = list(page.get_objects())
            scans = [each.get_px_size() for each in objects if isinstance(each, pypdfium2.PdfImage)]
            for size in scans:
                check_size(size)
            width, height = page.get_size()
            scale = min(DOTS_PER_INCH / _POINTS_PER_INCH, math.sqrt(MOST_PIXELS / (width * height)))
            if len(objects) == len(scans) == 1:  # a bare scan is drawn with its own pixels
                left, bottom, right, top = objects[0].get_bounds()
                if (covered := (right - left) * (top - bottom)) > width * height / 2:
                    scale = math.sqrt(math.prod(scans[0]) / covered)
            scale *= 1 - 1e-6  # so that an error of rounding adds no row of pixels
            check_size((math.ceil(width * scale), math.ceil(height * scale)))
            with closing(page.render(scale=scale)) as bitmap:
                picture: Image.Image = bitmap.to_pil().convert("RGB")
            return picture
    except pypdfium2.PdfiumError as error:
        if "password" in str(error):
            raise BadInput("", "this PDF has a password; save a copy without one") from None
        raise BadInput("", "this PDF is damaged or cut short; copy or save it again") from None
