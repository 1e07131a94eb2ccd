"""The owner's pictures: the sheets that lie under each board's grid, and the faces of counters."""

from __future__ import annotations

import json
import os
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, TYPE_CHECKING, Annotated

from pydantic import AfterValidator, Field

from assistant.boards.fit import FEWEST_TAPS, Fit, try_fit
from assistant.core.errors import BadInput, quote
from assistant.core.files import Format
from assistant.core.hexes import AnyHex, Grid
from assistant.core.values import Name, Value, Whole
from assistant.store.database import Database
from assistant.store.schema import REWINDS
from assistant.store.user_data.user_data import UserData

if TYPE_CHECKING:  # numpy and Pillow are loaded only when a picture is read or written
    from PIL import Image

    from assistant.store.pictures.pyramid import Box, Pyramid, Size

SHEETS = Format("tabletop-assistant-sheets", 1, "list of sheets", 20)
MOST_SHEETS, MOST_TAPS = 24, 10_000
ID_LENGTH = 32
MISSING = "the picture's file is missing or damaged; bring the picture in again"
_UNCUT = ".jpg"
_GRACE = 24 * 3600  # seconds for which an unused picture is kept, since another page may be fitting it


def _an_id(text: str) -> str:
    if not (isinstance(text, str) and re.fullmatch(f"[0-9a-f]{{{ID_LENGTH}}}", text)):
        raise BadInput("", f"{quote(text)} is not the id of a picture")
    return text


Bounds = tuple[float, float, float, float]  # west, south, east and north, in hex widths
PictureId = Annotated[str, AfterValidator(_an_id)]
_Pixel = Annotated[float, Field(ge=-1e6, le=1e6)]


class Picture(Value):
    id: PictureId
    width: Annotated[Whole, Field(ge=1)]
    height: Annotated[Whole, Field(ge=1)]


class MapSheet(Value):
    """A picture of all or part of a board, and the pixels at which some hexes' centres are."""

    name: Name
    picture: Picture
    taps: Annotated[dict[AnyHex, tuple[_Pixel, _Pixel]], Field(min_length=FEWEST_TAPS, max_length=MOST_TAPS)]


@dataclass(frozen=True)
class Placed:
    """A sheet, and where it lies on its board."""

    picture: Picture
    file: Path
    fit: Fit
    tapped: Bounds  # the box around the sheet's tapped hexes


class _Sheets(Value):
    sheets: Annotated[tuple[MapSheet, ...], Field(max_length=MOST_SHEETS)]


def _pyramid(file: Path) -> AbstractContextManager[Pyramid]:
    if not file.exists():  # which the pocket edition must be able to say without Pillow
        raise BadInput("", MISSING)
    from assistant.store.pictures.pyramid import open_pyramid

    return open_pyramid(file)


