"""A photo or a scan: bringing it in, and the sheets that lie under this board's grid."""

from collections.abc import Sequence
from itertools import count
from pathlib import PurePath
from typing import TYPE_CHECKING

from htpy import Node, b, div, li, ol, p, small, span

from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.core.values import LONGEST_NAME
from assistant.importers.picture_limits import FORMATS, MEGAPIXELS, TOO_LARGE
from assistant.importers.reading import is_installed
from assistant.store.database import Database
from assistant.store.pictures.library import MapSheet, Picture, Pictures
from assistant.store.user_data.rewinding import Rewind
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, needs_main_edition
from assistant.ui.framework.tabs import MY_COPY
from assistant.ui.framework.transfers import Upload
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.my_copy.picture_chooser import how_to_install, picture_chooser

if TYPE_CHECKING:
    from assistant.ui.views.my_copy.fit_editor import FitEditor

PHOTO_PAGE = MY_COPY.page("Photo")
_STEPS = (
    "Lay the map flat in even light, and photograph all of it or one part. The camera need not be "
    "square to it.",
    "Accept the grid that is fitted from the printed hex numbers, or tap four hexes and type theirs.",
    "The picture then lies under the grid in the Map view, where you can paint its terrain.",
)


def last_fit(database: Database, board: str) -> Rewind:
    """Returns the change that accepting the board's last proposed fit made."""
    return Rewind(database, f"fit {board}")


class PhotoPage(Part[StateT]):
    name = "photo"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._pictures = Pictures(self.open_game.database)
        self._built_editor: FitEditor[StateT] | None = None
        self._removed: dict[str, MapSheet] = {}  # the sheet last removed from each board

    @property
    def _editor(self) -> "FitEditor[StateT]":
        """The editor of the fit. It is built on first use, since it needs numpy."""
        from assistant.ui.views.my_copy.fit_editor import FitEditor

        self._built_editor = self._built_editor or FitEditor(self.page, self._pictures)
        return self._built_editor

    def begin(self, name: str, picture: Picture) -> None:
        """Starts the fitting of a picture that has been imported, and shows this page."""
        self._editor.open(self._free_name(name), picture)
        self.show(PHOTO_PAGE)
        if is_installed():
            self._editor.read_numbers()

    def _free_name(self, wanted: str) -> str:
        """Returns the name, numbered if a sheet has it already, as a phone may name every photo alike."""
        stem, taken = (
            " ".join(wanted.split())[: LONGEST_NAME - 3] or "Sheet",
            {each.name for each in self._sheets},
        )
        return next(name for n in count(1) if (name := f"{stem} {n}" if n > 1 else stem) not in taken)

    @property
    def _sheets(self) -> list[MapSheet]:
        return self._pictures.sheets(self.context.board.id)

    def _sheet(self, name: str) -> MapSheet:
        for sheet in self._sheets:
            if sheet.name == name:
                return sheet
        raise BadInput("", "that sheet has been removed")

    @action
    def take(self, upload: Upload) -> None:
        page = self.typed_number("page") if self.typed("page") else 1
        self.fill("page")

        def job(progress: ReportProgress) -> Picture:
            from assistant.importers.pictures import import_picture  # it needs Pillow

            with upload.importing(TOO_LARGE) as path:
                return import_picture(self._pictures, path, progress, page=page)

        name = PurePath(upload.name).stem
        self.page.work(f"Importing {upload.name}", job, lambda picture: self.begin(name, picture))

    @action
    def refit(self, name: str) -> None:
        sheet = self._sheet(name)
        self._editor.open(sheet.name, sheet.picture, sheet)

    @action
    def remove(self, name: str) -> None:
        board = self.context.board.id
        sheet = self._sheet(name)
        self._pictures.remove(board, name)
        self._pictures.tidy()
        self._removed[board] = sheet
        self.notices.say(f"{name} is removed. The terrain that you painted over it is kept")

    @action
    def put_back(self) -> None:
        if sheet := self._removed.pop(board := self.context.board.id, None):
            self._pictures.lay(board, sheet.but(name=self._free_name(sheet.name)))

    @action
    def undo_fit(self) -> None:
        if (rewind := last_fit(self.open_game.database, self.context.board.id)).is_stored:
            with self.open_game.database.transaction():
                if rewind.is_overtaken():
                    raise BadInput("", "the board has changed since that fit, so remove its sheet instead")
                rewind.take_back()
                rewind.forget()
            self.open_game.refresh()
            self.notices.say("Undone: the fit")

    @action
    def see_map(self) -> None:
        from assistant.ui.map.map_view import MapView

        sheets, grid = self._sheets, self.context.board.grid
        if sheets and all(hex in grid for hex in sheets[-1].taps):
            self.page.part(MapView).show_sheet(sheets[-1])
        self.show(MapView.tab)

    def _after_fit(self) -> Node:
        if not last_fit(self.open_game.database, self.context.board.id).is_stored:
            return None
        buttons = button("See the map", do(self.see_map)), button("Undo the fit", do(self.undo_fit))
        return self.form("undo", None, buttons)

    def render(self) -> Node:
        if self._built_editor and self._editor.draft:
            return self._editor.render()
        sheets, removed = self._sheets, self._removed.get(self.context.board.id)
        return div(".narrow")[
            card(
                f"Sheets of {self.context.board.title}",
                map(self._row, sheets),
                self._after_fit(),
                button(f"Put {removed.name} back", do(self.put_back), style="quiet link")
                if removed
                else None,
            )
            if sheets or removed
            else None,
            card("A photo or a scan", self._offer(sheets)),
        ]

    def _offer(self, sheets: Sequence[MapSheet]) -> Node:
        if self.page.in_pocket:
            return needs_main_edition("Fitting the grid to a photo of the map")
        chooser = picture_chooser(
            "Add another sheet" if sheets else "Choose a photo or a scan", choose(self.take)
        )
        return [
            ol(".steps")[(li[step] for step in _STEPS)],
            self.form("pdf", None, self.field("page", "Page of a PDF", digits=True, hint="1")),
            self.form("upload", None, chooser),
            how_to_install(),
            p(".hint")[f"{FORMATS}, of up to {MEGAPIXELS} megapixels. It stays in your data folder."],
        ]

    def _row(self, sheet: MapSheet) -> Node:
        about, refit = f"{sheet.picture.width:,} × {sheet.picture.height:,} pixels", None
        if not self.page.in_pocket:
            about += f" · {self._state_of(sheet)}"
            refit = button("Refit", do(self.refit, sheet.name), name=f"Refit {sheet.name}")
        return div(".option", data_key=sheet.name)[
            span[b[sheet.name], small[about]],
            refit,
            button("Remove", do(self.remove, sheet.name), name=f"Remove {sheet.name}", style="danger"),
        ]

    def _state_of(self, sheet: MapSheet) -> str:
        from assistant.boards.fit import FEWEST_TAPS, try_fit
        from assistant.ui.views.my_copy.fitting import in_hexes

        if not self._pictures.file(sheet.picture.id).exists():
            return "its file is missing, so bring it in again"
        if not (fit := try_fit(self.context.board.grid, sheet.taps)):
            return "the hexes tapped on it do not fit this grid; tap Refit"
        if len(sheet.taps) > FEWEST_TAPS:
            return f"{len(sheet.taps)} hexes, worst error {in_hexes(fit.worst)}"
        return f"{len(sheet.taps)} hexes, not checked by a fifth hex"
