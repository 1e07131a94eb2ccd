"""A board from a VASSAL module: choosing it, and laying its image under our grid."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from htpy import Node, b, div, p

from assistant.boards.corrections import GridCorrection
from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.core.hexes import Grid
from assistant.core.words import capital, counted, listed
from assistant.importers.archive import LARGEST_ARCHIVE, MB, too_large
from assistant.importers.vassal.archive import MODULE
from assistant.importers.vassal.names import short
from assistant.store.pictures.library import Pictures
from assistant.store.user_data.tray import Trays
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, file_button, group, menu, needs_main_edition, submit
from assistant.ui.framework.tabs import MAP
from assistant.ui.framework.transfers import Upload
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.my_copy.photo_page import PHOTO_PAGE, PhotoPage

if TYPE_CHECKING:  # reading a module needs numpy and Pillow, so its code is loaded when one is chosen
    from assistant.importers.vassal.boards.survey import BoardOffer
    from assistant.importers.vassal.importing import Imported


@dataclass(frozen=True)
class _Opened:
    upload: Upload
    name: str
    own_java: list[str]
    offers: dict[str, list[BoardOffer]]  # for each of the game's boards


class ModulePage(Part[StateT]):
    name = "module"
    keeps_counters = False
    counters_page = "VASSAL"  # where their figures are entered
    brings = "counters and set-ups."  # ends the sentence that says what an import gives

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._pictures, self.trays = Pictures(self.open_game.database), Trays(self.user_data)
        self._opened: _Opened | None = None
        self._chosen: dict[str, BoardOffer] = {}  # by our board's id
        self._laid: dict[str, str] = {}  # the name of the sheet that it gave, by our board's id

    @property
    def _offers(self) -> list[BoardOffer]:
        if not self._opened:
            raise BadInput("", "choose the module again")
        return self._opened.offers[self.context.board.id]

    @property
    def _offer(self) -> BoardOffer:
        return self._chosen.get(self.context.board.id) or _best(self._offers)

    @action
    def take(self, upload: Upload) -> None:
        from assistant.importers.vassal.boards.survey import survey
        from assistant.importers.vassal.module import open_module

        grids = {id: board.grid for id, board in self.context.boards.items()}
        legends = self.open_game.game.legends

        def job(progress: ReportProgress) -> _Opened:
            progress(0.1, "Reading the module")
            with upload.importing(too_large(MODULE)) as path, open_module(path) as module:
                progress(0.5, "Comparing the module's hex numbers with the map's")
                offers = {
                    id: survey(
                        module, grid, legends[id].owner_gives_stagger, legends[id].owner_gives_numbering
                    )
                    for id, grid in grids.items()
                }
                return _Opened(upload, short(module.name), module.own_java, offers)

        def done(opened: _Opened) -> None:
            self._opened, self._chosen, self._laid = opened, {}, {}

        self.page.work(f"Opening {upload.name}", job, done)

    @action
    def pick(self, map: int, board: int | None = None) -> None:
        if offers := [each for each in self._offers if each.map == map and board in (None, each.board)]:
            self._chosen[self.context.board.id] = _best(offers)
            self._laid.pop(self.context.board.id, None)

    @action
    def close(self) -> None:
        self._opened, self._chosen, self._laid = None, {}, {}

    @action
    def choose_again(self) -> None:
        self._laid.pop(self.context.board.id, None)

    @action
    def bring_in(self) -> None:
        from assistant.importers.vassal.importing import Importer
        from assistant.importers.vassal.module import open_module

        offer, board, opened = self._offer, self.context.board, self._opened
        assert opened
        grid = offer.grid or board.grid

        def job(progress: ReportProgress) -> Imported:
            with opened.upload.importing(too_large(MODULE)) as path, open_module(path) as module:
                return Importer(module, offer, grid, self._pictures, progress).run(self.keeps_counters)

        self.page.work(
            f"Importing {short(offer.name)}", job, lambda imported: self._keep(board.id, grid, imported)
        )

    def _keep(self, board: str, grid: Grid, imported: Imported) -> None:
        sheet, picture, tray = imported.sheet, imported.picture, imported.tray
        if not (picture or tray):
            raise BadInput(
                "", "this module has no counters and its board has no image, so nothing was imported"
            )
        with self.open_game.database.transaction():
            if sheet and grid != (old := self.context.boards[board].grid):
                self.user_data.correct(self.open_game.game, board, [GridCorrection.between(old, grid)])
            if sheet:
                self._pictures.lay(board, sheet)
            if tray:
                self.trays.keep(board, tray)
        counters = f"{counted(len(tray.counters), 'counter')} whose figures you can enter" if tray else ""
        if sheet:
            self._laid[board] = sheet.name
            self.notices.say(f"The board is under the grid{f', with {counters}' if counters else ''}")
        elif picture:
            self.open_game.look_at(board)
            self._photo.begin(imported.name, picture)
            self.notices.say(
                "The board needs fitting to the "
                f"grid{f'. The {self.counters_page} page has {counters}' if counters else ''}"
            )
        else:
            self.notices.say(capital(counters))
        if not sheet:
            self.close()

    @property
    def _photo(self) -> PhotoPage[StateT]:
        return self.page.part(PhotoPage)

    @action
    def check(self, name: str) -> None:
        self._photo.refit(name)
        self.show(PHOTO_PAGE)

    def render(self) -> Node:
        return div(".narrow")[self.board_card()]

    @property
    def is_open(self) -> bool:
        return bool(self._opened)

    def board_card(self) -> Node:
        if not self._opened:
            return self._chooser()
        close = button("Close", do(self.close), style="quiet", name="Close the module")
        laid = self._laid.get(self.context.board.id)
        content = self._after(laid) if laid else self._choice(self._opened)
        return card(self._opened.name, content, aside=close, style="module")

    def _chooser(self) -> Node:
        if self.page.in_pocket:
            return card("A VASSAL module", needs_main_edition("Importing a module"))
        gives = (
            "A VASSAL module is a computer edition of the game. Importing one puts its picture of "
            "the board under the Map view's hex grid, and brings its " + self.brings
            if self.keeps_counters
            else "Importing a VASSAL module puts its picture of the board under the Map view's hex grid. "
            f"{self.open_game.game.title} keeps no list of your counters here, "
            "so the module's counters and set-ups are left out."
        )
        return card(
            "A VASSAL module",
            p[gives],
            self.form("upload", None, file_button("Choose a module", choose(self.take), LARGEST_ARCHIVE)),
            p(".hint")[f"A .vmod file of up to {LARGEST_ARCHIVE // MB} MB. Nothing in it is ever run."],
        )

    def _choice(self, opened: _Opened) -> Node:
        offer = self._offer
        maps = {each.map: short(each.map_name) or "Unnamed" for each in self._offers}
        boards = {each.board: short(each.name) or "Unnamed" for each in self._offers if each.map == offer.map}
        if offer.agreeing:
            act = "Import the board and counters" if self.keeps_counters else "Import the board"
        else:
            act = "Import it and fit the grid" if offer.size else "Import only the counters"
        java = [short(name) for name in opened.own_java[:2]] + ["more"] * bool(opened.own_java[2:])
        return self.form(
            "import",
            do(self.bring_in),
            menu("Map", maps, offer.map, choose(self.pick)),
            menu("Board", boards, offer.board, choose(self.pick, offer.map)),
            div(class_=["finding wide", {"bad": not offer.agreeing}], role="status")[self._finding(offer)],
            p(".hint")[f"This module holds program code ({listed(java)}). It is never run."]
            if java
            else None,
            submit(act, "primary wide") if offer.size or self.keeps_counters else None,
        )

    def _finding(self, offer: BoardOffer) -> Node:
        if not offer.agreeing:
            taps = (
                " You can still import its image, and fit the grid from its printed numbers or by taps."
                if offer.size
                else ""
            )
            return [b[f"{capital(offer.problem)}."], taps]
        assert offer.size
        board = self.context.board
        if offer.grid and offer.grid.hexes != board.grid.hexes:
            first, last = offer.grid.hexes[0], offer.grid.hexes[-1]
            return [
                b[f"Its labels make a grid from {first} to {last}."],
                f" {offer.agreeing:,} of its {offer.labels:,} labels fit it, to within {offer.error:.2f} "
                "of a hex. Importing it makes that this game's grid.",
            ]
        return [
            b[f"{offer.agreeing:,} of its {offer.labels:,} labels are hexes of {board.title}."],
            f" The assistant's grid has {len(board.grid.hexes):,} hexes. The two line up to within "
            f"{offer.error:.2f}"
            f" of a hex, on an image of {offer.size[0]:,} × {offer.size[1]:,} pixels.",
            " Its hexes are staggered the other way, so importing it changes the grid's stagger to match."
            if offer.grid and offer.grid.raised != board.grid.raised
            else None,
        ]

    def _after(self, sheet: str) -> Node:
        return [
            p(".finding", role="status")[
                b["Its board is under the grid."],
                " A module's hex numbers can differ from the printed ones, so check a few hexes far apart.",
            ],
            group(
                "Imported",
                button("Check the fit", do(self.check, sheet)),
                button("See the map", MAP.link),
                button("Another board", do(self.choose_again)),
                style="thirds",
            ),
        ]


def _best(offers: list[BoardOffer]) -> BoardOffer:
    return max(offers, key=lambda offer: offer.promise)