class Pictures:
    def __init__(self, database: Database) -> None:
        self._database, self._user_data = database, UserData(database)
        self.folder = database.path.parent / "pictures"

    def sheets(self, board_id: str) -> list[MapSheet]:
        stored = self._user_data.recall(board_id, "sheets")
        return list(_Sheets.parse(SHEETS.read(json.dumps(stored).encode())).sheets) if stored else []

    def lay(self, board_id: str, sheet: MapSheet, instead_of: str | None = None) -> None:
        """Adds a sheet to a board, replacing any of the same name and the one named `instead_of`."""
        with self._opened(sheet.picture.id), self._database.transaction():
            others = [each for each in self.sheets(board_id) if each.name not in (sheet.name, instead_of)]
            if len(others) >= MOST_SHEETS:
                raise BadInput("", f"the limit is {MOST_SHEETS} sheets to a board")
            self._list(board_id, [*others, sheet])

    def _opened(self, id: str) -> AbstractContextManager[object]:
        """Refuses a picture whose file is missing or damaged."""
        return nullcontext() if (file := self.file(id)).suffix == _UNCUT else _pyramid(file)

    def remove(self, board_id: str, name: str) -> None:
        """Removes a sheet from a board. Its picture stays until discarded, or tidied away a day later."""
        with self._database.transaction():
            self._list(board_id, [each for each in self.sheets(board_id) if each.name != name])

    def _list(self, board_id: str, sheets: Sequence[MapSheet]) -> None:
        for each in self.sheets(board_id):
            with suppress(OSError):
                os.utime(self.file(each.picture.id))  # the day of grace starts now
        self._user_data.remember(
            board_id, "sheets", SHEETS.stamp({"sheets": [each.as_json() for each in sheets]})
        )

    def placed(self, board_id: str, grid: Grid) -> list[Placed]:
        """Returns the board's sheets whose taps fit this grid, each with its fit."""
        placed = []
        for sheet in self.sheets(board_id):
            if fit := try_fit(grid, sheet.taps):
                easts, norths = zip(*map(grid.centre, sheet.taps), strict=True)
                tapped = min(easts), min(norths), max(easts), max(norths)
                placed.append(Placed(sheet.picture, self.file(sheet.picture.id), fit, tapped))
        return placed

    def view(self, board_id: str, grid: Grid, bounds: Bounds, pixels_a_hex: float) -> Image.Image:
        """Returns an RGBA image of the board within `bounds`, north up, transparent where no sheet lies."""
        from assistant.store.pictures.warp import warp

        return warp(self.placed(board_id, grid), bounds, pixels_a_hex)

    def file(self, id: str) -> Path:
        """Returns a picture's file of tiles, or the one JPEG that the pocket edition keeps instead."""
        uncut = self.folder / f"{_an_id(id)}{_UNCUT}"
        return uncut if uncut.exists() else uncut.with_suffix(".zip")

    def keep_uncut(self, id: str, jpeg: bytes) -> None:
        """Saves a picture as it is, where there is no Pillow to cut it into tiles."""
        self.tidy()
        with self._writing(self.file(id).with_suffix(_UNCUT)) as file:
            file.write(jpeg)

    def keep(
        self, id: str, size: Size, crop: Callable[[Box], Image.Image], done: Callable[[float], None]
    ) -> Picture:
        """Saves a picture as a file of tiles. `crop` gives any part of it in RGB; `done` is told progress."""
        from assistant.store.pictures.pyramid import write_pyramid

        with self._writing(self.file(id)) as file:
            write_pyramid(file, size, crop, done)
        return Picture(id=id, width=size[0], height=size[1])

    def whole(self, id: str) -> bytes:
        """Returns the whole picture as one JPEG, upright and with no EXIF."""
        if (file := self.file(id)).suffix == _UNCUT:
            return file.read_bytes()
        with _pyramid(file) as pyramid:
            from assistant.store.pictures.pyramid import jpeg

            return jpeg(pyramid.region(0, (0, 0, *pyramid.size)))

    def discard(self, id: str) -> None:
        """Deletes a picture now, unless a sheet uses it."""
        if id not in self._in_use():
            with suppress(OSError):
                self.file(id).unlink()

    def tidy(self) -> None:
        """Deletes the pictures that no sheet has used for a day, and what a crash left half written."""
        with suppress(OSError, BadInput):  # sheets that cannot be read may use any of them
            in_use = self._in_use()
            # A database that is damaged or too new reads as empty, so every picture would seem unused.
            if self._database.damage or self._database.refusal:
                return
            for path in (path for kind in (".zip", _UNCUT, ".part") for path in self.folder.glob(f"*{kind}")):
                if path.stem not in in_use and path.stat().st_mtime < time.time() - _GRACE:
                    path.unlink()

    def _in_use(self) -> set[str]:
        boards = self._database.read("SELECT scope FROM remembered WHERE name = 'sheets'")
        undoable = self._database.read("SELECT value FROM remembered WHERE scope = ?", REWINDS)
        return {
            *(sheet.picture.id for (board,) in boards for sheet in self.sheets(board)),
            *re.findall(f"[0-9a-f]{{{ID_LENGTH}}}", str(undoable)),  # undoing an import brings these back
        }

    def keep_small(self, png: bytes) -> str:
        """Saves the PNG of a counter's face, and returns its id."""
        id = sha256(png).hexdigest()[:ID_LENGTH]
        if not (path := self.folder / f"{id}.png").exists():
            with self._writing(path) as file:
                file.write(png)
        return id

    def small(self, id: str) -> bytes:
        try:
            return (self.folder / f"{_an_id(id)}.png").read_bytes()
        except OSError:
            raise BadInput("", "the counter's picture is missing") from None

    @contextmanager
    def _writing(self, path: Path) -> Iterator[IO[bytes]]:
        """Yields a temporary file that becomes `path` only if the block finishes."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=self.folder, suffix=".part", delete=False) as file:
                try:
                    yield file
                    file.flush()
                    os.fsync(file.fileno())
                    file.close()
                    Path(file.name).replace(path)
                finally:
                    with suppress(OSError):
                        file.close()
                    Path(file.name).unlink(missing_ok=True)
        except OSError as error:
            raise BadInput("", f"could not save to {self.folder} ({error.strerror})") from None
