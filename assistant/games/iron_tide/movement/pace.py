"""How a unit may move this turn, and what each hex costs it (5.0, 7.2)."""

from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from assistant.core.charts import Chart, Lookup
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Working
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import counted
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.movement.terrain import (
    COLUMNS,
    GROUNDS,
    PROHIBITED,
    TERRAIN,
    Crossing,
    Ground,
    Settlement,
    points,
)
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on
from assistant.games.iron_tide.sides import Side
from assistant.games.iron_tide.turn.dates import Turn, date, is_morning, turn_of
from assistant.games.iron_tide.turn.record import recorded_clear
from assistant.games.iron_tide.units import Supply, SupplyState, Type, is_mechanized
from assistant.wargame.permits import Bar, is_barred
from assistant.wargame.results_table import halved

Allowance = Annotated[Whole, Field(ge=1, le=30)]
Formation = Literal["lehr", "12_ss", "1_ss", "1_ss_from_3450", "150_panzer", "von_der_heydte"]
SpecialFormation = Annotated[
    Formation | None,
    fact("Formation", "The German unit's formation, if that has rules of its own (16.1 to 16.3, 18.0)."),
]
ClearMorning = Annotated[
    Flag | None,
    fact(
        "Clear morning",
        "Whether it is a clear AM turn, when no German unit moves strategically (5.24), in place of what "
        "the turn record says.",
    ),
]

CLEARANCE = 3
HELD_UNTIL = SPEARHEAD_TURN = turn_of("17AM")
# The first turn on which each of these formations may move, with its rule.
FIRST_MOVES: dict[Formation | None, tuple[str, int]] = {
    "lehr": ("18.0", HELD_UNTIL),
    "12_ss": ("18.0", HELD_UNTIL),
    "1_ss": ("18.0", HELD_UNTIL),
    "1_ss_from_3450": ("18.0", HELD_UNTIL),
    "von_der_heydte": ("16.2", turn_of("17PM")),
}
MOST_INFILTRATIONS = 9


def in_points(value: Fraction) -> str:
    whole, part = divmod(value, 1)
    signs = {"0": "", "1/6": "⅙", "1/3": "⅓", "1/2": "½", "2/3": "⅔", "5/6": "⅚"}
    return f"{whole or ''}{signs[str(part)]}" or "0"


def road_rate(side: Side, mechanized: bool, strategic: bool, context: Context) -> tuple[str, Fraction]:
    """Returns the rule for this kind of unit and of movement, and the cost of a road hex."""
    if not strategic:
        return "5.1", Fraction(1, printed.TACTICAL(context))
    if mechanized:
        return "5.23", Fraction(1, printed.MECHANIZED(context))
    return "5.21" if side == "german" else "5.22", Fraction(1, printed.ON_FOOT[side](context))


def waiting(formation: Formation | None, turn: int | None) -> Bar:
    """Returns the prohibition on a German formation's moving before its first turn (16.2, 18.0)."""
    rule, first = FIRST_MOVES.get(formation, ("18.0", 1))
    return turn is not None and turn < first, rule, f"This formation waits for {date(first)}"


def is_held(side: Side, turn: int | None, formation: Formation | None, working: Working) -> bool:
    """Returns whether the rules of the first turns forbid the unit to move (18.0)."""
    if side == "allied":
        if turn == 1:
            working.say("18.0", "This turn only units that were attacked may move, and one other")
        return False
    bars = (
        (turn == 1, "18.0", "No German unit moves on the first turn"),
        waiting(formation, turn),
    )
    return is_barred(working, bars)


def is_spearhead(formation: Formation | None, turn: int | None) -> bool:
    """Returns whether this is the 1st SS, on the one turn when it ignores enemy zones (16.3)."""
    return turn == SPEARHEAD_TURN and formation in ("1_ss", "1_ss_from_3450")


def tactical_allowance(
    allowance: int, formation: Formation | None, turn: int | None, working: Working
) -> int:
    """Returns a German unit's allowance for tactical movement, which is doubled for a few (16.3)."""
    if formation == "1_ss_from_3450" and is_spearhead(formation, turn):
        working.say("16.3", f"Its allowance is doubled to {2 * allowance}")
        return 2 * allowance
    return allowance


def is_clear_morning(given: bool | None, turn: int | None, context: Context) -> bool:
    """Returns whether it is a clear AM turn. Unless the weather is given, the turn record tells it."""
    if turn is None:
        return bool(given)
    return is_morning(turn) and bool(recorded_clear(context, turn) if given is None else given)


def may_go_strategic(side: Side, nearest_enemy: int | None, is_clear_am: bool, working: Working) -> bool:
    if nearest_enemy == CLEARANCE:
        lean_on(working, "5.2")
    bars = (
        (
            (nearest_enemy or CLEARANCE) < CLEARANCE,
            "5.2",
            f"Strategic movement stays {CLEARANCE} hexes from the enemy",
        ),
        (side == "german" and is_clear_am, "5.24", "No German unit moves strategically on a clear morning"),
    )
    return not is_barred(working, bars)


def supplied_allowance(allowance: int, mechanized: bool, supply: Supply | None, working: Working) -> int:
    if supply == "isolated":
        working.say("12.3", "Isolated: one hex at most")
    elif supply == "out" and mechanized:
        working.say("12.2", f"Out of supply: {allowance} is halved to {halved(allowance)}")
        if allowance % 2:
            lean_on(working, "12.2")
        return halved(allowance)
    return allowance


