"""The events that bring counters into the game, put them in a hex, and set their markers."""

from typing import Any, ClassVar

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.hexes import LetteredHex
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import counted, listed
from assistant.games.tac_air.battles.losses import before_return, loss_lines, with_loss, with_return_lines
from assistant.games.tac_air.counters import Counter, Disruption, Movement, Position, UnitInPlay
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.sequence import activity
from assistant.wargame.counters import piece_events
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line

# What each marker says of a unit when it is off, and when it is on.
_WORDS = {
    "non_moving": ("shows its moving side", "shows its non-moving side"),
    "fired_marker": ("loses its Fired marker", "has a Fired marker"),
    "suppressed": ("is not suppressed", "is suppressed"),
    "contaminated": ("is not contaminated", "is contaminated"),
    "out_of_command": ("is in command", "is out of command"),
    "out_of_supply": ("is in supply", "is out of supply"),
    "hq_out_of_command": ("has its headquarters in command", "has its headquarters out of command"),
    "beside_hq": ("is not beside its headquarters", "is beside its headquarters"),
    "in_enemy_zone": ("is in no enemy zone", "is in an enemy zone"),
}
_LINKS = {"headquarters": ("headquarters", "is commanded by"), "supplier": ("supply", "is supplied by")}


class Arrival(piece_events.Arrival):
    counter: Counter  # type: ignore[assignment]
    hex: LetteredHex | None = None

    def as_unit(self, id: int) -> UnitInPlay:
        return UnitInPlay(id, self.counter, self.hex)


class UnitsAdded(piece_events.UnitsAdded):
    rule = "2.2"

    arrivals: tuple[Arrival, ...] = Field(min_length=1, max_length=MOST_COUNTERS)


class UnitsPut(piece_events.UnitsMoved):
    """Units are put in a hex on the players' word, which is not their move for the turn."""

    rule = "6.1"

    def wording(self) -> tuple[str, str]:
        return self.rule, "Put in"

    def outcome(self, state: State, context: Context) -> Outcome:
        return with_return_lines(super().outcome(state, context), self.units, state)

    def fold(self, state: State) -> State:
        after: State = super().fold(before_return(self.units, state))
        unit = state.position.units.get(self.units[0])
        return after.with_town_entered(unit.side, [self.to]) if unit else after

    def moved(self, unit: UnitInPlay, state: State) -> UnitInPlay:
        put: UnitInPlay = super().moved(unit, state)
        is_waiting = not (unit.is_in_play or unit.eliminated or unit.exited)
        if is_waiting and activity(state.step) == "maneuver":
            return put.but(entered_on=state.turn, degraded=False)  # 4.7.1
        return put.but(exited=False)


class UnitsRostered(piece_events.UnitsRostered):
    def outcome(self, state: State, context: Context) -> Outcome:
        return with_return_lines(super().outcome(state, context), self.units, state)

    def fold(self, state: State) -> State:
        after: State = super().fold(before_return(self.units, state))
        return after

    def rostered(self, unit: UnitInPlay, state: State) -> UnitInPlay:
        rostered: UnitInPlay = super().rostered(unit, state)
        return rostered.but(exited=False)


class UnitChanged(piece_events.UnitChanged):
    """A unit is eliminated or taken out of the game. `UnitMarked` flips one."""

    rule = "7.1.5.1"
    words: ClassVar[dict[str, str]] = piece_events.UnitChanged.words | dict(
        zip(("restored", "degraded"), _WORDS["non_moving"], strict=True)
    )

    def outcome(self, state: State, context: Context) -> Outcome:
        outcome = super().outcome(state, context)
        if self.fate != "eliminated":
            return outcome
        losses = loss_lines(state.position.unit(self.unit), state, self.fold(state))
        return outcome.but(lines=(*outcome.lines, *losses))

    def fold(self, state: State) -> State:
        unit = state.position.units.get(self.unit)
        after: State = super().fold(with_loss(unit, state) if unit and self.fate == "eliminated" else state)
        return after


class Markers(Value):
    """A change to one unit's markers. What is None stays as it is."""

    unit: Whole
    disruption: Disruption | None = None
    non_moving: Flag | None = None
    fired_marker: Flag | None = None
    suppressed: Flag | None = None
    contaminated: Flag | None = None
    out_of_command: Flag | None = None
    out_of_supply: Flag | None = None
    hq_out_of_command: Flag | None = None
    beside_hq: Flag | None = None
    in_enemy_zone: Flag | None = None
    movement: Movement | None = None  # for a counter that was entered without it
    headquarters: Whole | None = None  # a unit's id, or 0 to go by the formation again
    supplier: Whole | None = None  # likewise

    @property
    def changes(self) -> dict[str, Any]:
        names = ("disruption", "movement", *_WORDS, *_LINKS)
        return {name: value for name in names if (value := getattr(self, name)) is not None}

    def on(self, unit: UnitInPlay) -> UnitInPlay:
        """The unit with these changes made."""
        changes = self.changes
        if "non_moving" in changes:
            changes["degraded"] = changes.pop("non_moving")
        if "movement" in changes:
            changes["counter"] = unit.counter.but(movement=changes.pop("movement"))
        return unit.but(**changes | {name: changes[name] or None for name in _LINKS if name in changes})

    def words(self, position: Position) -> str:
        """Says what changes. Raises `BadInput` if the unit cannot take the change."""
        unit, said = position.unit(self.unit), []
        for name, value in self.changes.items():
            if name == "disruption":
                said.append(f"has {counted(value, 'disruption level') if value else 'no disruption'}")
            elif name == "movement":
                said.append(f"has {value} movement")
            elif name in _WORDS:
                said.append(_WORDS[name][value])
            else:
                kind, verb = _LINKS[name]
                other = position.unit(value) if value else None
                if other and (other.kind != kind or other.side != unit.side or other is unit):
                    raise BadInput(name, f"this must be another {kind} unit of the same side (9.2.2, 9.3.1)")
                said.append(f"{verb} {other.counter.name if other else 'its own formation'}")
        return f"{unit.counter.name} {listed(said) if said else 'stays as it is'}"


class UnitMarked(Markers, Event):
    """The players set a unit's markers, its side up, its headquarters or its supply unit."""

    kind = "unit-markers"

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line("1.2.2", self.words(state.position))

    def fold(self, state: State) -> State:
        unit = state.position.units.get(self.unit)
        return with_pieces(state, [self.on(unit)]) if unit else state


PIECE_EVENTS = (UnitsAdded, UnitsPut, UnitChanged, UnitMarked, UnitsRostered)
