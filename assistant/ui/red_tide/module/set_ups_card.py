"""A module's set-ups, and placing one in the saved game."""

from htpy import Node, p

from assistant.boards.fit import try_fit
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import counted
from assistant.games.red_tide.deployments import Deployed, deployed
from assistant.games.red_tide.state import State
from assistant.importers.vassal.matching import hex_under
from assistant.store.pictures import Pictures
from assistant.store.tray import SetUp, Spot, Tray, Trays
from assistant.ui.parts import card, menu, submit
from assistant.ui.red_tide.module.box import Box
from assistant.ui.red_tide.part import RedTidePart
from assistant.ui.view import Page, action, choose, do

_UNFITTED = "its board has no hex numbers of ours, so fit its image by four taps first"


class SetUpsCard(RedTidePart):
    name = "set-ups"

    def __init__(self, page: Page[State], trays: Trays) -> None:
        super().__init__(page)
        self._trays, self._pictures, self._position = trays, Pictures(self.sitting.database), 0

    @property
    def _chosen(self) -> SetUp | None:
        tray = self._trays.tray(self.table.board.id)
        set_ups = tray.set_ups if tray else ()
        return set_ups[self._position if self._position in range(len(set_ups)) else 0] if set_ups else None

    def _located(self, set_up: SetUp, spots: list[Spot]) -> list[Hex | None] | None:
        """None while they are only pixels of a picture that has not been fitted."""
        if not set_up.picture:
            return [spot.hex for spot in spots]
        board = self.table.board
        sheets = (each for each in self._pictures.sheets(board.id) if each.picture.id == set_up.picture)
        fit = next((try_fit(board.grid, sheet.taps) for sheet in sheets), None)
        return fit and [hex_under(board.grid, fit, each.pixel) if each.pixel else each.hex for each in spots]

    def hexes(self, key: str) -> list[Hex]:
        if not (set_up := self._chosen):
            return []
        hexes = self._located(set_up, [spot for spot in set_up.spots if spot.counter == key])
        return [hex for hex in hexes or () if hex]

    @action
    def pick(self, position: int) -> None:
        self._position = position

    @action
    def place(self) -> None:
        if not (set_up := self._chosen):
            return
        if self.state.practice:
            raise BadInput("", "a practice game takes none of your own counters; start another game first")
        entered = Box(self.sitting.owner, self._trays, self.table.board.id).entered()
        spots = [spot for spot in set_up.spots if spot.counter in entered]
        if (hexes := self._located(set_up, spots)) is None:
            raise BadInput("", _UNFITTED)
        if not spots:
            raise BadInput("", "enter the figures of its counters first")
        wanted = [
            Deployed(*entered[spot.counter], hex, spot.flipped)
            for spot, hex in zip(spots, hexes, strict=True)
        ]
        self.sitting.record(deployed(self.state, self.table, set_up.name, wanted))

    def card(self, tray: Tray) -> Node:
        if not (set_up := self._chosen):
            return card("Set-ups", p(".hint")["The module sets up no counter on this board."])
        entered = Box(self.sitting.owner, self._trays, self.table.board.id).entered()
        on_the_board = sum(bool(spot.hex or spot.pixel) for spot in set_up.spots)
        ready = sum(spot.counter in entered for spot in set_up.spots)
        about = (
            f"{counted(len(set_up.spots), 'counter')}, with {on_the_board} on the board. You have "
            f"entered {ready}{'' if ready == len(set_up.spots) else '; the rest are left out until you do'}."
        )
        names = dict(enumerate(each.name for each in tray.set_ups))
        return card(
            "Set-ups",
            self.form(
                "place",
                do(self.place),
                menu("Set-up", names, tray.set_ups.index(set_up), choose(self.pick)),
                p(".hint")[about, f" But {_UNFITTED}." if self._located(set_up, []) is None else None],
                submit("Place it in this game", "primary wide"),
            ),
        )
