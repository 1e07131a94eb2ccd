"""Places, exits, Allied losses and the crossing of the Meuse."""

from typing import Self, TypeVar

from pydantic import Field

from assistant.core.errors import BadInput, quote
from assistant.core.values import Flag, Name, Whole
from assistant.core.words import counted, plain
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.reinforcements import HEAVY_LOSSES, MOST_LOSSES
from assistant.games.iron_tide.victory.points import MOST_PLACES, Exit, Prize
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import one_line

P = TypeVar("P", bound=Prize)


def _with(prizes: tuple[P, ...], prize: P, removed: bool) -> tuple[P, ...]:
    by_name = {plain(each.name): each for each in (*prizes, prize)}
    if removed:
        del by_name[plain(prize.name)]
    return tuple(by_name.values())[:MOST_PLACES]


class _Scored(Event):
    prize: Prize
    removed: Flag = False

    def told(self, before: tuple[Prize, ...], gained: str, lost: str) -> Outcome:
        if not self.removed and self.prize not in _with(before, self.prize, False):
            raise BadInput("", f"the limit is {MOST_PLACES} of these")
        supply = ", out of supply" if self.prize.out_of_supply else ""
        return one_line("20.0", f"{self.prize.name} {lost if self.removed else gained + supply}")


class PlaceChanged(_Scored):
    kind = "place"

    def outcome(self, state: State, context: Context) -> Outcome:
        held = next((each for each in state.places if plain(each.name) == plain(self.prize.name)), None)
        is_revalued = held and self.prize.points not in (None, held.points)
        gained = f"is German, and is now worth {self.prize.points}" if is_revalued else "is German"
        return self.told(state.places, gained, "is Allied")

    def fold(self, state: State) -> State:
        return state.but(places=_with(state.places, self.prize, self.removed))


class Exited(_Scored):
    kind = "exit"

    prize: Exit

    @classmethod
    def of(cls, unit: Exit, state: State) -> Self:
        """A unit's first leaving of the map. Raises `BadInput` if one of that name has left already."""
        if any(plain(each.name) == plain(unit.name) for each in state.exits):
            raise BadInput("", f"{unit.name} has left already, so give this unit another name")
        return cls(prize=unit)

    def outcome(self, state: State, context: Context) -> Outcome:
        outcome = self.told(state.exits, "has left the map", "is struck from the exits")
        owed = Line(
            rule="14.0",
            text=f"The Allies lose that road for supply and entry, and withhold {self.prize.owes}",
        )
        return outcome if self.removed else outcome.but(lines=(*outcome.lines, owed))

    def fold(self, state: State) -> State:
        matched = state.matched - {self.prize.name} if self.removed else state.matched
        return state.but(exits=_with(state.exits, self.prize, self.removed), matched=matched)


class ExitMatched(Event):
    """The Allies withhold a reinforcement for good, to match a German unit that has left the map (14.0)."""

    kind = "exit-matched"

    name: Name  # the German unit's

    def outcome(self, state: State, context: Context) -> Outcome:
        if all(unit.name != self.name for unit in state.owed):
            raise BadInput("name", f"no Allied unit is owed for {quote(self.name)}")
        return one_line("14.0", f"An Allied unit is withheld for good, to match {self.name}")

    def fold(self, state: State) -> State:
        return state.but(matched=state.matched | {self.name})


class LossesCounted(Event):
    kind = "losses"

    units: Whole = Field(default=0, ge=0, le=MOST_LOSSES)

    def outcome(self, state: State, context: Context) -> Outcome:
        frees = (
            ", which frees the units behind the Meuse"
            if state.allied_losses < HEAVY_LOSSES <= self.units
            else ""
        )
        return one_line("17.12", f"The Allies have lost {counted(self.units, 'unit')}{frees}")

    def fold(self, state: State) -> State:
        return state.but(allied_losses=self.units)


class MeuseCrossed(Event):
    kind = "meuse"

    crossed: Flag = True

    def outcome(self, state: State, context: Context) -> Outcome:
        said = "The Germans are over the Meuse: every Allied restriction is lifted"
        return one_line("17.12", said if self.crossed else "No German unit has crossed the Meuse")

    def fold(self, state: State) -> State:
        return state.but(meuse_crossed=self.crossed)
