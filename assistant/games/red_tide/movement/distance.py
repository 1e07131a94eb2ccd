"""The distance between two hexes (2.1)."""

from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.words import counted
from assistant.games.red_tide.options import Context
from assistant.wargame.reach import DistanceAnswer


class Distance(Question):
    """The number of hexes from one to another, whatever lies between."""

    name = "distance"

    start: Hex = fact("From", "The hex to count from.", alias="from")
    end: Hex = fact("To", "The hex to count to.", alias="to")

    def ask(self, context: Context) -> Ruling[DistanceAnswer]:
        answer, working = DistanceAnswer.between(context.board.grid, self.start, self.end), Working()
        text = f"{self.start} to {self.end} is {counted(answer.hexes, 'hex', 'hexes')}"
        working.add("2.1", text, answer.hexes)
        return working.ruling(answer, text)