class Entered(Value):
    """A hex, and the hexside by which it is entered."""

    terrain: Ground | None = fact("Terrain", "The hex's terrain.", None)
    settlement: Settlement | None = fact("Town or city", "The town or city in the hex, if any.", None)
    cost: Allowance | None = fact(
        "Cost", "The cost on your printed chart, in place of the terrain and the town or city.", None
    )
    road: Flag = fact("Road", "A road leads into the hex from the one before.", False)
    across: Crossing | None = fact(
        "Hexside", "The river, bridge or ford by which the hex is entered, if any.", None
    )
    zoc: Flag = fact("Zone", "The hex is in an enemy zone of control.", False)


class Price(NamedTuple):
    """What it costs to enter a hex. With no `points`, the hex is prohibited or its cost is not known."""

    points: Fraction | None
    rule: str
    text: str
    is_unknown: bool = False
    rows: tuple[str, ...] = ()  # those of the terrain chart that were read


class Pace(NamedTuple):
    """A unit as it may move this turn."""

    allowance: int
    type: Type
    strategic: bool
    road: tuple[str, Fraction]
    disengaging: int  # the cost of leaving the zone that the unit starts in, if any
    ignores_zones: bool
    infiltrations: int  # the zones that the 150th Panzer Brigade may still pass through
    most_hexes: int | None
    chart: Chart

    def price(self, hex: Entered) -> Price:
        if hex.across == "river":
            if is_mechanized(self.type) and self.type != "mech_infantry":
                return Price(None, "5.1", "This unit cannot cross an unbridged river")
            if self._cell(GROUNDS[hex.terrain] if hex.terrain else "") != PROHIBITED:
                return Price(Fraction(self.allowance), "5.1", "An unbridged river takes the whole move")
        is_on_road = hex.road and hex.across != "river"
        rule, total = self.road if is_on_road else ("5.1", Fraction(hex.cost or 0))
        names, rows = ["Road"] if is_on_road else ["Off the road"] if hex.cost else [], []
        if not names:
            town = (hex.settlement or "").capitalize()
            replaces = town and not (self._cell(town) or "+").startswith("+")
            rows = [town] if replaces else [GROUNDS[hex.terrain] if hex.terrain else "Unnamed terrain", town]
        read: tuple[str, ...] = ()
        for row in filter(None, [*rows, "Ford" if hex.across == "ford" else ""]):
            read += (row,)
            cell = self._cell(row)
            if cell is None:
                return Price(None, "5.1", f"{row}: its cost is not known", is_unknown=True, rows=read)
            if cell == PROHIBITED:
                return Price(None, "5.1", f"{row} is prohibited to this unit", rows=read)
            names.append(row)
            total += points(cell)
        return Price(total, rule, ", ".join(names).capitalize(), rows=read)

    def lookups(self, price: Price) -> list[Lookup]:
        """Returns the lookup of each cost that went into a price."""
        column = COLUMNS[is_mechanized(self.type)]
        hint = "Write P if it is prohibited, and +1 for a town, city or ford that adds to the ground's cost."
        return [
            self.chart.lookup(
                (row, column), f"On your map, what does {row.lower()} cost a {column.lower()} unit?", hint
            )
            for row in price.rows
            if row in TERRAIN.rows
        ]

    def _cell(self, row: str) -> str | None:
        return self.chart.text(row, COLUMNS[is_mechanized(self.type)])


class Mover(Value):
    side: Side = fact("Side", "The unit's side.")
    type: Type = fact("Type", "The unit's arm, which says whether it is mechanized.", "infantry")
    allowance: Allowance = fact("Movement factor", "The movement factor that is printed on the counter.")
    turn: Turn | None = fact("Turn", "The game turn, if its special rules are to be applied (18.0).", None)
    supply: SupplyState = None
    strategic: Flag = fact("Strategic", "The unit tries strategic movement (5.2).", False)
    clear_am_turn: ClearMorning = None
    formation: SpecialFormation = None
    infiltrations: Whole = fact(
        "Zones slipped through",
        "The successful rolls that the 150th Panzer Brigade has made in this move, one for each zone (16.1).",
        0,
        ge=0,
        le=MOST_INFILTRATIONS,
    )

    def pace(
        self, context: Context, starts_in_zoc: bool, nearest_enemy: int | None, working: Working
    ) -> Pace:
        mechanized, is_commando, allowance = is_mechanized(self.type), self.type == "commando", self.allowance
        if is_commando and self.side == "allied":
            raise BadInput("", "only the Germans have commandos (16.4)")
        stays = is_held(self.side, self.turn, self.formation, working)
        nearest = None if is_commando else 1 if starts_in_zoc else nearest_enemy
        is_clear_am = is_clear_morning(self.clear_am_turn, self.turn, context)
        strategic = self.strategic and may_go_strategic(self.side, nearest, is_clear_am, working)
        formation = self.formation if self.side == "german" and not strategic else None
        if leads := is_spearhead(formation, self.turn):
            working.say("16.3", "This turn the 1st SS ignores enemy zones")
        allowance = tactical_allowance(allowance, formation, self.turn, working)
        infiltrations = self.infiltrations if formation == "150_panzer" else 0
        if formation == "150_panzer":
            working.say(
                "16.1",
                "In the first turn that it enters a zone, it rolls to ignore each one: "
                f"{counted(infiltrations, 'success', 'successes')} so far",
            )
        if starts_in_zoc and infiltrations:
            lean_on(working, "16.1")
            starts_in_zoc, infiltrations = False, infiltrations - 1
        if is_commando:
            working.say("16.4", "A commando ignores Allied units and their zones")
        ignores = leads or is_commando
        return Pace(
            supplied_allowance(allowance, mechanized, self.supply, working),
            self.type,
            strategic,
            road_rate(self.side, mechanized, strategic, context),
            printed.DISENGAGE[mechanized](context) if starts_in_zoc and not ignores else 0,
            ignores,
            infiltrations,
            0 if stays else 1 if self.supply == "isolated" else None,
            context.chart(TERRAIN),
        )
