"""The supply of every unit on the map, and the events that put the markers on them (12.0 to 12.4)."""

from dataclasses import dataclass
from typing import Self

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import counted, listed
from assistant.games.iron_tide.combat.events import check_air
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.movement.events import titled
from assistant.games.iron_tide.movement.on_the_map import ZONES
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.pieces.questions import enemy_of
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.supply.lines import EFFECTS, Resupply
from assistant.games.iron_tide.supply.network import Network
from assistant.games.iron_tide.turn.events import with_today
from assistant.games.iron_tide.units import SUPPLY, DieFace, Supply
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.game import Event, Line, Outcome


def one_level_better(supply: Supply | None) -> Supply | None:
    return "out" if supply == "isolated" else None


@dataclass(frozen=True)
class Traced:
    """The supply that the map gives each unit on it, by id. Commandos are left out."""

    supplies: dict[int, Supply | None]
    problems: dict[Side, str]  # why a side's supply cannot be traced

    @classmethod
    def of(cls, state: State, context: Context) -> Self:
        traced, position, grid = cls({}, {}), state.position, context.board.grid
        for side in SIDES:
            if not (friends := {hex for hex in position.hexes_of(side) if hex in grid}):
                continue
            held = set(position.enemy_hexes(side))
            zones = ZONES.around(context.board, (h for h in position.zone_hexes(enemy_of(side)) if h in grid))
            try:
                network = Network(context, side, state.turn, friends, held, zones, state.closed_exits)
            except BadInput as error:
                traced.problems[side] = error.problem
                continue
            for unit in position.units.values():
                if unit.side == side and unit.hex in friends and unit.holds_ground:
                    is_dropped = unit.counter.formation == "von_der_heydte"
                    question = network.question(unit.hex, unit.short_of_fuel, is_dropped)
                    supply = question.ask(context).answer.supply
                    traced.supplies[unit.id] = one_level_better(supply) if unit.was_resupplied else supply
        return traced

    def unmarked(self, state: State) -> dict[int, Supply | None]:
        """The supply of each unit whose marker says otherwise."""
        return {id: each for id, each in self.supplies.items() if each != state.position.units[id].supply}


class Marker(Value):
    unit: Whole
    supply: Supply | None = None


class SupplyMarked(Event):
    """Units take or lose their Out of Supply and Isolated markers."""

    kind = "supply-markers"

    markers: tuple[Marker, ...] = Field(min_length=1, max_length=MOST_COUNTERS)

    @classmethod
    def from_the_map(cls, state: State, context: Context) -> Self:
        if not (changes := Traced.of(state, context).unmarked(state)):
            raise BadInput("", "every supply marker agrees with the map")
        return cls(markers=tuple(Marker(unit=id, supply=supply) for id, supply in changes.items()))

    def outcome(self, state: State, context: Context) -> Outcome:
        lines = [
            Line(rule=EFFECTS[supply][0] if supply else "12.1", text=f"{words}: {listed(units)}")
            for supply, words in SUPPLY.items()
            if (units := [state.position.unit(each.unit) for each in self.markers if each.supply == supply])
        ]
        headline = f"Supply is marked for {counted(len(self.markers), 'unit')}"
        return Outcome(headline=headline if self.markers[1:] else lines[0].text, lines=tuple(lines))

    def fold(self, state: State) -> State:
        units = state.position.units
        marked = [units[each.unit].but(supply=each.supply) for each in self.markers if each.unit in units]
        return with_pieces(state, marked)


def _in_need(hex: Hex, state: State) -> list[UnitInPlay]:
    return [unit for unit in state.position.stack(hex, "allied") if unit.supply]


class SuppliesDropped(Event):
    """An Allied air point is flown to the units in one hex (12.4)."""

    kind = "air-drop"

    hex: Hex
    roll: DieFace
    landed: Flag

    @staticmethod
    def question(hex: Hex, roll: int | None, state: State, context: Context) -> Resupply:
        if not (units := _in_need(hex, state)):
            raise BadInput("", f"no Allied unit in {hex} is marked as out of supply or isolated (12.4)")
        if hex in state.today.dropped_on:
            raise BadInput("", f"{hex} has had its one try this turn (12.4)")
        if (is_clear := state.is_clear(context)) is None:
            raise BadInput("", "first give this turn's weather, in the Turn view (12.4)")
        return Resupply.parse({"supply": units[0].supply, "clear": is_clear, "roll": roll})

    @classmethod
    def of(cls, hex: Hex, roll: int, state: State, context: Context) -> Self:
        landed = cls.question(hex, roll, state, context).ask(context).answer.succeeded
        return cls(hex=hex, roll=roll, landed=bool(landed))

    def outcome(self, state: State, context: Context) -> Outcome:
        check_air(state, "resupply", context)
        ruling = self.question(self.hex, self.roll, state, context).ask(context)
        return titled(f"Air resupply of {self.hex}", ruling)

    def fold(self, state: State) -> State:
        today, helped = state.today, _in_need(self.hex, state) if self.landed else []
        state = with_today(state, flown=(*today.flown, "resupply"), dropped_on=(*today.dropped_on, self.hex))
        better = [unit.but(supply=one_level_better(unit.supply), was_resupplied=True) for unit in helped]
        return with_pieces(state, better)
