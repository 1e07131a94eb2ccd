"""The events that place, move, flip and eliminate units, in a game whose state has a `position`.

A plain game lists `PIECE_EVENTS` among its events. A game with more to record or to check subclasses them.
A game with its own type of counter subclasses `Arrival`, with that type as `counter` and its own `as_unit`,
and subclasses `UnitsAdded` with those as `arrivals`. The other events serve any subclass of `Unit`.
"""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Protocol, Self, TypeVar

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.hexes import AnyHex, Hex
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import counted, listed
from assistant.wargame.counters.pieces import MOST_COUNTERS, Piece, PlainCounter, Position, Unit
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line

MOST_NAMED = 6  # a line of the log counts any more units than this
Ids = Annotated[tuple[Whole, ...], Field(min_length=1, max_length=MOST_COUNTERS)]


class HasPosition(Protocol):
    @property
    def position(self) -> Position[Any]: ...
    def but(self, **changes: Any) -> Self: ...


S = TypeVar("S", bound=HasPosition)


def with_pieces(state: S, pieces: Sequence[Piece]) -> S:
    """The state with these pieces added to its position, or replacing those with the same ids."""
    return state.but(position=state.position.with_pieces(pieces))


def check_room_for(count: int, position: Position[Any]) -> None:
    """Raises `BadInput` if this many more counters would take the game over its limit."""
    if len(position.pieces) + count > MOST_COUNTERS:
        raise BadInput("counters", f"the limit is {MOST_COUNTERS} in a game")


class _Placing(Event):
    rule: ClassVar[str] = ""  # the rule that the log cites

    def check_ground(self, state: Any, context: Any, side: Any, hex: Hex) -> None:
        """Raises `BadInput` if no unit of this side could stand in the hex."""
        context.at(hex).board.grid.check(hex, "hex")
        if hex in state.position.enemy_hexes(side):
            raise BadInput("hex", f"{hex} holds an enemy unit")


class Arrival(Value):
    """A counter that joins the game: in a hex, on the roster, or with neither, waiting to enter."""

    counter: PlainCounter
    hex: AnyHex | None = None
    on_roster: Flag = Field(False, exclude_if=lambda is_on: not is_on)  # it counts only with no hex
    source: Whole | None = None  # which of the owner's counters it is

    def as_unit(self, id: int) -> Unit:
        return Unit(id, self.counter, self.hex)


class UnitsAdded(_Placing):
    """Counters join the game, and take the next ids in order."""

    kind = "counters"

    arrivals: tuple[Arrival, ...] = Field(min_length=1, max_length=MOST_COUNTERS)

    def outcome(self, state: Any, context: Any) -> Outcome:
        check_room_for(len(self.arrivals), state.position)
        after = self.fold(state)
        for arrival in self.arrivals:
            if arrival.hex:
                self.check_ground(after, context, arrival.counter.side, arrival.hex)
        if self.arrivals[1:]:
            return one_line(self.rule, f"{counted(len(self.arrivals), 'counter')} join the game")
        unit = after.position.unit(after.position.added)
        elsewhere = "joins the roster" if unit.on_roster else "waits to enter"
        return one_line(self.rule, f"{unit} {f'is put in {unit.hex}' if unit.hex else elsewhere}")

    def fold(self, state: Any) -> Any:
        numbered = enumerate(self.arrivals, state.position.added + 1)
        units = [
            each.as_unit(id).but(on_roster=each.on_roster and not each.hex, source=each.source)
            for id, each in numbered
        ]
        return with_pieces(state, units)


class UnitsMoved(_Placing):
    """Units of one side are put in a hex, from wherever they were. The players judge how far they may go."""

    kind = "counter-move"

    units: Ids
    to: AnyHex

    def outcome(self, state: Any, context: Any) -> Outcome:
        units = [state.position.unit(id) for id in self.units]
        if len({unit.side for unit in units}) > 1:
            raise BadInput("units", "the units of two sides cannot move together")
        self.check_ground(state, context, units[0].side, self.to)
        rule, verb = self.wording()
        return one_line(rule, f"{verb} {self.to}: {listed(units)}")

    def wording(self) -> tuple[str, str]:
        """The rule that the log cites, and the words that come before the hex."""
        return self.rule, "Moved to"

    def fold(self, state: Any) -> Any:
        units = state.position.units
        return with_pieces(state, [self.moved(units[id], state) for id in self.units if id in units])

    def moved(self, unit: Any, state: Any) -> Any:
        """One of the units, as it is after the move."""
        return unit.but(hex=self.to, eliminated=False)


class UnitsRostered(Event):
    """Units go on the roster, from wherever they were: they are in play, and their hexes are not kept."""

    kind = "counter-roster"
    rule: ClassVar[str] = ""  # the rule that the log cites

    units: Ids

    def outcome(self, state: Any, context: Any) -> Outcome:
        units = [state.position.unit(id) for id in dict.fromkeys(self.units)]
        named = counted(len(units), "unit") if units[MOST_NAMED:] else listed(units)
        return one_line(self.rule, f"Put on the roster: {named}")

    def fold(self, state: Any) -> Any:
        units = state.position.units
        return with_pieces(state, [self.rostered(units[id], state) for id in self.units if id in units])

    def rostered(self, unit: Any, state: Any) -> Any:
        """One of the units, as it is on the roster."""
        return unit.but(hex=None, eliminated=False, on_roster=True)


class UnitChanged(Event):
    """A unit is flipped to its back or its front, is eliminated, or is taken out of the game altogether."""

    kind = "counter-change"
    rule: ClassVar[str] = ""  # the rule that the log cites
    words: ClassVar[dict[str, str]] = {
        "degraded": "is degraded",
        "restored": "is back at full strength",
        "eliminated": "is eliminated",
        "removed": "is taken out of the game",
    }

    unit: Whole
    fate: Literal["degraded", "restored", "eliminated", "removed"]

    def outcome(self, state: Any, context: Any) -> Outcome:
        unit = state.position.unit(self.unit)
        rule = self.cited(unit, context)
        if self.fate == "degraded" and unit.steps < 2:
            raise BadInput("unit", f"{unit} has no back to flip to" + (f" ({rule})" if rule else ""))
        return one_line(rule, f"{unit} {self.words[self.fate]}")

    def cited(self, unit: Any, context: Any) -> str:
        """The number of the rule by which the unit meets this fate."""
        return self.rule

    def fold(self, state: Any) -> Any:
        if self.fate == "removed":
            return state.but(position=state.position.keeping(lambda piece: piece.id != self.unit))
        unit = state.position.units.get(self.unit)
        return with_pieces(state, [self.changed(unit, state)]) if unit else state

    def changed(self, unit: Any, state: Any) -> Any:
        """The unit as it is after the change."""
        if self.fate == "eliminated":
            return unit.but(hex=None, eliminated=True)
        return unit.but(degraded=self.fate == "degraded")


PIECE_EVENTS = (UnitsAdded, UnitsMoved, UnitsRostered, UnitChanged)
