"""Places, exits, Allied losses and the crossing of the Meuse."""

from dataclasses import replace
from typing import Self

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.values import Flag, Whole
from assistant.core.words import counted, plain
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.reinforcements import HEAVY_LOSSES, MOST_LOSSES
from assistant.games.iron_tide.victory.points import MOST_PLACES, Prize
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import one_line


def _with(prizes: tuple[Prize, ...], prize: Prize, removed: bool) -> tuple[Prize, ...]:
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
        return self.told(state.places, "is German", "is Allied")

    def fold(self, state: State) -> State:
        return replace(state, places=_with(state.places, self.prize, self.removed))


class Exited(_Scored):
    kind = "exit"

    @classmethod
    def of(cls, unit: Prize, state: State) -> Self:
        """A unit's first leaving of the map. Raises `BadInput` if one of that name has left already."""
        if any(plain(each.name) == plain(unit.name) for each in state.exits):
            raise BadInput("", f"{unit.name} has left already, so give this unit another name")
        return cls(prize=unit)

    def outcome(self, state: State, context: Context) -> Outcome:
        outcome = self.told(state.exits, "has left the map", "is struck from the exits")
        owed = Line(
            rule="14.0",
            text="The Allies withhold a unit of its size, and lose that road for supply and entry",
        )
        return outcome if self.removed else outcome.but(lines=(*outcome.lines, owed))

    def fold(self, state: State) -> State:
        return replace(state, exits=_with(state.exits, self.prize, self.removed))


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
        return replace(state, allied_losses=self.units)


class MeuseCrossed(Event):
    kind = "meuse"

    crossed: Flag = True

    def outcome(self, state: State, context: Context) -> Outcome:
        said = "The Germans are over the Meuse: every Allied restriction is lifted"
        return one_line("17.12", said if self.crossed else "No German unit has crossed the Meuse")

    def fold(self, state: State) -> State:
        return replace(state, meuse_crossed=self.crossed)
