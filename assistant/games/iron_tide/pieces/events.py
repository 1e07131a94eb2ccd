"""The events that add units, put them anywhere, and change their steps and markers."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Literal

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Whole
from assistant.games.iron_tide.counters import Counter, UnitInPlay
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.pieces.moves import against_placing, is_set_up
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.reinforcements import MOST_LOSSES
from assistant.games.iron_tide.victory.events import Exited
from assistant.wargame.counters import piece_events
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import one_line

Note = Literal[
    "reduced", "short_of_fuel", "in_reserve", "has_moved", "has_attacked", "was_attacked", "is_released"
]
# What the players can note of a unit, by its field in `UnitInPlay`: the rule, and the words for it.
NOTES: dict[Note, tuple[str, str]] = {
    "reduced": ("11.78", "reduced"),
    "short_of_fuel": ("12.5", "short of fuel"),
    "in_reserve": ("6.0", "in reserve"),
    "has_moved": ("5.0", "has moved"),
    "has_attacked": ("11.0", "has attacked"),
    "was_attacked": ("11.0", "was attacked"),
    "is_released": ("17.12", "released"),
}


def overruling(outcome: Outcome, objections: Sequence[Line]) -> Outcome:
    """The outcome with a line for each rule that the players have overruled."""
    overruled = (line.but(text=f"Overruled: {line.text}") for line in objections)
    return outcome.but(lines=(*outcome.lines, *overruled))


def with_losses_counted(before: State, after: State, ids: Iterable[int]) -> State:
    """`after`, with the Allied losses changed by those of these units that fell or were put back (17.12)."""
    was, now = before.position.units, after.position.units
    allied = (id for id in set(ids) if id in was and id in now and was[id].side == "allied")
    more = sum(now[id].eliminated - was[id].eliminated for id in allied)
    return after.but(allied_losses=max(0, min(MOST_LOSSES, after.allied_losses + more))) if more else after


def _with_exits_struck(state: State, ids: Iterable[int]) -> State:
    """The state without the points, Allied debts and closed roads of these units' exits (5.3, 14.0)."""
    for id in ids:
        if not ((unit := state.position.units.get(id)) and unit.scored_as):
            continue
        for exit in state.exits:
            if exit.name == unit.scored_as:
                state = Exited(prize=exit, removed=True).fold(state)
        state = piece_events.with_pieces(state, [unit.but(scored_as=None, left_by=None)])
        if all(other.left_by != unit.left_by for other in state.position.units.values()):
            state = state.but(closed_exits=state.closed_exits - {unit.left_by})
    return state


def _check_ground(state: State, context: Context, counter: Counter, hex: Hex) -> None:
    context.board.grid.check(hex, "hex")
    if counter.type != "commando" and hex in state.position.enemy_hexes(counter.side):
        raise BadInput("hex", f"{hex} holds an enemy unit (8.1)")


class Arrival(piece_events.Arrival):
    counter: Counter  # type: ignore[assignment]

    def as_unit(self, id: int) -> UnitInPlay:
        return UnitInPlay(id, self.counter, self.hex)


class UnitsAdded(piece_events.UnitsAdded):
    rule = "3.0"

    arrivals: tuple[Arrival, ...] = Field(min_length=1, max_length=MOST_COUNTERS)

    def check_ground(self, state: Any, context: Any, side: Any, hex: Hex) -> None:
        for unit in state.position.stack(hex, side):
            _check_ground(state, context, unit.counter, hex)


class UnitsPut(piece_events.UnitsMoved):
    """Units are put in a hex at set-up, or to match the cardboard. That is not their move."""

    rule = "3.0"

    def check_ground(self, state: Any, context: Any, side: Any, hex: Hex) -> None:
        for unit in map(state.position.unit, self.units):
            _check_ground(state, context, unit.counter, hex)

    def wording(self) -> tuple[str, str]:
        return self.rule, "Put in"

    def objections(self, state: State, context: Context) -> list[Line]:
        """What the rules have against it."""
        units = map(state.position.unit, self.units)
        return [line for unit in units for line in against_placing(unit, self.to, state, context)]

    def outcome(self, state: State, context: Context) -> Outcome:
        return overruling(super().outcome(state, context), self.objections(state, context))

    def moved(self, unit: Any, state: Any) -> Any:
        has_left = unit.has_left_its_start or (bool(unit.hex) and not is_set_up(state))
        moved = super().moved(unit, state)
        return moved.but(has_left_its_start=has_left, has_exited=False, withheld=False, retreated_to=None)

    def fold(self, state: State) -> State:
        return with_losses_counted(state, super().fold(_with_exits_struck(state, self.units)), self.units)


class UnitsRostered(piece_events.UnitsRostered):
    rule = "3.0"

    def rostered(self, unit: Any, state: Any) -> Any:
        return super().rostered(unit, state).but(has_exited=False, withheld=False)

    def fold(self, state: State) -> State:
        return with_losses_counted(state, super().fold(_with_exits_struck(state, self.units)), self.units)


class UnitChanged(piece_events.UnitChanged):
    rule = "11.78"
    words: ClassVar = piece_events.UnitChanged.words | {"degraded": "becomes a cadre"}

    def changed(self, unit: Any, state: Any) -> Any:
        return super().changed(unit, state).but(reduced=False)

    def fold(self, state: State) -> State:
        after = state if self.fate == "restored" else state.without_chit(self.unit)  # 9.0
        return with_losses_counted(state, super().fold(after), [self.unit])


class UnitNoted(Event):
    """The players put one of a unit's markers on, or take it off."""

    kind = "unit-note"

    unit: Whole
    note: Note
    on: Flag

    def outcome(self, state: State, context: Context) -> Outcome:
        unit, (rule, words) = state.position.unit(self.unit), NOTES[self.note]
        if self.note == "reduced" and not unit.counter.chit:
            raise BadInput("unit", "battalions and artillery have only one step (11.78)")
        if self.note == "short_of_fuel" and unit.side != "german":
            raise BadInput("unit", "only German units are short of fuel (12.5)")
        return one_line(rule, f"{unit} is {'' if self.on else 'no longer '}marked “{words}”")

    def fold(self, state: State) -> State:
        if not (unit := state.position.units.get(self.unit)):
            return state
        changes: dict[str, Any] = {self.note: self.on}
        if self.note == "reduced":
            changes["degraded"] = False
        elif self.note == "short_of_fuel" and self.on:
            changes["supply"] = unit.supply or "out"  # 12.2
        return piece_events.with_pieces(state, [unit.but(**changes)])
