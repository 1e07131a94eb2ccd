"""The distance between two hexes."""

from assistant.core.fields import fact
from assistant.core.hexes import AnyHex
from assistant.core.ruling import Question, Ruling
from assistant.games.added.state import AddedContext
from assistant.wargame.reach import DistanceAnswer, distance_ruling


class Distance(Question):
    """The number of hexes from one to another, whatever lies between."""

    name = "distance"

    start: AnyHex = fact("From", "The hex to count from.", alias="from")
    end: AnyHex = fact("To", "The hex to count to.", alias="to")

    def ask(self, context: AddedContext) -> Ruling[DistanceAnswer]:
        given = context.options.rules.map
        return distance_ruling(context.board.grid, self.start, self.end, given.rule if given else "")
