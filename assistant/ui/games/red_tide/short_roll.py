"""The base of the rolls that have no inputs of their own, since the game says what they are for."""

from htpy import Node, b, div, p

from assistant.core.errors import BadInput
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.parts import button, fold, group
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.roll_form import RollForm


class ShortRoll(RollForm[State], RedTidePart):
    """A row of dice and, once one is tapped, a line that gives the result."""

    def result(self, *more: Node, has_next: bool = True) -> Node:
        """Draws the roll's result, then `more`, then the closed card's buttons. A draft has none of these."""
        shown = self.shown
        if not shown.rolls:
            return None
        buttons = group(
            f"After the {self.noun}",
            self.correct_button(),
            button(f"Next {self.noun}", do(self.clear), style="primary") if has_next else None,
            style="row onward",
        )
        return div(".inside", data_key="result", data_reveal=True)[
            p(".finding", role="status")[b[shown.headline()]], more, buttons if self.is_rolled else None
        ]

    def begin_one_of_several(self, is_waiting: bool) -> None:
        """Closes the last roll's card for a new die. Refuses a die whose piece no longer `is_waiting`."""
        if not is_waiting:
            raise BadInput(
                "",
                "that die was for a roll that is already made, so it was not recorded. "
                "If it is for the next, tap it again",
            )
        if self.is_rolled:
            self.clear()

    def result_of_one_of_several(self, piece: str, dice: Node) -> Node:
        """Draws the result. The dice that correct it are folded away, so that none is taken for the next."""
        return self.result(fold(f"Change the roll for {piece}", dice), has_next=False)

    def headline(self) -> str:
        """Returns the result of the entry in one line, as the log gives it."""
        return self.event().outcome(self.state, self.context).headline
