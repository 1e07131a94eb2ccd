"""The events in which a unit takes a replacement, an engineer works, and an entrenchment is marked."""

from operator import not_

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Whole
from assistant.games.iron_tide.combat.regiments import UnitChit
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.engineering.engineers import Building
from assistant.games.iron_tide.engineering.events import BridgeChanged, Worked
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.pieces.events import overruling
from assistant.games.iron_tide.pieces.moves import objections
from assistant.games.iron_tide.pieces.questions import (
    building_of,
    engineers_at,
    is_town,
    replacement_of,
    site_name,
)
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.events import with_today
from assistant.games.iron_tide.units import is_mechanized
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import one_line, told


class UnitReplaced(Event):
    """A unit gains a step. An eliminated one returns as a cadre, in the hex `to` or else on the roster."""

    kind = "unit-replacement"

    unit: Whole
    to: Hex | None = None
    shows_zero: Flag = Field(default=False, exclude_if=not_)  # on the reduced side of a cadre's new chit

    def objections(self, state: State, context: Context) -> list[Line]:
        """What the rules have against it."""
        unit = state.position.unit(self.unit)
        ruling, label = replacement_of(unit, state, context, self.to).ask(context), SIDES.labels[unit.side]
        bars = [(not ruling.answer.allowed, step.rule, step.text) for step in ruling.steps]
        bars.append(
            (state.stage != (unit.side, "replacement"), "4.23", f"It is not the {label} Replacement Phase")
        )
        if self.to:
            bars.append((not is_town(self.to, context), "15.0", "It returns in a friendly town or city"))
        return objections(bars)

    def outcome(self, state: State, context: Context) -> Outcome:
        unit = state.position.unit(self.unit)
        if not unit.counter.chit:
            raise BadInput("unit", "battalions and artillery are never rebuilt (15.0)")
        if self.shows_zero and (unit.eliminated or not unit.degraded):
            raise BadInput("shows_zero", "only a cadre that is in play draws a new chit (15.0)")
        if self.to and context.board.grid.check(self.to, "to") in state.position.enemy_hexes(unit.side):
            raise BadInput("to", f"{self.to} holds an enemy unit (8.1)")
        ruling = replacement_of(unit, state, context, self.to).ask(context)
        lines = told(ruling.steps) if ruling.answer.allowed else ()
        where = f", in {self.to}" if self.to and unit.eliminated else ""
        whole = ", and is at full strength" * self.shows_zero
        outcome = Outcome(headline=f"{unit} takes a replacement{where}{whole}", lines=lines)
        return overruling(outcome, self.objections(state, context))

    def fold(self, state: State) -> State:
        if not (unit := state.position.units.get(self.unit)):
            return state
        if unit.side == "german" and is_mechanized(unit.counter.type):
            state = state.but(last_mechanized=state.turn)
        state = with_today(state, replaced=(*state.today.replaced, unit.side))
        if unit.eliminated or unit.degraded:
            state = state.with_chit(unit, UnitChit(reduced=0 if self.shows_zero else None))  # a new one
        if unit.eliminated:
            unit = UnitInPlay(unit.id, unit.counter, self.to, source=unit.source, on_roster=not self.to)
            unit = unit.but(degraded=True)
        else:
            unit = unit.but(degraded=False, reduced=unit.degraded and not self.shows_zero)
        return with_pieces(state, [unit.but(was_replaced=True)])


class EngineerWorked(Event):
    """An engineer on the map works on a bridge to the hex `beside`, or with none, on an entrenchment."""

    kind = "engineer-work"

    unit: Whole
    beside: Hex | None = None

    def objections(self, state: State, context: Context) -> list[Line]:
        """What the rules have against it that the players may overrule."""
        unit = state.position.unit(self.unit)
        is_rebuilt = unit.side == "german" and any(
            set(site.split("/")) == {unit.hex, self.beside} for site in state.german_crossings
        )
        rebuilt = (is_rebuilt, "13.1", "A German bridge that is destroyed may not be rebuilt")
        return against_working(unit.side, state) + objections([rebuilt])

    def outcome(self, state: State, context: Context) -> Outcome:
        unit, board = state.position.unit(self.unit), context.board
        if not unit.hex or unit.counter.type != "engineer":
            raise BadInput("unit", "only an engineer on the map can build there (13.0)")
        if unit.id in state.today.worked:
            raise BadInput("", f"{unit} has had its one action this turn (13.0)")
        if self.beside and self.beside not in river_banks(unit.hex, context):
            raise BadInput("", f"no unbridged river runs between {unit.hex} and {self.beside} (13.1)")
        if not self.beside and (
            unit.hex in state.entrenchments or "westwall" in board.hexes[unit.hex].terrain
        ):
            raise BadInput("", f"{unit.hex} is fortified already (13.3)")
        job = building_of(unit, unit.hex, self.beside, state, context)
        outcome = Worked(site=site_name(unit.hex, self.beside), job=job).outcome(state, context)
        return overruling(outcome, self.objections(state, context))

    def fold(self, state: State) -> State:
        unit = state.position.units.get(self.unit)
        if not (unit and unit.hex):
            return state
        site = site_name(unit.hex, self.beside)
        job = Building(side=unit.side, work="bridge" if self.beside else "entrenchment")
        state = with_today(
            Worked(site=site, job=job).fold(state), worked={**state.today.worked, unit.id: site}
        )
        if site in state.sites:
            return state
        if self.beside:
            if unit.side == "german":
                state = state.but(german_crossings=state.german_crossings | {site})
            return BridgeChanged(hexes=(unit.hex, self.beside), standing=True).fold(state)
        return state.but(entrenchments=state.entrenchments | {unit.hex})


def against_working(side: Side, state: State) -> list[Line]:
    """What the sequence of play has against a side's building now."""
    wrong_phase = f"It is not the {SIDES.labels[side]} Engineering Phase"
    return objections([(state.stage != (side, "engineering"), "4.27", wrong_phase)])


def next_work(name: str, state: State, context: Context) -> Worked | EngineerWorked:
    """The event for the next phase of work at a site, which is an engineer's if one stands there."""
    site, (hex, _, beside) = state.sites[name], name.partition("/")
    engineers = engineers_at(name, site.side, state)
    if engineers and (beside in river_banks(hex, context) if site.work == "bridge" else not beside):
        idle = min(engineers, key=lambda unit: unit.id in state.today.worked)
        return EngineerWorked(unit=idle.id, beside=beside or None)
    return Worked(site=name, job=Building(side=site.side, work=site.work))


def river_banks(hex: Hex, context: Context) -> list[Hex]:
    """The neighbours that lie across an unbridged river."""
    board = context.board
    return [
        near for near in board.grid.neighbours(hex).values() if board.hexside(hex, near).across == "river"
    ]


class EntrenchmentMarked(Event):
    """An Entrenchment marker is put in a hex or taken out, at set-up (3.0) or to match the cardboard."""

    kind = "entrenchment"

    hex: Hex
    standing: Flag

    def outcome(self, state: State, context: Context) -> Outcome:
        context.board.grid.check(self.hex, "hex")
        if not self.standing:
            return one_line("13.4", f"The entrenchment in {self.hex} is removed")
        in_town = (is_town(self.hex, context), "13.3", "Nobody entrenches in a town or a city")
        return overruling(one_line("13.3", f"{self.hex} is entrenched"), objections([in_town]))

    def fold(self, state: State) -> State:
        others = state.entrenchments - {self.hex}
        return state.but(entrenchments=others | {self.hex} if self.standing else others)
