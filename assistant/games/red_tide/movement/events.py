"""The counters on the map: added, moved, flipped and eliminated, and the ground that they take."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from assistant.boards.corrections import Correction
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Name, Value, Whole
from assistant.core.words import counted, listed
from assistant.games.red_tide.event import with_pieces
from assistant.games.red_tide.map.counters import Counter, Unit
from assistant.games.red_tide.map.countries import Neutral, country_name
from assistant.games.red_tide.map.facts import LEGENDS, check_site
from assistant.games.red_tide.map.position import MOST_COUNTERS
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import ENEMY, Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import variant_at, variant_of
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line

Ids = Annotated[tuple[Whole, ...], Field(min_length=1, max_length=MOST_COUNTERS)]


def check_ground(state: State, context: Context, side: Side, hex: Hex) -> None:
    """The two things that the players cannot overrule, since no position could hold them."""
    check_site(context.at(hex).board, hex)
    if state.position.land_units(hex, ENEMY[side]):
        raise BadInput("hex", f"{hex} holds an enemy unit (5.0)")


class Arrival(Value):
    counter: Counter
    hex: Hex | None = None
    source: Whole | None = None


class UnitsAdded(Event):
    kind = "counters"

    arrivals: tuple[Arrival, ...] = Field(min_length=1, max_length=MOST_COUNTERS)

    def outcome(self, state: State, context: Context) -> Outcome:
        if len(state.position.pieces) + len(self.arrivals) > MOST_COUNTERS:
            raise BadInput("counters", f"the limit is {MOST_COUNTERS} in a game")
        after = self.fold(state)
        for arrival in self.arrivals:
            if arrival.hex:
                check_ground(after, context, arrival.counter.side, arrival.hex)
        if self.arrivals[1:]:
            return one_line("3.0", f"{counted(len(self.arrivals), 'counter')} join the game")
        unit = after.position.unit(after.position.added)
        return one_line("3.0", f"{unit} {f'is put in {unit.hex}' if unit.hex else 'waits to enter'}")

    def fold(self, state: State) -> State:
        numbered = enumerate(self.arrivals, state.position.added + 1)
        return with_pieces(state, [Unit(id, each.counter, each.hex, each.source) for id, each in numbered])


class UnitsMoved(Event):
    kind = "counter-move"

    units: Ids
    to: Hex
    how: Literal["move", "landing", "drop", "set-up", "retreat", "advance", "overrun"] = "move"

    def outcome(self, state: State, context: Context) -> Outcome:
        units = [state.position.unit(id) for id in self.units]
        check_ground(state, context, units[0].side, self.to)
        rule, verb = {
            "move": ("6.2", "Moved to"),
            "landing": ("3.2", "Landed in"),
            "drop": ("7.2", "Dropped into"),
            "set-up": ("3.0", "Put in"),
            "retreat": ("10.7", "Retreated to"),
            "advance": ("10.8", "Advanced into"),
            "overrun": ("10.7", "Overran to"),
        }[self.how]
        return one_line(rule, f"{verb} {self.to}: {listed(units)}")

    def fold(self, state: State) -> State:
        units = [state.position.units[id] for id in self.units if id in state.position.units]
        if self.how in ("move", "landing", "drop"):
            units = [unit.but(moved_on_turn=state.turn, acted_in=(state.turn, state.step)) for unit in units]
        if self.how == "landing":
            units = [unit.but(landed_on_turn=state.turn) for unit in units]
        return with_pieces(
            state, [unit.but(hex=self.to, eliminated=False, withdrawn=False) for unit in units]
        )


Fate = Literal["degraded", "restored", "eliminated", "withdrawn", "recalled", "removed"]


class UnitChanged(Event):
    kind = "counter-change"

    unit: Whole
    fate: Fate

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.fate == "removed" and self.unit in state.position.aircraft:
            return one_line("3.0", f"{state.position.aircraft[self.unit]} is taken out of the game")
        unit = state.position.unit(self.unit)
        if self.fate == "degraded" and unit.steps < 2:
            raise BadInput("unit", f"{unit} has no back to flip to (2.4)")
        rule, words = {
            "degraded": ("2.4", "is degraded"),
            "restored": ("2.4", "is back at full strength"),
            "eliminated": ("12.6" if unit.is_leader else "10.7", "is eliminated"),
            "withdrawn": ("13.0", "is withdrawn"),
            "recalled": ("13.0", "comes back as a reinforcement"),
            "removed": ("3.0", "is taken out of the game"),
        }[self.fate]
        return one_line(variant_of(context.at(unit.hex).board).cite(rule), f"{unit} {words}")

    def fold(self, state: State) -> State:
        unit = state.position.units.get(self.unit)
        if self.fate == "removed":
            return replace(state, position=state.position.keeping(lambda piece: piece.id != self.unit))
        if unit is None:
            return state
        if self.fate == "withdrawn":
            return with_pieces(state, [unit.but(hex=None, withdrawn=True)])
        if self.fate == "recalled":
            return with_pieces(state, [unit.but(withdrawn=False, arrives=max(state.turn, unit.due_on or 0))])
        if self.fate == "eliminated":
            return with_pieces(state, [unit.but(hex=None, eliminated=True)])
        return with_pieces(state, [unit.but(degraded=self.fate == "degraded")])


class UnitCorrected(Event):
    kind = "counter-correction"

    unit: Whole
    counter: Counter

    def outcome(self, state: State, context: Context) -> Outcome:
        unit = state.position.unit(self.unit)
        if unit.side != self.counter.side:
            raise BadInput("nation", "a counter in play cannot change sides; take it out and add another")
        return one_line("2.2", f"{unit} is corrected to {self.fold(state).position.unit(self.unit)}")

    def fold(self, state: State) -> State:
        unit = state.position.units.get(self.unit)
        if unit is None:
            return state
        return with_pieces(
            state, [unit.but(counter=self.counter, degraded=unit.degraded and bool(self.counter.back))]
        )


class UnitsCommitted(Event):
    """These units, and the leader whose shift they used, have made their attack for the turn."""

    kind = "counter-attack"

    units: Ids
    target: Hex

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line(
            variant_at(self.target).cite("10.1"),
            f"Attacking {self.target}: {listed(map(state.position.unit, self.units))}",
        )

    def fold(self, state: State) -> State:
        units = [state.position.units[id] for id in self.units if id in state.position.units]
        now = (state.turn, state.step)
        state = with_pieces(state, [unit.but(attacked_on_turn=state.turn, acted_in=now) for unit in units])
        marks = {(self.target, unit.side): now for unit in units}
        return state.but(last_attacked={**state.last_attacked, **marks})


class ArrivalChanged(Event):
    """South's 3.2 and factory Q. With no turn, it has rolled and failed."""

    kind = "counter-arrival"

    unit: Whole
    turn: Annotated[Whole, Field(ge=1, le=999)] | None

    def outcome(self, state: State, context: Context) -> Outcome:
        piece = state.position.pieces.get(self.unit) or state.position.unit(self.unit)
        return one_line("3.1", f"{piece} {f'may arrive from turn {self.turn}' if self.turn else 'waits'}")

    def fold(self, state: State) -> State:
        piece = state.position.pieces.get(self.unit)
        return with_pieces(state, [piece.but(arrives=self.turn, rolled_on_turn=state.turn)] if piece else [])


