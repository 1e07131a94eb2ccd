"""A form's list of units, into which one tap takes a unit of the roster."""

from typing import Any

from assistant.ui.framework.actions import action
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.unit_list import UnitList
from assistant.ui.play.question_form import QuestionForm

ROSTER_ID = "roster_id"  # the field of a listed unit that came from the roster; no question has it


class RosterList(UnitList):
    """One side's units in an attack. Those from the roster keep the strengths that the roster gives them."""

    of_form: QuestionForm[Any]

    @property
    def side(self) -> str:
        raise NotImplementedError

    def fields_of(self, unit: Any) -> Inputs:
        """Returns the fields with which a unit of the roster is listed, apart from its id."""
        raise NotImplementedError

    @property
    def taken(self) -> set[int]:
        """The ids of the roster's units that are in the list."""
        return {each[ROSTER_ID] for each in self.units if each.get(ROSTER_ID)}

    @action
    def take(self, id: int, is_in: bool) -> None:
        """Puts a unit of the roster into the list, or takes it out."""
        unit = self.of_form.state.position.unit(id)
        listed = [each for each in self.units if each.get(ROSTER_ID) == id]
        if is_in and not listed and unit.side == self.side:  # the sides may have been swapped since the tap
            self.add(self._linked(unit))
        elif listed and not is_in:
            self.remove(listed[0].id)

    def follow_roster(self) -> None:
        """Gives the roster's units the strengths that they have now, and drops any that have left play."""

        def refreshed(listed: Inputs) -> Inputs | None:
            unit = self.of_form.state.position.units.get(listed[ROSTER_ID])
            return self._linked(unit) if unit and unit.is_in_play else None

        self.of_form.set(self.input, self.following_roster(self.units, ROSTER_ID, refreshed))

    def _linked(self, unit: Any) -> dict[str, Any]:
        return {**self.fields_of(unit), ROSTER_ID: unit.id}
