"""What the forms for a land counter and an air counter share: the side, the nation and the arrival."""

from typing import Any

from htpy import Node

from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import switch
from assistant.ui.games.red_tide.counters import nation_choices, side_choices, usual_nation
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.question_form import QuestionForm
from assistant.wargame.pact_and_nato import Side

VARIABLE = "?"  # in place of a turn, for a counter that arrives by a roll


class PieceForm(QuestionForm[State], RedTidePart):
    """A form for a new counter. Its inputs last all game, since one counter is much like the last."""

    draft_lasts = typing_lasts = "game"

    @property
    def _side(self) -> Side:
        return "pact" if self["nation"] in nation_choices("pact") else "nato"

    @action
    def set_side(self, side: Side) -> None:
        self.update(nation=usual_nation(side, self.variant))

    def arrival(self, hex: str | None) -> dict[str, object]:
        """Returns the fields of a counter that say how it comes into play."""
        if self["turn"] == VARIABLE:
            return {"variable": True, "turn": None}
        return {"turn": self["turn"]} if self["turn"] else {"hex": hex}

    def nation_fields(self) -> Node:
        return [
            switch("Side", side_choices(), self._side, lambda side: do(self.set_side, side), sides=True),
            self.listed("nation", "Nation", nation_choices(self._side)),
        ]

    def arrival_field(self) -> Node:
        choices: dict[Any, str] = {None: "At the start"}
        if self.variant is SOUTH:
            choices[VARIABLE] = "By a roll (?)"
        choices |= {turn: f"On turn {turn}" for turn in range(1, self.context.options.last_turn + 1)}
        return self.listed("turn", "Arrives", choices)
