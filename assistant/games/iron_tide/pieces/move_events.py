"""The events in which units move, go into reserve, enter the map and leave it."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Name, Whole
from assistant.core.words import counted, listed, plain
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.engineering.events import MOST_SITES
from assistant.games.iron_tide.movement.pace import MOST_INFILTRATIONS, in_points
from assistant.games.iron_tide.movement.stacking import STACK
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.pieces import moves
from assistant.games.iron_tide.pieces.events import UnitsPut, overruling
from assistant.games.iron_tide.pieces.upkeep import ended_work, ground_lines, released, with_depots_taken
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.reinforcements import RESTRICTED
from assistant.games.iron_tide.victory.events import Exited, ExitMatched
from assistant.games.iron_tide.victory.points import Exit
from assistant.wargame.counters.piece_events import Ids, with_pieces
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import one_line


class StackMoved(UnitsPut):
    """Units of one stack make their move. A move that breaks a rule is logged as overruled."""

    kind = "stack-move"

    strategic: Flag = False
    infiltrations: Whole = Field(0, ge=0, le=MOST_INFILTRATIONS)
    # What the move brings about, as the rules found it:
    meets_zone: Flag = False
    releases: tuple[Whole, ...] = Field((), max_length=MOST_COUNTERS)  # restricted units (17.12)
    ends_work: tuple[Name, ...] = Field((), max_length=MOST_SITES)  # sites (13.1, 13.3)

    @classmethod
    def of(
        cls,
        units: Sequence[UnitInPlay],
        to: Hex,
        state: State,
        context: Context,
        strategic: bool = False,
        infiltrations: int = 0,
    ) -> Self:
        move = cls(
            units=tuple(unit.id for unit in units), to=to, strategic=strategic, infiltrations=infiltrations
        )
        after, passed = move.fold(state), list[Hex]()
        is_any_held = any(
            each.hex and each.counter.restricted in RESTRICTED and not each.is_released
            for each in state.position.units.values()
        )
        if (is_any_held or state.sites) and all(unit.hex for unit in units):
            passed = moves.StackReach.of(units, state, context, strategic, infiltrations).passed(to)
        on_the_way = [with_pieces(state, [unit.but(hex=hex) for unit in units]) for hex in passed]
        return move.but(
            meets_zone=bool(infiltrations) or to in moves.enemy_zones(units[0].side, state, context),
            releases=released(state, after, context, on_the_way),
            ends_work=ended_work(state, after, context, on_the_way),
        )

    def outcome(self, state: State, context: Context) -> Outcome:
        units = [state.position.unit(id) for id in self.units]
        if len({unit.hex for unit in units}) > 1 or units[0].hex in (None, self.to):
            raise BadInput("units", "the units must start in one hex, and move to another (5.0)")
        self.check_ground(state, context, units[0].side, self.to)
        if len({unit.side for unit in units}) > 1:
            raise BadInput("units", "the units of two sides cannot move together")
        headline = f"Moved to {self.to}: {listed(units)}"
        reach = moves.StackReach.of(units, state, context, self.strategic, self.infiltrations)
        rule = "6.0" if state.stage.phase == "reserve" else "5.2" if self.strategic else "5.1"
        cost = reach.costs.get(self.to)
        spent = f", for {in_points(cost)} of {counted(reach.allowance, 'point')}" if cost else ""
        lines = [
            Line(rule=rule, text=f"From {units[0].hex} to {self.to}{spent}"),
            *(Line(rule="17.12", text=f"{state.position.unit(id)} is released") for id in self.releases),
            *(Line(rule="13.0", text=f"The work at {site} ends unfinished") for site in self.ends_work),
            *ground_lines(state, self.fold(state)),
        ]
        against = moves.against_move(units, self.to, reach, state, context)
        return overruling(Outcome(headline=headline, lines=tuple(lines)), against)

    def moved(self, unit: Any, state: Any) -> Any:
        met_zone_on = unit.met_zone_on or (state.turn if self.meets_zone else None)
        return (
            super().moved(unit, state).but(has_moved=True, has_left_its_start=True, met_zone_on=met_zone_on)
        )

    def fold(self, state: State) -> State:
        state = with_depots_taken(super().fold(state), [self.to])
        units = state.position.units
        if freed := [units[id].but(is_released=True) for id in self.releases if id in units]:
            state = with_pieces(state, freed)
        return state.but(
            sites={name: site for name, site in state.sites.items() if name not in self.ends_work}
        )


class UnitEntered(UnitsPut):
    """A reinforcement comes onto the map, behind any that its road has brought in this phase (14.0)."""

    kind = "unit-entry"

    def wording(self) -> tuple[str, str]:
        return "14.0", "Entered at"

    def moved(self, unit: Any, state: Any) -> Any:
        ahead = sum(each.entered_at == self.to for each in state.position.units.values())
        by_road = unit.counter.formation != "von_der_heydte"
        return super().moved(unit, state).but(entered_at=self.to, entry_hexes=by_road * (1 + ahead // STACK))


def placing(unit: UnitInPlay, hex: Hex, state: State, context: Context) -> UnitsPut:
    """The event that puts a unit in a hex, as a reinforcement if that is its entry."""
    return (UnitEntered if moves.is_entry(unit, hex, state, context) else UnitsPut)(units=(unit.id,), to=hex)


class Reserved(Event):
    """A stack, or a unit on the roster, takes a Reserve marker (6.0)."""

    kind = "reserve-marker"

    units: Ids

    def outcome(self, state: State, context: Context) -> Outcome:
        units = [state.position.unit(id) for id in self.units]
        against = moves.against_reserve(units, state, context)
        return overruling(one_line("6.0", f"In reserve: {listed(units)}"), against)

    def fold(self, state: State) -> State:
        units = state.position.units
        return with_pieces(state, [units[id].but(in_reserve=True) for id in self.units if id in units])


class UnitExited(Event):
    """A German unit leaves the map for good. By a Victory Point Exit, it scores and is owed for (5.3)."""

    kind = "unit-exit"

    unit: Whole
    exit: Exit | None = None  # None if it leaves by any other hex

    @classmethod
    def of(cls, unit: UnitInPlay, by_exit_road: bool, state: State, context: Context) -> Self:
        name, edge = unit.counter.name, unit.hex and moves.edge_of(unit.hex, context)
        if any(plain(each.name) == plain(name) for each in state.exits):
            name = f"{name[:30]} no. {unit.id}"
        exit = Exit.parse({"name": name, "size": unit.size, "edge": None if edge == "east" else edge})
        return cls(unit=unit.id, exit=exit if by_exit_road else None)

    def outcome(self, state: State, context: Context) -> Outcome:
        unit = state.position.unit(self.unit)
        if unit.side != "german" or not unit.is_in_play:
            raise BadInput("unit", "only a German unit that is in play may leave the map (5.3)")
        plainly = one_line("5.3", f"{unit} has left the map, by no Victory Point Exit")
        outcome = Exited(prize=self.exit).outcome(state, context) if self.exit else plainly
        return overruling(outcome, moves.against_exit(unit, state, context))

    def fold(self, state: State) -> State:
        if not (unit := state.position.units.get(self.unit)):
            return state
        if self.exit:
            closed = state.closed_exits | {unit.hex} if unit.hex else state.closed_exits
            state = Exited(prize=self.exit).fold(state).but(closed_exits=closed)
            unit = unit.but(scored_as=self.exit.name, left_by=unit.hex)
        return with_pieces(state, [unit.but(hex=None, on_roster=False, has_exited=True)])


class UnitWithheld(ExitMatched):
    """A waiting Allied unit is withheld for good, to match the German unit of this `name` (14.0)."""

    kind = "unit-withheld"

    unit: Whole

    def outcome(self, state: State, context: Context) -> Outcome:
        super().outcome(state, context)
        if (unit := state.position.unit(self.unit)) not in state.position.waiting or unit.side != "allied":
            raise BadInput("unit", "only an Allied unit that has yet to enter can be withheld (14.0)")
        return one_line("14.0", f"{unit} is withheld for good, to match {self.name}")

    def fold(self, state: State) -> State:
        unit = state.position.units.get(self.unit)
        return with_pieces(super().fold(state), [unit.but(withheld=True)] if unit else [])
