"""An attack on the map, and the events that are its effects."""

from operator import not_
from typing import Annotated, Any

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import listed
from assistant.games.iron_tide.battles.declaration import combat_units
from assistant.games.iron_tide.combat.events import AirFlown, Fought
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.engineering.events import Abandoned
from assistant.games.iron_tide.movement.stacking import STACK
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.pieces.events import UnitChanged, UnitNoted
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.events import with_today
from assistant.wargame.counters.piece_events import Ids, UnitsMoved, with_pieces
from assistant.wargame.counters.pieces import MOST_COUNTERS, hexes_under
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import one_line
from assistant.wargame.procedures.compound import MOST_PARTS, Part, Procedure, reads_parts

AnyIds = Annotated[tuple[Whole, ...], Field(max_length=MOST_COUNTERS)]


class Committed(Event):
    """What a combat asks of the units that add no strength to it."""

    kind = "combat-commitment"

    artillery: AnyIds = ()  # that gives support
    defenders: AnyIds = ()  # every unit in the attacked hexes
    owed: AnyIds = ()  # the other enemy units that must now be attacked

    def outcome(self, state: State, context: Context) -> Outcome:
        guns, owed = ([*map(state.position.unit, ids)] for ids in (self.artillery, self.owed))
        lines = [Line(rule="11.5", text=f"Artillery in support: {listed(guns)}")] if guns else []
        if owed:
            lines.append(Line(rule="11.0", text=f"{listed(hexes_under(owed))} must be attacked too"))
        return Outcome(headline="Units are committed to a combat", lines=tuple(lines))

    def fold(self, state: State) -> State:
        units = state.position.units
        changed = [units[id].but(has_attacked=True) for id in self.artillery if id in units]
        changed += [units[id].but(was_attacked=True) for id in self.defenders if id in units]
        return with_today(with_pieces(state, changed), must_attack=state.today.must_attack | {*self.owed})


def flips_its_chit(unit: UnitInPlay) -> bool:
    """Returns whether the unit's next lost step turns its chit over, which may show a 0 (11.78)."""
    return unit.size == "regiment" and not unit.reduced


class StepLost(Event):
    """A unit loses one step (11.78)."""

    kind = "step-lost"

    unit: Whole
    shows_zero: Flag = Field(default=False, exclude_if=not_)  # on the reduced side of its chit

    def _change(self, unit: UnitInPlay) -> Event | None:
        """Returns what happens to the counter itself, or None if only its chit is turned over."""
        if flips_its_chit(unit) and not self.shows_zero:
            return None
        return UnitChanged(unit=unit.id, fate="degraded" if unit.size == "regiment" else "eliminated")

    def outcome(self, state: State, context: Context) -> Outcome:
        unit = state.position.unit(self.unit)
        if not unit.is_in_play:
            raise BadInput("unit", f"{unit} is not in play")
        if change := self._change(unit):
            return change.outcome(state, context)
        return one_line("11.78", f"{unit} turns its chit to the reduced side")

    def fold(self, state: State) -> State:
        if not (unit := state.position.units.get(self.unit)):
            return state
        change = self._change(unit)
        return change.fold(state) if change else with_pieces(state, [unit.but(reduced=True)])


class Retreated(UnitsMoved):
    """A stack retreats one hex."""

    kind = "retreat"

    def wording(self) -> tuple[str, str]:
        return "11.8", "Retreated to"

    def moved(self, unit: Any, state: Any) -> Any:
        is_over = len(combat_units(state, [self.to])) + len(self.units) > STACK
        return unit.but(hex=self.to, has_left_its_start=True, retreated_to=self.to if is_over else None)

    def fold(self, state: Any) -> Any:
        stack = combat_units(state, [self.to])
        if len(stack) <= STACK:  # so any earlier overstacking here has been put right
            state = with_pieces(state, [unit.but(retreated_to=None) for unit in stack])
        return super().fold(state)


class Advanced(UnitsMoved):
    """A victorious unit advances."""

    kind = "advance"

    def wording(self) -> tuple[str, str]:
        return "11.9", "Advanced to"

    def moved(self, unit: Any, state: Any) -> Any:
        return unit.but(hex=self.to, has_left_its_start=True, retreated_to=None)


class Overrun(Event):
    """An entrenchment is destroyed, since the units in it have retreated or been eliminated (13.4)."""

    kind = "entrenchment-overrun"

    hex: Hex

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line("13.4", f"The entrenchment in {self.hex} is destroyed")

    def fold(self, state: State) -> State:
        return state.but(entrenchments=state.entrenchments - {self.hex})


class Orders(Value):
    """What the attacker declares, before the defender answers (11.71)."""

    targets: tuple[Hex, ...] = Field(min_length=1, max_length=6)
    units: Ids
    artillery: AnyIds = ()
    air: Flag = False
    other_shift: Whole = Field(0, ge=-20, le=20)


_AFTERMATH = (StepLost, UnitChanged, Retreated, Overrun, Advanced, UnitNoted, Abandoned)
_EFFECTS = (AirFlown, Committed, Fought, *_AFTERMATH)


class Battle(Procedure):
    """An attack on the map, from its declaration to the last advance."""

    kind = "battle"

    parts: tuple[Annotated[Part, reads_parts(_EFFECTS)], ...] = Field(max_length=MOST_PARTS)
    side: Side
    orders: Orders

    @property
    def fought(self) -> Fought | None:
        """The combat, once it has been rolled."""
        return next((part for part in self.parts if isinstance(part, Fought)), None)

    @property
    def unfinished(self) -> str | None:
        place = listed(self.orders.targets)
        return None if self.finished else f"first finish the attack on {place}, in Map, or undo it"

    def check_printed_dice(self) -> None:
        for part in self.parts:
            part.check_printed_dice()

    def outcome(self, state: State, context: Context) -> Outcome:
        declared = f"{SIDES.labels[self.side]} attack on {listed(self.orders.targets)}"
        headline = self.fought.outcome(state, context).headline if self.fought else declared
        return super().outcome(state, context).but(headline=headline)
