"""The card in which the owner traces the East German border, once for all games."""

from htpy import Node, p

from assistant.core.hexes import Hex
from assistant.core.words import counted
from assistant.games.tac_air.setting_up import border
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, fold, group
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import prompt
from assistant.ui.play.part import Part


class BorderCard(Part[State]):
    name = "border"
    is_tracing = per_board(False)
    _bends = per_board[tuple[Hex, ...]](())

    @action
    def trace(self, is_tracing: bool) -> None:
        self.is_tracing, self._bends = is_tracing, ()

    def tap(self, hex: Hex) -> None:
        if hex not in self._bends[-1:]:
            self._bends = (*self._bends, hex)

    @action
    def go_back(self) -> None:
        self._bends = self._bends[:-1]

    @action
    def save(self) -> None:
        if corrections := border.traced(self.context.board, self._bends):
            self.open_game.correct(*corrections)
        self.trace(False)
        self.notices.say("The East German border is remembered for every game")

    @action
    def erase(self) -> None:
        if corrections := border.erased(self.context.board):
            self.open_game.correct(*corrections)
            self.notices.say("The East German border is erased")

    def draw_tracing(self) -> tuple[Node, Marks]:
        board = self.context.board
        how = (
            "Tap East German hexes that touch the border: one at an edge of the map, each bend, then the end."
        )
        buttons = [
            button("Back one hex", do(self.go_back), disabled=not self._bends),
            button("Cancel", do(self.trace, False)),
            button("Save the border", do(self.save), style="primary", disabled=not self._bends[1:]),
        ]
        marks = Marks(
            shades={
                "reach": [*sorted(border.east_germany(board)), *border.line_through(board.grid, self._bends)]
            },
            path=border.line_through(board.grid, self._bends),
            rings=dict.fromkeys(self._bends[-1:], "picked"),
        )
        form = self.form("trace", None, group("Border", buttons, style="thirds"))
        return [prompt("Trace the East German border", how), card("The border", form)], marks

    def invitation(self) -> Node:
        """Draws the offer to trace the border, for an area that depends on it."""
        if border.east_germany(self.context.board):
            return None
        return [
            p(".hint")[
                "This area depends on the East German border, which the rulebook's text does not give."
            ],
            button("Trace the border", do(self.trace, True), style="primary"),
        ]

    def render(self) -> Node:
        east = border.east_germany(self.context.board)
        buttons = [
            button("See it, or trace another part" if east else "Trace the border", do(self.trace, True)),
            button("Erase the border", do(self.erase), style="danger") if east else None,
        ]
        aside = counted(len(east), "hex", "hexes") if east else "not traced"
        return fold("East Germany", group("East Germany", buttons), aside=aside)
