"""Tapping hexes on a picture until the grid fits it."""

from htpy import Node, b, div, p, small, span

from assistant.boards.corrections import GridCorrection
from assistant.boards.fit import CLOSE, fit_grid
from assistant.boards.taps import FEWEST_TAPS
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.store.pictures.library import MapSheet, Picture, Pictures
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, group, submit
from assistant.ui.map.map_view import MapView
from assistant.ui.map.tool import prompt
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.my_copy.fit_picture import MOST_SHOWN, grid_picture, taps_picture
from assistant.ui.views.my_copy.fitting import FitDraft, FitVerdict, in_hexes, judge
from assistant.ui.views.my_copy.photo_pane import PhotoPane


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
    def tap_at(self, x: float, y: float) -> None:
        draft = self._open
        if 0 <= x <= draft.picture.width and 0 <= y <= draft.picture.height:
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

    @action
    def lay(self) -> None:
        draft, board = self._open, self.context.board
        fit_grid(board.grid, draft.taps)
        sheet = MapSheet.parse(
            {"name": self.typed(self._own("name")), "picture": draft.picture, "taps": draft.taps}
        )
        if sheet.name != draft.replaces and any(
            sheet.name == each.name for each in self._pictures.sheets(board.id)
        ):
            raise BadInput("name", f"this board has a sheet called {sheet.name} already")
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
        grid = grid_picture(draft.picture, self.context.board.grid, tuple(draft.taps.items()))
        self.photo.show(draft.picture, grid, taps_picture(draft, finding))
        return div(".map-view.fitting")[
            self._frame(),
            div(".map-panel")[
                self._numbering(draft) if draft.spot else self._verdict(finding),
                self._taps(draft, finding),
                self._laying(finding),
            ],
        ]

    def _frame(self) -> Node:
        zoom = (
            button("+", do(self.zoom, 1), name="Zoom in", repeats=True),
            button("−", do(self.zoom, -1), name="Zoom out", repeats=True),
        )
        others = (
            button("All", do(self.look_at_all), name="Show all of the picture"),
            button("Tap ⊕", do(self.tap_middle), name="Tap the middle of the view"),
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
        leave = "Leave it as it was" if self._open.replaces else "Discard this picture"
        return div(".card", data_key="lay")[
            self.form("lay", do(self.lay), laying) if finding.fit else None,
            button(leave, do(self.close), style="quiet link"),
        ]
