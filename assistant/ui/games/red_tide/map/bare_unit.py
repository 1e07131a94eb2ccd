"""The unit that the Move tool supposes in a hex with no counter."""

from collections.abc import Callable

from htpy import Node

from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import phase
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import button, group, toggle
from assistant.ui.games.red_tide.counters import side_choices
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page
from assistant.wargame.pact_and_nato import Side


class BareUnit(RedTidePart):
    name = "bare unit"

    def __init__(self, page: Page[State], changed: Callable[[], None]) -> None:
        super().__init__(page)
        self._changed = changed
        self._side: Side | None = None
        self.allowance, self.airmobile, self._long_pad = 5, False, False

    @property
    def side(self) -> Side:
        return self._side or phase(self.state.step)

    @action
    def set(self, side: Side | None, allowance: int, airmobile: bool) -> None:
        self._side, self.allowance, self.airmobile = side, allowance, airmobile
        self._changed()

    @action
    def extend_pad(self) -> None:
        self._long_pad = not self._long_pad

    def render(self) -> Node:
        side, allowance, airmobile = self._side, self.allowance, self.airmobile
        sides = (
            button(name, do(self.set, each, allowance, airmobile), style=each, on=each == self.side)
            for each, name in side_choices().items()
        )
        return [
            number_pad(
                "Allowance",
                lambda points: do(self.set, side, points, airmobile),
                do(self.extend_pad),
                self._long_pad,
                allowance,
            ),
            group(
                "Unit", sides, toggle("Airmobile", do(self.set, side, allowance, not airmobile), airmobile)
            ),
        ]
