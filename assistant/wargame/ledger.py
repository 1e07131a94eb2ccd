"""The ledger: every line of a game's log that moved its tally, and the event that adds one by hand."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, Protocol

from pydantic import Field

from assistant.core.values import Name, Whole
from assistant.core.words import signed
from assistant.wargame.game import Event, Line, Outcome

MOST_BY_HAND = 999


class PointsAdded(Event):
    """Points that the players add to the tally by hand, or deduct from it, with their reason."""

    kind = "points"

    points: Annotated[Whole, Field(ge=-MOST_BY_HAND, le=MOST_BY_HAND)]
    reason: Name

    def outcome(self, state: Any, context: Any) -> Outcome:
        text = f"{self.reason}: {signed(self.points)}"
        return Outcome(headline=text, lines=(Line(rule="By hand", text=text, points=self.points),))


class Logged(Protocol):
    """What the ledger reads of each entry in a journal."""

    @property
    def event(self) -> Event: ...
    @property
    def outcome(self) -> Outcome: ...
    @property
    def state(self) -> Any: ...
    @property
    def may_score(self) -> bool: ...


class LedgerRow(NamedTuple):
    turn: int
    line: Line
    tally: int  # after this line


class _Read(NamedTuple):
    """How the ledger stood once it had read an event."""

    event: Event
    rows: int
    tallies: dict[int, int]


class Ledger:
    """The scoring lines of one game's history, kept up to date as the history grows or is undone."""

    def __init__(self) -> None:
        self.rows: list[LedgerRow] = []
        self._read: list[_Read] = []  # one for each entry of the history

    @property
    def tallies(self) -> dict[int, int]:
        """The tally at the end of each turn, and before the first, by turn."""
        return self._read[-1].tallies

    def follow(self, history: Sequence[Logged]) -> "Ledger":
        """Brings the ledger up to date and returns it. Only entries that it has not met are read."""
        read = self._read
        del read[len(history) :]
        while read and read[-1].event is not history[len(read) - 1].event:
            read.pop()
        del self.rows[read[-1].rows if read else 0 :]
        for entry in history[len(read) :]:
            turn, points = entry.state.turn, entry.state.points
            for line in entry.outcome.lines if entry.may_score else ():
                if line.points is not None:
                    before = self.rows[-1].tally if self.rows else 0
                    self.rows.append(LedgerRow(turn, line, before + line.points))
            tallies = self.tallies if read else {turn - 1: points}
            if tallies.get(turn) != points:
                tallies = tallies | {turn: points}
            read.append(_Read(entry.event, len(self.rows), tallies))
        return self
