"""Paying for a rebuilt unit (20.0), when its counter is not on the map."""

from htpy import Node, p

from assistant.games.red_tide.turn.sequence import phase
from assistant.games.red_tide.variants import is_south_alone
from assistant.games.red_tide.victory.events import Rebuilt
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, fold
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.wargame.pact_and_nato import SIDES, Side

_TITLE = "Rebuild a unit"


class RebuildCard(RedTidePart):
    name = "rebuilds"

    @property
    def _is_free(self) -> bool:
        return self.state.options.simplified_victory

    @action
    def rebuild(self, side: Side, last_action: int) -> None:
        """Charges for one rebuild, unless the game has moved on from the `last_action` that the tap saw."""
        if last_action != self.last_action:
            return
        movement = 0 if self._is_free else self.typed_number("movement")
        self.open_game.record(Rebuilt.parse({"side": side, "movement": movement}))
        self.fill("movement")

    def render(self) -> Node:
        """The card for the phasing side's rebuilds, which shows only in a recovery step."""
        if self.doing != "recovery" or is_south_alone(self.context):
            return None
        return card(_TITLE, self._form(phase(self.state.step)))

    def folded(self) -> Node:
        """A folded form with which either side may rebuild, in any step."""
        return None if is_south_alone(self.context) else fold(_TITLE, self._form(*SIDES.names), aside="20.0")

    def _form(self, *sides: Side) -> Node:
        on_map = p(".hint")["To flip a counter on the map as well, use the map's Counters tool instead."]
        return self.form(
            "rebuild",
            do(self.rebuild, sides[0], self.last_action) if len(sides) == 1 else None,
            None
            if self._is_free
            else self.field("movement", "Its printed movement", digits=True, hint="on its degraded side"),
            (
                button(f"{SIDES.titles[side]} rebuilds", do(self.rebuild, side, self.last_action))
                for side in sides
            ),
            on_map if self.state.position.units else None,
        )
