"""The Learn view of an added game, which says what more its rules file could give it."""

from htpy import Node, div, p

from assistant.core.words import listed
from assistant.games.added.state import State
from assistant.ui.framework.parts import button, card
from assistant.ui.games.added.tabs import RULES
from assistant.ui.views.learn.learn_view import LearnView


class AddedLearnView(LearnView[State]):
    def under_tabs(self, tab: str) -> Node:
        rules = self.state.rules
        parts = {
            "meanings for its results": rules.results,
            "costs for its terrain": any(each.cost for each in rules.terrain.values()),
            "sequence of play": rules.turn.steps,
        }
        if not (lacking := [name for name, given in parts.items() if not given]):
            return super().under_tabs(tab)
        said = p(".hint")[f"The rules file gives no {listed(lacking, 'or')}, so these pages leave that out."]
        more = card("More to learn from", said, button("Add to the rules", RULES.link))
        return [super().under_tabs(tab), div(".narrow")[more]]
