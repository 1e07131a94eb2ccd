"""The Turn view of an added game, whose steps link to the tools for what they do."""

from htpy import Node, small

from assistant.games.added.state import State
from assistant.ui.framework.tabs import COMBAT, MAP, MOVE
from assistant.ui.games.added.rules.changed_rules import ChangedRules
from assistant.ui.games.added.tabs import TABLES
from assistant.ui.views.turn.turn_view import Links, TurnView

_TOOLS = {"movement": ("Cost a move", MOVE), "combat": ("Work out an attack", COMBAT)}


class AddedTurnView(TurnView[State]):
    def render(self) -> Node:
        return [self.page.part(ChangedRules).render(), super().render()]

    def step_face(self, step: int, mark: str | int) -> Node:
        if step in self.sequence.steps_in(self.state.turn, self.state.options):
            return super().step_face(step, mark)
        return [super().step_face(step, "–"), small["skipped this turn"]]

    def links(self) -> Links:
        if not (does := self.state.this_step.does):
            return {"Roll on a table": TABLES.link} if TABLES in self.page.builders else {}
        caption, tab = _TOOLS[does]
        return {caption: tab.link} | ({"Play it on the map": MAP.link} if self.state.position.stacks else {})
