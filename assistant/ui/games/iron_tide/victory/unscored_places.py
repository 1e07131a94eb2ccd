"""The card that offers to score a place that has changed hands on the map."""

from htpy import Node, p

from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.victory.occupation import unscored_changes
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card
from assistant.ui.play.part import Part


class UnscoredPlaces(Part[State]):
    name = "unscored places"

    @action
    def score(self, place: str) -> None:
        for change in unscored_changes(self.state, self.context):
            if change.prize.name == place:
                self.open_game.record(change)
                return

    def render(self) -> Node:
        is_over = self.state.over
        rows: list[Node] = []
        for change in unscored_changes(self.state, self.context):
            place = change.prize.name
            side = "Allies" if change.removed else "Germans"
            caption = f"Take {place} off the score" if change.removed else f"Score {place}"
            rows += [
                p[f"The {side} are in {place}."],
                None if is_over else button(caption, do(self.score, place), style="primary wide"),
            ]
        reopen = p(".hint")["To change the score, reopen the game under Turn."] if is_over else None
        return card("The score differs from the map", rows, reopen) if rows else None
