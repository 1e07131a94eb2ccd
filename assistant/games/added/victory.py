"""The score of an added game: its places, its losses, the points given by hand, and the level of victory."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from assistant.core.errors import BadInput, quote
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Name
from assistant.core.words import capital, counted, number, signed
from assistant.games.added.rules import Level, Place, Rules
from assistant.wargame.counters.pieces import Position
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line


@dataclass(frozen=True)
class Standing:
    points: int  # the scoring side's
    level: str | None  # None if the rules give no level for these points
    winner: str | None


def holder(place: Place, taken: Mapping[str, str]) -> str | None:
    """Returns the side that holds a place, given the side that last took each."""
    return taken.get(place.name, place.held_by)


def level_at(rules: Rules, points: int) -> Level | None:
    """Returns the highest level of victory that these points reach."""
    reached = (each for each in rules.victory.levels if each.least is None or each.least <= points)
    return max(reached, key=lambda each: (each.least is not None, each.least), default=None)


def standing(rules: Rules, tally: int, taken: Mapping[str, str], position: Position[Any]) -> Ruling[Standing]:
    """Returns how the game would come out if it ended now. `tally` is the sum of the ledger."""
    victory, side, working = rules.victory, rules.scoring_side, Working()
    for place in victory.places:
        if holder(place, taken) == side:
            text = f"{capital(side)} holds {place.name}: {signed(place.points)}"
            working.add(place.rule or victory.rule, text, place.points)
    for loser, each in victory.eliminated.items():
        if lost := sum(unit.eliminated and unit.side == loser for unit in position.units.values()):
            text = f"{capital(loser)} has lost {counted(lost, 'unit')}: {signed(lost * each)}"
            working.add(victory.rule, text, lost * each)
    if tally:
        working.add(victory.rule, f"The points in the ledger: {signed(tally)}", tally)
    level = level_at(rules, points := int(working.total))
    headline = f"{capital(side)} has {number(points)} {'point' if points == 1 else 'points'}"
    if not level:
        return working.ruling(Standing(points, None, None), headline)
    working.say(victory.rule, f"{headline}: {level.title}")
    return working.ruling(Standing(points, level.title, level.winner), level.title)


class PlaceTaken(Event):
    """A side takes a place, in a game whose counters are not on the assistant's map."""

    kind = "place"

    place: Name
    side: Name

    def outcome(self, state: Any, context: Any) -> Outcome:
        rules: Rules = state.rules
        place = next((each for each in rules.victory.places if each.name == self.place), None)
        if not place:
            raise BadInput("place", f"{rules.title} has no place {quote(self.place)}")
        if self.side not in rules.sides:
            raise BadInput("side", f"{rules.title} has no side {quote(self.side)}")
        if holder(place, state.taken) == self.side:
            raise BadInput("", f"{capital(self.side)} holds {place.name} already")
        return one_line(place.rule or rules.victory.rule, f"{capital(self.side)} takes {place.name}")

    def fold(self, state: Any) -> Any:
        return state.but(taken={**state.taken, self.place: self.side})
