"""The Score view of an added game: who holds each place, and a button for all else that scores."""

from htpy import Node, b, div, small, span

from assistant.core.errors import BadInput
from assistant.core.words import capital, signed
from assistant.games.added.rules import Place
from assistant.games.added.state import State
from assistant.games.added.victory import PlaceTaken, holder
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, group
from assistant.ui.views.turn.score_view import ScoreView
from assistant.wargame.ledger import PointsAdded


class AddedScoreView(ScoreView[State]):
    @property
    def points(self) -> int:
        return int(self.state.standing().answer.points)

    @action
    def take(self, place: str, side: str) -> None:
        self.open_game.record(PlaceTaken.parse({"place": place, "side": side}))

    @action
    def score(self, reason: str) -> None:
        if (points := self.state.rules.victory.points.get(reason)) is None:
            raise BadInput("", "the rules no longer give points for that")
        self.open_game.record(PointsAdded.parse({"points": points, "reason": reason}))

    def cards(self) -> Node:
        victory = self.state.rules.victory
        deeds = [
            button(f"{why} ({signed(points)})", do(self.score, why)) for why, points in victory.points.items()
        ]
        return [
            card("Who holds each place", map(self._place, victory.places)) if victory.places else None,
            card("Tap what has happened", group("Points", deeds, style="halves")) if deeds else None,
        ]

    def _place(self, place: Place) -> Node:
        held_by = holder(place, self.state.taken)
        sides = (
            button(
                capital(side),
                do(self.take, place.name, side),
                on=side == held_by,
                name=f"{capital(side)} holds {place.name}",
            )
            for side in self.state.rules.sides
        )
        about = span[b[place.name], small[f"{signed(place.points)} VP", place.hex and f", in {place.hex}"]]
        return div(".option", data_key=place.name)[about, group(place.name, sides)]
