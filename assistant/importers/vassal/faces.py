"""A counter's face as one small picture, put together from its layers."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from io import BytesIO

from PIL import Image

from assistant.core.errors import BadInput
from assistant.importers.archive import MB
from assistant.importers.pictures import picture_size, thumbnail
from assistant.importers.vassal.archive import ModuleArchive
from assistant.importers.vassal.boards.grid import Size
from assistant.importers.vassal.linked_pictures import read_with_links
from assistant.importers.vassal.pieces import Drawn

SIDE = 128
LARGEST_FACE = 20 * MB
MOST_LAYERS = 16


class Faces:
    def __init__(self, archive: ModuleArchive) -> None:
        self._archive = archive
        self._image = lru_cache(maxsize=256)(self._read)
        self.unread: set[str] = set()

    def _read(self, name: str) -> tuple[Size, Image.Image] | None:
        """Returns an image's real size and a small copy of it, or None if it cannot be read."""
        with suppress(BadInput):
            if entry := self._archive.image(name):
                data = read_with_links(self._archive, entry, LARGEST_FACE)
                return picture_size(BytesIO(data)), Image.open(BytesIO(thumbnail(data, SIDE)))
        if not name.startswith("/"):
            self.unread.add(name)
        return None

    def png(self, drawn: Sequence[Drawn]) -> bytes | None:
        layers = [(*image, offset) for name, offset in drawn[:MOST_LAYERS] if (image := self._image(name))]
        if not layers:
            return None
        boxes = [(x - w / 2, y - h / 2, x + w / 2, y + h / 2) for (w, h), _, (x, y) in layers]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        width, height = max(rights) - min(lefts), max(bottoms) - min(tops)
        scale = min(1, SIDE / max(width, height, 1))

        def scaled(across: float, down: float) -> Size:
            return max(1, round(across * scale)), max(1, round(down * scale))

        face = Image.new("RGBA", scaled(width, height))
        for (size, small, _), left, top in zip(layers, lefts, tops, strict=True):
            corner = int((left - min(lefts)) * scale), int((top - min(tops)) * scale)
            face.alpha_composite(small.resize(scaled(*size), Image.Resampling.LANCZOS), corner)
        face.save(png := BytesIO(), "PNG")
        return png.getvalue()
