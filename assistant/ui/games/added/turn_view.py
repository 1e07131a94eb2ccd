"""The Turn view of an added game, whose steps link to the tools for what they do."""

import re

from htpy import Node, small

from assistant.core.words import plain
from assistant.games.added.state import State
from assistant.ui.framework.tabs import COMBAT, MAP, MOVE
from assistant.ui.games.added.rules.changed_rules import ChangedRules
from assistant.ui.games.added.tabs import TABLES
from assistant.ui.views.turn.turn_view import Links, TurnView

_ROLLING = re.compile(r"\b(roll(s|ed|ing)?|die|dice|tables?)\b")
_TOOLS = {"movement": ("Cost a move", MOVE), "combat": ("Work out an attack", COMBAT)}


class AddedTurnView(TurnView[State]):
    def render(self) -> Node:
        return [self.page.part(ChangedRules).render(), super().render()]

    def step_face(self, step: int, mark: str | int) -> Node:
        if step in self.sequence.steps_in(self.state.turn, self.state.options):
            return super().step_face(step, mark)
        return [super().step_face(step, "–"), small["skipped this turn"]]

    @property
    def _has_roll(self) -> bool:
        """Whether the step's title or reminders speak of a roll, or name one of the rules' tables."""
        step = self.state.this_step
        said = plain(" ".join((step.title, *step.reminders)))
        return bool(_ROLLING.search(said)) or any(plain(name) in said for name in self.state.rules.tables)

    def links(self) -> Links:
        if not (does := self.state.this_step.does):
            return {"Roll on a table": TABLES.link} if TABLES in self.page.builders and self._has_roll else {}
        caption, tab = _TOOLS[does]
        return {caption: tab.link} | ({"Play it on the map": MAP.link} if self.state.position.stacks else {})
