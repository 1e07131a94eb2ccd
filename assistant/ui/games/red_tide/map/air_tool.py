"""The Air tool: tap a hex to see its airfield, and to strike it, drop into it or target it."""

from htpy import Node, p

from assistant.core.hexes import Hex
from assistant.core.words import listed
from assistant.games.red_tide.air.bases import airbase_at
from assistant.games.red_tide.map.facts import HexLookup
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, group, reasons
from assistant.ui.games.red_tide.air.air_view import AirView
from assistant.ui.games.red_tide.nuclear.nuclear_view import NuclearView
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.part import Page
from assistant.wargame.pact_and_nato import SIDES


class AirTool(MapTool[State], RedTidePart):
    name = "air tool"
    title = "Air"
    _hex = per_board[Hex | None](None)

    def __init__(self, page: Page[State], air: AirView, nuclear: NuclearView | None) -> None:
        super().__init__(page)
        self._air, self._nuclear = air, nuclear

    @property
    def is_in_use(self) -> bool:
        return self._hex is not None

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        self._hex = hex

    def draw(self) -> tuple[Node, Marks]:
        hex = self._hex
        if hex is None:
            return prompt("Tap a target", "An airfield, a factory, or a hex beside a bridge."), Marks()
        buttons = [button("Strike it", do(self._air.strike_at, hex), style="primary")]
        if self._nuclear:
            buttons += [
                button("Drop here", do(self._air.drop_at, hex)),
                button("Nuclear target", do(self._nuclear.aim_at, hex)),
            ]
        title = HexLookup(hex=hex).ask(self.context).headline
        return [prompt(title), group("Missions", buttons), self._airfield(hex)], Marks(rings={hex: "target"})

    def _airfield(self, hex: Hex) -> Node:
        based = self.state.position.based_in(hex)
        if not self.context.board.hexes[hex].airfield:
            return card("At sea", p[listed(based)]) if based else None
        holder = self.state.airbase_holder(hex, self.context.board)
        title = f"{SIDES.titles[holder]}'s airfield" if holder else "A neutral airfield"
        return card(
            title, p[listed(based)] if based else None, reasons(airbase_at(self.state, hex).ask(self.context))
        )
