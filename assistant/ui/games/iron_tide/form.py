"""A form that knows the turn and the phasing side."""

from htpy import Node

from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.supply.lines import GERMANS_TRACE
from assistant.games.iron_tide.turn.dates import DATES
from assistant.games.iron_tide.units import SIDES, Side
from assistant.ui.framework.actions import action, choose
from assistant.ui.framework.parts import group, menu
from assistant.ui.play.form import Form
from assistant.ui.play.part import Page, Part


class Clock(Part[State]):
    """The turn that the calculators assume: the saved game's, or with none, the one that is chosen."""

    name = "clock"
    _turn = GERMANS_TRACE  # the first with no special rule

    @property
    def turn(self) -> int:
        return self.state.turn if self.open_game.saved else self._turn

    @action
    def set_turn(self, turn: int) -> None:
        self._turn = turn

    def render(self) -> Node:
        dates = dict(enumerate(DATES, 1))
        return (
            None
            if self.open_game.saved
            else menu("Turn", dates, self._turn, choose(self.set_turn), bare=True)
        )


class DatedForm(Form[State]):
    def __init__(self, page: Page[State], clock: Clock) -> None:
        super().__init__(page)
        self.clock = clock
        self._phasing: Side = "german"

    def catch_up(self) -> None:
        """The side follows the saved game's, but never under the fingers of one who is using the form."""
        super().catch_up()
        if self.is_in_hand:
            return
        if self._phasing != self.state.stage.side:
            self._phasing = self.state.stage.side
            if "side" in self.values:
                self.set("side", self._phasing)
        self._in_hand = None

    def sides(self, dated: bool = True) -> Node:
        buttons = self.one_of("side", SIDES, "Side", sides=True)
        return group("Side and turn", buttons, self.clock.render() if dated else None, style="dated")
