"""Airborne operations (7)."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from assistant.core.charts import Numbers
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling, Step, Working
from assistant.core.values import Whole
from assistant.core.words import counted, percent
from assistant.games.red_tide.compound import Dropped
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.countries import NEUTRALS, closed_border
from assistant.games.red_tide.map.facts import defensive_terrain, is_sea
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.warnings import has_advanced, out_of_turn, overruled
from assistant.games.red_tide.movement.zones_of_control import ZONES
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import TEN_HIGH_DICE, ten_high
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import WEST, is_south_alone, variant_of
from assistant.wargame.figures import numbers_of, printed_form
from assistant.wargame.outcomes import told
from assistant.wargame.pact_and_nato import SIDES, Side

Landing = Literal["eliminated", "degraded", "landed"]
DROPS = printed_form(
    "red-tide-drops",
    "Airborne drops",
    "7.1",
    "The least total with which an airborne unit lands degraded, and unharmed. Under both it is eliminated.",
    "It lands",
    {"Least total": Numbers(0, 99)},
    {"Degraded": [7], "Unharmed": [10]},
    check=lambda chart: _check_drops(*numbers_of(chart).values()),
)
DROP_ZONE = ("west_germany", "east_germany", "west_berlin", "denmark")
_FATES: dict[Landing, str] = {
    "eliminated": "the unit is eliminated",
    "degraded": "it lands, and is degraded",
    "landed": "it lands unharmed",
}


def _check_drops(degraded: int, unharmed: int) -> None:
    if degraded > unharmed:
        raise BadInput("", f"landing degraded ({degraded}) cannot need more than unharmed ({unharmed})")


def least_to_land(context: Context) -> tuple[int, int]:
    """Returns the least total with which a unit lands degraded, and the least to land unharmed."""
    degraded, unharmed = numbers_of(context.chart(DROPS)).values()
    return degraded, unharmed


@dataclass(frozen=True)
class DropAnswer:
    chances: dict[Landing, Fraction]
    result: Landing | None = None

    @property
    def certain(self) -> Landing | None:
        """How the unit lands, if every roll gives the same."""
        return next(iter(self.chances)) if len(self.chances) == 1 else None


class Drop(Question):
    """The chances of an airborne drop; with a roll, how the unit lands."""

    name = "drop"

    side: Side = fact("Side", "The side whose airborne unit drops.")
    hexes_between: Whole = fact(
        "Hexes between",
        "The hexes between the drop and the nearest enemy air unit's base (7.1).",
        ge=0,
        le=999,
    )
    hex: Hex | None = fact("Drop hex", "The hex to land in, if it is to be checked (7.0).", None)
    roll: Whole | None = fact("Roll", "The dropping side's roll, before the distance is added.", None)

    def landing(self, context: Context, roll: int) -> Landing:
        total, (bad, good) = roll + self.hexes_between, least_to_land(context)
        return "landed" if total >= good else "degraded" if total >= bad else "eliminated"

    def ask(self, context: Context) -> Ruling[DropAnswer]:
        if is_south_alone(context):
            raise BadInput("question", "South has airborne drops only when it is played with West (7.0)")
        if self.hex:
            # Only a saved game knows which countries are still neutral, so `dropped` checks that.
            check_drop_zone(State(violated=tuple(NEUTRALS)), context, self.side, self.hex)
        working, dice = Working(), TEN_HIGH_DICE[self.side]
        between = counted(self.hexes_between, "hex", "hexes")
        working.add(
            "7.1",
            f"{between} between the drop and the nearest enemy air unit: +{self.hexes_between}",
            self.hexes_between,
        )
        bad, good = least_to_land(context)
        working.say("7.1", f"On {dice.name}: under {bad} is eliminated, and under {good} degraded")
        chances = dice.chances(lambda roll: self.landing(context, roll))
        if self.roll is None:
            return working.ruling(
                DropAnswer(chances), f"{percent(chances.get('landed', Fraction(0)))} to land unharmed"
            )
        roll = ten_high(self.side, self.roll, "roll")
        result = self.landing(context, roll)
        working.say("7.1", text := f"A roll of {roll} makes {roll + self.hexes_between}: {_FATES[result]}")
        if result != "eliminated":
            working.say(
                "7.2", "It may attack this turn but not move, and any enemy air unit in its hex is eliminated"
            )
        return working.ruling(DropAnswer(chances, result), text)


def check_drop_zone(state: State, context: Context, side: Side, hex: Hex) -> None:
    board = context.at(hex).board
    country = board.hexes[board.grid.check(hex, "hex")].country
    for terrain in defensive_terrain(board, hex):
        if terrain in ("sea", "city", "forest"):
            problem = (
                f"no unit drops into a {terrain} hex (7.0); if your map differs in {hex}, correct the board"
            )
            raise BadInput("hex", problem)
    if variant_of(board) is WEST and country not in DROP_ZONE:
        raise BadInput("hex", f"a drop is made in Germany or Denmark, and {hex} is in neither (7.0)")
    if closed := closed_border(side, None, country, state.violated):
        raise BadInput("hex", f"{closed.text} ({variant_of(board).cite(closed.rule)})")
    if hex in state.clouds:
        raise BadInput("hex", f"{hex} is under a mushroom cloud (15.3)")
    if state.position.land_units(hex, SIDES.enemy[side]):
        raise BadInput("hex", f"{hex} holds an enemy land unit (7.0)")


def hexes_between(state: State, context: Context, side: Side, hex: Hex) -> int | None:
    """Returns the number of hexes between a drop and the nearest enemy air unit's base (7.1).

    It is None if no enemy air unit is tracked at an airfield on that map. The 6th Fleet at sea is at none.
    """
    board = context.at(hex).board
    bases = (each for each in state.on(board).position.bases_of(SIDES.enemy[side]) if not is_sea(board, each))
    return min((max(0, board.grid.distance(hex, base) - 1) for base in bases), default=None)


def drop_warnings(state: State, context: Context, unit: Unit) -> Iterator[Step]:
    """Yields each reason why the unit may not drop (7.0). The players may overrule any of them."""
    board = context.at(unit.hex).board
    here, start = state.on(board), unit.hex
    has_airfield = start and board.hexes[start].airfield and start not in state.destroyed_airbases
    if unit.counter.kind != "airborne":
        yield Step("7.0", "It is not an airborne unit")
    if not (start and has_airfield and state.airbase_holder(start, board) == unit.side):
        yield Step("7.0", "It does not start on a friendly airfield")
    elif start in ZONES.around(board, (*here.position.hexes_of(SIDES.enemy[unit.side]), *here.clouds)):
        yield Step("7.0", "It starts in an enemy zone of control")
    if unit.moved_on_turn == state.turn:
        yield Step("7.0", "It has moved already this turn")
    yield from out_of_turn(state, context.at(start), [unit], "movement")
    yield from has_advanced(state, [unit])


def dropped(state: State, context: Context, drop: Drop, unit: Unit | None) -> Dropped:
    effects, ruling = Effects(state, context), drop.ask(context)
    result, hex = ruling.answer.result or ruling.answer.certain, drop.hex
    if result is None:
        raise BadInput("", "first tap the roll, which decides how the unit lands")
    said = f"Whatever the roll, {_FATES[result]}" if drop.roll is None else ruling.headline
    warnings = overruled(drop_warnings(state, context, unit)) if unit else []
    if unit and not hex:
        raise BadInput("hex", "give the hex that the counter drops into")
    if hex:
        check_drop_zone(state, context, drop.side, hex)
        effects.invade(drop.side, hex)
    if unit and (result == "eliminated" or (result == "degraded" and unit.steps < 2)):
        effects.change(unit, "eliminated")
    elif unit and hex:
        if result == "degraded":
            effects.hit(unit)
        effects.move([unit], [hex], "drop")
    elif hex and result != "eliminated":
        effects.capture(drop.side, hex)
    headline = f"{SIDES.titles[drop.side]} drops{f' into {hex}' if hex else ''}. {said}"
    return Dropped(
        parts=tuple(effects.events),
        headline=headline,
        working=told([*ruling.steps, *warnings]),
        finished=True,
        unit=unit.id if unit else None,
        **drop.model_dump(),
    )
