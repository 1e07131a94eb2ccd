"""What is said when the open saved game's rules are not those of the file on the shelf."""

import tomllib
from functools import lru_cache

from htpy import Node, div, p

from assistant.games.added.reading import tidied
from assistant.games.added.state import RulesInForce, State
from assistant.games.added.turn import RulesChanged
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Part


@lru_cache(maxsize=8)
def say_the_same(text: str, other: str) -> bool:
    """Returns whether two rules files differ only in their comments and layout."""
    return text == other or tomllib.loads(tidied(text)) == tomllib.loads(tidied(other))


def is_behind(open_game: OpenGame[State]) -> bool:
    """Returns whether a saved game is open whose rules are not those of the file on the shelf."""
    text, saved = open_game.user_data.shelf.text(open_game.game.id), open_game.saved
    return bool(text and saved and not say_the_same(saved.state.options.text, text))


class ChangedRules(Part[State]):
    name = "changed rules"

    @action
    def play_on(self) -> None:
        self.seat.check_is_host()
        text = self.user_data.shelf.text(self.open_game.game.id)
        self.open_game.record(RulesChanged(options=RulesInForce.parse({"text": text})))

    def render(self) -> Node:
        if not is_behind(self.open_game) or self.open_game.past:
            return None
        if self.state.over:
            offer: Node = p(".hint")["It is over, so it keeps them."]
        elif self.seat.visitor.is_host:
            offer = button("Play on under the changed rules", do(self.play_on), style="primary")
        else:
            offer = p(".hint")["The host can have it go on under the changed rules."]
        said = p["This saved game is played by its own copy of the rules, and the rules file now differs."]
        return div(".narrow")[card("The rules have changed", said, offer, style="warning")]
