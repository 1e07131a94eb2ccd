"""Reading a chart from a picture: choosing the picture, and tapping one of the tables found on it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from htpy import Node, div, img, p, span
from htpy import button as button_tag

from assistant.core.charts import ChartForm
from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.core.words import counted
from assistant.importers.picture_limits import TOO_LARGE
from assistant.store.pictures.library import Pictures
from assistant.ui.framework.actions import Action, action, choose, do
from assistant.ui.framework.parts import button, card, menu, needs_main_edition, submit
from assistant.ui.framework.transfers import Upload
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.charts.review import ChartReview
from assistant.ui.views.my_copy.picture_chooser import how_to_install, picture_chooser

if TYPE_CHECKING:  # reading needs numpy, Pillow and the extra, so its code is loaded when a picture is chosen
    from PIL import Image

    from assistant.importers.reading.tables.table import FoundTable, ReadTable

_SHOWN_PIXELS = 900


@dataclass(frozen=True)
class _File:
    """A file that holds several pictures."""

    upload: Upload
    pages: int = 1
    module_pictures: Mapping[str, str] = field(default_factory=dict)  # their names, by their entries


@dataclass(frozen=True)
class _Card:
    picture: Image.Image
    address: str  # of the smaller copy that the page shows
    tables: list[FoundTable]


def _searched(picture: Image.Image) -> _Card:
    from assistant.importers.reading.cards import inline
    from assistant.importers.reading.tables.finding import find_tables

    return _Card(picture, inline(picture, _SHOWN_PIXELS), find_tables(picture))


class TableFinder(Part[StateT]):
    """Takes a picture and finds its tables. It keeps the picture afterwards, since one card holds several."""

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._pictures = Pictures(self.open_game.database)
        self._file: _File | None = None
        self._card: _Card | None = None
        self._entry = ""  # the picture that is chosen in a module
        self._searches = 0  # tells a tap on this picture's table from one on an earlier picture's

    def _search(self, opened: Callable[[], Image.Image]) -> None:
        def done(found: _Card) -> None:
            self._card = found
            self._searches += 1

        self.page.work("Looking for tables", lambda _: _searched(opened()), done)
        self._card = None

    @action
    def take(self, upload: Upload) -> None:
        from assistant.importers.pictures import open_picture, page_count
        from assistant.importers.reading.cards import module_pictures

        def job(progress: ReportProgress) -> _File | _Card:
            with upload.importing(TOO_LARGE) as path:
                if inside := module_pictures(path):
                    return _File(upload, module_pictures=inside)
                if (pages := page_count(path)) > 1:
                    return _File(upload, pages)
                picture = open_picture(path)
            return _searched(picture)

        def done(opened: _File | _Card) -> None:
            self._file, self._card = (opened, None) if isinstance(opened, _File) else (None, opened)
            self._entry = next(iter(self._file.module_pictures), "") if self._file else ""
            self._searches += 1
            self.fill("page", 1)

        self.page.work(f"Looking for tables in {upload.name}", job, done)

    @action
    def pick(self, entry: str) -> None:
        self._entry = entry

    @action
    def search_file(self) -> None:
        from assistant.importers.pictures import open_picture
        from assistant.importers.reading.cards import module_picture

        if not (file := self._file):
            raise BadInput("", "choose the file again")
        entry, page = self._entry, self.typed_number("page")
        path = file.upload.path
        self._search(
            lambda: module_picture(path, entry) if file.module_pictures else open_picture(path, page)
        )

    @action
    def search_sheet(self, id: str) -> None:
        from assistant.importers.pictures import open_picture

        self._search(lambda: open_picture(self._pictures.whole(id)))

    def read_then(
        self, search: int, number: int, form: ChartForm | None, done: Callable[[ReadTable], None]
    ) -> None:
        """Reads the table that was tapped, against a chart if it is known to be one."""
        from assistant.importers.reading.tables.reading import read_table

        if not (shown := self._card) or search != self._searches:
            raise BadInput("", "that picture has been put away; tap a table on the one that is shown")
        found = shown.tables[number - 1]
        self.page.work("Reading the table", lambda _: read_table(shown.picture, found, form), done)

    @action
    def put_away(self) -> None:
        self._file = self._card = None

    @property
    def has_picture(self) -> bool:
        return bool(self._card or self._file)

    def found(self, wanted: str, tap: Callable[[int, int], Action]) -> Node:
        """Draws the picture with its tables outlined. `tap` takes the first two arguments of `read_then`."""
        return [
            self._tables(wanted, tap, self._card) if self._card else None,
            self._inside(self._file) if self._file else None,
        ]

    def _inside(self, file: _File) -> Node:
        which = (
            menu("Picture", file.module_pictures, self._entry, choose(self.pick))
            if file.module_pictures
            else self.field("page", f"Page, of {file.pages}", digits=True)
        )
        return self.form("inside", do(self.search_file), which, submit("Look for tables", "primary"))

    def _tables(self, wanted: str, tap: Callable[[int, int], Action], shown: _Card) -> Node:
        def outline(number: int, table: FoundTable) -> Node:
            corners = 100 * (table.corners / shown.picture.size).clip(0, 1)
            (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
            return button_tag(
                tap(self._searches, number),
                type="button",
                aria_label=f"Read table {number}{f': {table.title}' if table.title else ''}",
                style=f"left:{left:.1f}%;top:{top:.1f}%;width:{right - left:.1f}%;height:{bottom - top:.1f}%",
            )[span[number]]

        found = f"{counted(len(shown.tables), 'table')} found. Tap the one that is {wanted}."
        width, height = shown.picture.size
        picture = div(".found-tables")[
            img(src=shown.address, alt="Your picture", width=width, height=height),
            (outline(number, table) for number, table in enumerate(shown.tables, 1)),
        ]
        return div(data_key=f"picture {self._searches}", data_reveal=True)[
            self.form("tables", None, p(".wide", role="status")[found], picture)
        ]


class CardReader(TableFinder[StateT]):
    """Reads a table as one of the game's charts."""

    name = "card reader"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self.review = ChartReview(page)

    @action
    def read(self, chart: str, search: int, number: int) -> None:
        form = next(each for each in self.open_game.game.charts if each.id == chart)
        self.read_then(search, number, form, partial(self.review.begin, form))

    def chooser(self, form: ChartForm) -> Node:
        """Draws the ways to bring in a picture, and the tables on it, which a tap reads for this chart."""
        missing = (
            needs_main_edition("Reading a chart from a picture") if self.page.in_pocket else how_to_install()
        )
        if missing:
            return card("From a picture", missing)
        sheets = [
            button(f"Look on {sheet.name}", do(self.search_sheet, sheet.picture.id), style="wide")
            for board in self.context.boards
            for sheet in self._pictures.sheets(board)
        ]
        close = button("Put it away", do(self.put_away), style="quiet")
        return card(
            "From a picture",
            self.review.undo_button(form),
            self.found(f"this chart: {form.title}", partial(choose, self.read, form.id)),
            self.form("picture", None, picture_chooser("Choose a picture", choose(self.take)), sheets),
            p(".hint")[
                "A photo or a scan of the whole card, a PDF or a VASSAL module. It is read on the computer "
                "that runs the assistant, and you check the result before it is kept."
            ],
            style="card-reader",
            aside=close if self.has_picture else None,
        )
