"""What all of Iron Tide's forms know: the turn and the phasing side."""

from htpy import Node

from assistant.games.iron_tide.from_state import on_record
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.supply.lines import GERMANS_TRACE
from assistant.games.iron_tide.turn.dates import DATES
from assistant.ui.framework.actions import action, choose
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import group, menu
from assistant.ui.play.part import Part
from assistant.ui.play.question_form import QuestionForm


class Clock(Part[State]):
    """Holds the turn that all of a page's forms assume while no saved game is open."""

    name = "clock"
    turn = GERMANS_TRACE  # the first turn with no special rule


class DatedForm(QuestionForm[State]):
    """A form whose questions are about the present turn, and at first about the phasing side."""

    def start(self) -> Inputs:
        return {**self.defaults, "side": self.state.stage.side}

    def facts(self) -> Inputs:
        known = on_record(self.state, self.context) if self.open_game.saved else {"turn": self.turn}
        return {**self.values, **known}

    @property
    def turn(self) -> int:
        """The saved game's turn, or with no game open, the one that the players have chosen."""
        return self.state.turn if self.open_game.saved else self.page.part(Clock).turn

    @action
    def set_turn(self, turn: int) -> None:
        self.page.part(Clock).turn = turn
        self.update()  # as any input does, it begins the next entry

    def turn_menu(self) -> Node:
        """Draws the menu of turns, unless a saved game gives the turn."""
        if self.open_game.saved:
            return None
        return menu("Turn", dict(enumerate(DATES, 1)), self.turn, choose(self.set_turn), bare=True)

    def sides(self, dated: bool = True) -> Node:
        """Draws the choice of side, and with `dated`, the menu of turns beside it."""
        buttons = self.one_of("side", SIDES.labels, "Side", sides=True)
        return group("Side and turn", buttons, self.turn_menu() if dated else None, style="dated")
