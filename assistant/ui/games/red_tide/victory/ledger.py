"""The points of a line of play, kept up as it grows or is undone."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.store.journal.moments import Moment
from assistant.wargame.game import Event, Line


class _Place(NamedTuple):
    event: Event
    rows: int
    tallies: dict[int, int]


class Ledger:
    def __init__(self) -> None:
        self.rows: list[tuple[int, Line, int]] = []  # each with its turn, and the tally after it
        self._places: list[_Place] = []  # one for each moment

    @property
    def tallies(self) -> dict[int, int]:
        """At the end of each turn, and before the first."""
        return self._places[-1].tallies

    def follow(self, line: Sequence[Moment]) -> "Ledger":
        """Reads only the moments that it has not met."""
        places = self._places
        del places[len(line) :]
        while places and places[-1].event is not line[len(places) - 1].event:
            places.pop()
        del self.rows[places[-1].rows if places else 0 :]
        for moment in line[len(places) :]:
            turn, points = moment.state.turn, moment.state.points
            for each in moment.outcome.lines if moment.may_score else ():
                if each.points is not None:
                    self.rows.append((turn, each, each.points + (self.rows[-1][2] if self.rows else 0)))
            tallies = self.tallies if places else {turn - 1: points}
            if tallies.get(turn) != points:
                tallies = tallies | {turn: points}
            places.append(_Place(moment.event, len(self.rows), tallies))
        return self
