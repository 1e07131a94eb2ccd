"""The forms and lists that several of Red Storm's views are made from."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any

from htpy import Node

from assistant.core.values import Value
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Form, Inputs
from assistant.ui.framework.parts import button, toggle
from assistant.ui.framework.unit_list import ListedUnit, UnitList
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import QuestionForm
from assistant.ui.play.roll_form import RollForm
from assistant.wargame.pact_and_nato import SIDES, Side

HITS = range(max(ENDURANCE.values()) + 1)


def side_names(verb: str) -> dict[Side, str]:
    """Returns a caption for each side, such as "NATO attacks"."""
    return {side: f"{title} {verb}" for side, title in SIDES.titles.items()}


class CheckForm(QuestionForm[State]):
    """A form with no dice, which its view draws. `start` returns the inputs of its empty draft."""

    def __init__(self, page: Page[State], name: str, start: Callable[[], Inputs] = dict) -> None:
        self.name, self._start = name, start
        super().__init__(page)

    def start(self) -> Inputs:
        return self._start()


class OnceATurnForm(RollForm[State]):
    """A roll that a turn has only one of. Every device shows the logged one, however late it looks."""

    def render(self) -> Node:
        number, card = self._logged_this_turn(), self._card
        if card and card.number and card.number != number:  # such as one that was shown while looking back
            self._rolled = None
        if number and not self.is_rolled:
            self._show_if_free(number)
        return super().render()

    def _logged_this_turn(self) -> int | None:
        turn = self.open_game.state.turn
        moments = takewhile(lambda moment: moment.state.turn == turn, reversed(self.open_game.line))
        return next((moment.number for moment in moments if self.read(moment.event)), None)

    def onward(self, *more: Node) -> Node:
        """Draws the closed card's buttons. A logged roll has only Correct, since no other follows it."""
        if not (self.is_rolled and self.shown.number):
            return super().onward(*more)
        return self.correct_button()


class DetailedList(UnitList):
    """A list of air units or spaces. Adding one opens its details, and closes those of the form's others."""

    def __init__(self, form: Form, field: str, title: str, model: type[Value], most: int) -> None:
        super().__init__(form, field, title, model, "rating", most)

    @action
    def add(self, fields: dict[str, Any]) -> None:
        super().add(fields)
        self.pick(self.units[-1].id)

    @action
    def pick(self, id: int | None) -> None:
        for part in self.page.parts.values():
            if isinstance(part, DetailedList) and part.of_form is self.of_form:
                UnitList.pick(part, id if part is self else None)

    def flag(self, unit: ListedUnit, field: str, caption: str) -> Node:
        """Draws a toggle for one of the unit's fields."""
        return toggle(caption, do(self.change, unit.id, field, not unit.get(field)), bool(unit.get(field)))

    def remover(self, unit: ListedUnit, name: str) -> Node:
        """Draws the button that takes the unit out of the list."""
        return button("✕", do(self.remove, unit.id), style="quiet toggle", name=name)
