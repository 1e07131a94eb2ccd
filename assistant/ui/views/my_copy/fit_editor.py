"""Fitting the grid to a picture: from its printed hex numbers, or by tapping hexes."""

from dataclasses import replace

from htpy import Node, b, div, p, small, span

from assistant.boards.corrections import GridCorrection
from assistant.boards.fit import CLOSE, FEWEST_TAPS, Taps, fit_grid
from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.core.hexes import Grid, Hex
from assistant.core.words import capital
from assistant.importers.reading import HOW_TO_INSTALL, is_installed
from assistant.store.pictures.library import MapSheet, Picture, Pictures
from assistant.store.pictures.pyramid import open_pyramid
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, group, submit
from assistant.ui.map.map_view import MapView
from assistant.ui.map.tool import prompt
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.my_copy.fit_picture import MOST_SHOWN, grid_picture, taps_picture
from assistant.ui.views.my_copy.fitting import (
    FitDraft,
    FitVerdict,
    in_hexes,
    judge,
    other_numbering,
    proposed_changes,
)
from assistant.ui.views.my_copy.photo_page import last_fit
from assistant.ui.views.my_copy.photo_pane import PhotoPane
from assistant.ui.views.my_copy.picture_chooser import how_to_install


class FitEditor(Part[StateT]):
    name = "fit"

    def __init__(self, page: Page[StateT], pictures: Pictures) -> None:
        super().__init__(page)
        self._pictures, self.photo = pictures, PhotoPane(pictures, page.panes.photo)
        page.panes.photo.tapped = lambda east, north: page.receive(
            {"do": [self.name, "tap_at", east, -north]}
        )
        self._drafts: dict[str, FitDraft] = {}  # by board, so a look at the game's other map loses nothing

    def _own(self, field: str) -> str:
        """Returns the name of this board's copy of a text field."""
        return f"{self.context.board.id}.{field}"

    @property
    def draft(self) -> FitDraft | None:
        return self._drafts.get(self.context.board.id)

    @property
    def _open(self) -> FitDraft:
        if not self.draft:
            raise BadInput("", "choose a photo or a scan first")
        return self.draft

    def open(self, name: str, picture: Picture, sheet: MapSheet | None = None) -> None:
        """Begins to fit a picture. If it is a sheet's already, that sheet's taps are the starting point."""
        self._drafts[self.context.board.id] = FitDraft(
            name, picture, dict(sheet.taps if sheet else {}), name if sheet else None
        )
        self.fill(self._own("name"), name)
        self.fill(self._own("hex"))

    @action
    def read_numbers(self) -> None:
        """Proposes a fit from the hex numbers that are printed on the picture."""
        if not is_installed():
            raise BadInput("", HOW_TO_INSTALL)
        draft, board = self._open, self.user_data.board(self.context.board.id)
        legend, file = self.open_game.game.legends[board.id], self._pictures.file(draft.picture.id)
        needed = {hex for hex, facts in board.hexes.items() if facts.confirmed}
        needed.update((city.hex for city in board.cities), *(key.split("/") for key in board.hexsides))
        grids = [board.grid]
        if legend.owner_gives_numbering and not needed:
            grids.append(other_numbering(board.grid))

        def job(progress: ReportProgress) -> FitDraft:
            from assistant.importers.reading.maps.fitting import find_stored_grid

            problems = []
            with open_pyramid(file) as pyramid:
                for grid in grids:
                    try:
                        found = find_stored_grid(
                            pyramid, grid, legend.is_bare_grid, needed, legend.owner_gives_numbering
                        )
                        return replace(draft, found=found, unread="")
                    except BadInput as error:
                        problems.append(error.problem)
            return replace(draft, unread=f"{capital(problems[0])}.")

        def done(read: FitDraft) -> None:
            draft.found, draft.unread = read.found, read.unread

        self.page.work("Fitting the grid", job, done)

    @action
    def accept(self, keeps_extent: bool = False) -> None:
        if not (found := self._open.found):
            return
        board = self.user_data.board(self.context.board.id)
        grid = (
            replace(found.grid, columns=board.grid.columns, rows=board.grid.rows)
            if keeps_extent
            else found.grid
        )
        sheet = self._sheet(grid, {hex: at for hex, at in found.taps.items() if hex in grid})
        with last_fit(self.open_game.database, board.id).watching():
            if grid != board.grid:
                correction = GridCorrection.between(board.grid, grid)
                self.user_data.correct(self.open_game.game, board.id, [correction])
            self._pictures.lay(board.id, sheet, instead_of=self._open.replaces)
        self.close()
        self.open_game.refresh()
        self.notices.say(f"{sheet.name} lies under the grid, in every game but the practice one")

    @action
    def tap_instead(self) -> None:
        self._open.found = None

    @action
    def tap_at(self, x: float, y: float) -> None:
        draft = self._open
        if not draft.found and 0 <= x <= draft.picture.width and 0 <= y <= draft.picture.height:
            draft.spot = round(x, 1), round(y, 1)

    @action
    def tap_middle(self) -> None:
        self.tap_at(*self.photo.middle)

    @action
    def number(self) -> None:
        draft, hex = self._open, self.typed_hex(self._own("hex"))
        if not draft.spot:
            raise BadInput("", "tap the hex's centre first")
        if hex in draft.taps and hex != draft.changing:
            raise BadInput("hex", f"you have already tapped {hex}; change or remove that tap")
        draft.taps.pop(draft.changing or hex, None)
        draft.taps[hex] = draft.spot
        self.drop_spot()

    @action
    def drop_spot(self) -> None:
        self._open.spot = self._open.changing = None
        self.fill(self._own("hex"))

    @action
    def change(self, hex: Hex) -> None:
        if spot := self._open.taps.get(hex):
            self._open.spot, self._open.changing = spot, hex
            self.fill(self._own("hex"), hex)
            self.photo.look_at(spot)

    @action
    def forget(self, hex: Hex) -> None:
        self._open.taps.pop(hex, None)
        if hex == self._open.changing:
            self.drop_spot()

    @action
    def renumber(self, hex: Hex, to: Hex) -> None:
        taps = self._open.taps
        if hex in taps and self.context.board.grid.check(to) not in taps:
            taps[to] = taps.pop(hex)

    @action
    def use_other_stagger(self) -> None:
        if better := self._finding().better_grid:
            self.open_game.correct(GridCorrection(raised=better.raised))

    @action
    def zoom(self, by: float) -> None:
        self.photo.zoom(by, about=self._open.spot)

    @action
    def look_at_all(self) -> None:
        self.photo.look_at_all()

    def _sheet(self, grid: Grid, taps: Taps) -> MapSheet:
        """Returns the open picture as a sheet, if the taps fit the grid and its name is free."""
        draft, others = self._open, self._pictures.sheets(self.context.board.id)
        fit_grid(grid, taps)
        sheet = MapSheet.parse(
            {"name": self.typed(self._own("name")), "picture": draft.picture, "taps": taps}
        )
        if sheet.name != draft.replaces and any(sheet.name == each.name for each in others):
            raise BadInput("name", f"this board has a sheet called {sheet.name} already")
        return sheet

    @action
    def lay(self) -> None:
        draft, board = self._open, self.context.board
        sheet = self._sheet(board.grid, draft.taps)
        self._pictures.lay(board.id, sheet, instead_of=draft.replaces)
        self.close()
        if self.open_game.is_practice:
            self.notices.say(f"{sheet.name} will lie under the grid in your own games, but not in practice")
        elif MapView.tab in self.page.builders:
            self.page.part(MapView).show_sheet(sheet)
            self.notices.say(f"{sheet.name} lies under the grid, in every game")

    @action
    def close(self) -> None:
        self._drafts.pop(self.context.board.id, None)

    def _finding(self) -> FitVerdict:
        board = self.context.board
        return judge(board.grid, self._open.taps, self.open_game.game.legends[board.id].owner_gives_stagger)

    def render(self) -> Node:
        draft, finding = self._open, self._finding()
        if found := draft.found:
            grid = grid_picture(draft.picture, found.grid, tuple(found.taps.items()))
            self.photo.show(draft.picture, grid, taps_picture(replace(draft, taps={}, spot=None), finding))
            return div(".map-view.fitting")[self._frame(), div(".map-panel")[self._proposal(draft)]]
        grid = grid_picture(draft.picture, self.context.board.grid, tuple(draft.taps.items()))
        self.photo.show(draft.picture, grid, taps_picture(draft, finding))
        return div(".map-view.fitting")[
            self._frame(),
            div(".map-panel")[
                self._numbering(draft) if draft.spot else self._verdict(finding),
                self._taps(draft, finding),
                self._reading(draft),
                self._laying(finding),
            ],
        ]

    def _proposal(self, draft: FitDraft) -> Node:
        assert draft.found
        before = self.user_data.board(self.context.board.id).grid
        advice = (
            f"{draft.found.numbers} printed numbers agree. Check that the drawn grid follows the printed one."
        )
        return [
            div(".fit-verdict", data_key="verdict")[prompt("The grid is fitted", advice)],
            div(".card", data_key="accept")[
                (p[sentence] for sentence in proposed_changes(before, draft.found)),
                self.form(
                    "accept",
                    do(self.accept),
                    self.field(self._own("name"), "The sheet's name"),
                    submit("Accept the fit", "primary"),
                    button("Accept, but keep the grid's extent", do(self.accept, True), style="wide")
                    if draft.found.grid.hexes != before.hexes
                    else None,
                ),
                button("Tap hexes instead", do(self.tap_instead), style="quiet link"),
                self._leaving(),
            ],
        ]

    def _reading(self, draft: FitDraft) -> Node:
        offer = (
            p(".hint")[draft.unread]
            if draft.unread
            else button("Read the hex numbers", do(self.read_numbers))
        )
        return div(".card", data_key="read")[how_to_install() or offer]

    def _leaving(self) -> Node:
        words = "Leave it as it was" if self._open.replaces else "Discard this picture"
        return button(words, do(self.close), style="quiet link")

    def _frame(self) -> Node:
        zoom = (
            button("+", do(self.zoom, 1), name="Zoom in", repeats=True),
            button("−", do(self.zoom, -1), name="Zoom out", repeats=True),
        )
        others = (
            button("All", do(self.look_at_all), name="Show all of the picture"),
            button("Tap ⊕", do(self.tap_middle), name="Tap the middle of the view")
            if not self._open.found
            else None,
        )
        return div(".map-frame")[
            div(".map-slot", data_slot="photo", data_key="photo"),
            span(".sight", aria_hidden="true"),
            group("Picture", others, style="map-layers"),
            group("Zoom", zoom, style="map-zoom"),
            small(".map-caption")[self.context.board.title],
        ]

    def _numbering(self, draft: FitDraft) -> Node:
        is_lettered = self.context.board.grid.numbering == "lettered"
        return div(".numbering", data_key=f"spot {draft.spot}", data_reveal=True, data_focus=True)[
            prompt(
                f"Change {draft.changing}" if draft.changing else "Which hex is this?",
                "Tap again to move the cross.",
            ),
            self.form(
                "number",
                do(self.number),
                self.field(self._own("hex"), "Hex number", digits=not is_lettered),
                submit("Keep", "primary"),
                button("Cancel", do(self.drop_spot)),
            ),
        ]

    def _verdict(self, finding: FitVerdict) -> Node:
        cure = None
        if finding.better_grid:
            cure = button("Use the other stagger", do(self.use_other_stagger), style="primary")
        elif len(finding.doubted) == 1:
            ((hex, seems),) = finding.doubted.items()
            cure = seems and button(f"Make it {seems}", do(self.renumber, hex, seems), style="primary")
        return div(class_=["fit-verdict", {"bad": finding.is_bad}], data_key="verdict")[
            prompt(finding.title, finding.advice), cure
        ]

    def _taps(self, draft: FitDraft, finding: FitVerdict) -> Node:
        errors = finding.fit.errors if finding.fit and len(draft.taps) > FEWEST_TAPS else {}

        def row(hex: Hex) -> Node:
            is_doubted = hex in finding.doubted if finding.doubted else errors.get(hex, 0) >= CLOSE
            words = [f"{in_hexes(errors[hex])} off"] if errors else []
            return div(class_=["option", {"doubted": is_doubted}], data_key=hex)[
                span[b[hex], small[": ".join([*words, "check its number"] if is_doubted else words)]],
                button("Change", do(self.change, hex), name=f"Change {hex}"),
                button("✕", do(self.forget, hex), name=f"Remove {hex}"),
            ]

        shown = list(draft.taps)[-MOST_SHOWN:]
        more = (
            p(".hint")[f"And {len(draft.taps) - MOST_SHOWN} more."] if len(draft.taps) > MOST_SHOWN else None
        )
        return card("Taps", map(row, shown), more) if shown else None

    def _laying(self, finding: FitVerdict) -> Node:
        words = "Lay it under the grid anyway" if finding.is_bad else "Lay it under the grid"
        laying = [
            self.field(self._own("name"), "The sheet's name"),
            submit(words, "" if finding.is_bad else "primary"),
        ]
        return div(".card", data_key="lay")[
            self.form("lay", do(self.lay), laying) if finding.fit else None,
            self._leaving(),
        ]