class NeutralityChanged(Event):
    kind = "neutrality"

    country: Neutral
    violated: Flag = True

    def outcome(self, state: State, context: Context) -> Outcome:
        name = country_name(self.country)
        return one_line(
            "13.1" if self.country == "yugoslavia" else variant_of(context.board).cite("6.10"),
            f"The Pact violates the neutrality of {name}" if self.violated else f"{name} is neutral",
        )

    def fold(self, state: State) -> State:
        others = tuple(country for country in state.violated if country != self.country)
        return replace(state, violated=(*others, self.country) if self.violated else others)


class BoardChanged(Event):
    """For this game alone."""

    kind = "board"

    board: Name
    corrections: tuple[Correction, ...] = Field(min_length=1, max_length=MOST_COUNTERS)

    def outcome(self, state: State, context: Context) -> Outcome:
        for correction in self.corrections:
            correction.check(context.on(self.board).board, LEGENDS[self.board])
        subjects = dict.fromkeys(correction.subject for correction in self.corrections)
        return one_line(
            "2.1", f"Changed for this game: {listed(subjects) if len(subjects) < 9 else 'the board'}"
        )

    def fold(self, state: State) -> State:
        changes = (*state.board_changes.get(self.board, ()), *self.corrections)
        return replace(state, board_changes={**state.board_changes, self.board: changes})
