"""South's victory conditions (18.0), and what they add to the combined game (18.1)."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from assistant.boards.board import MOST_POINTS, Board, City
from assistant.boards.file import shipped_board
from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.search import steps_from
from assistant.core.values import Flag, Whole
from assistant.core.words import counted, number, percent, signed
from assistant.games.red_tide.civilians.fleeing import MOST_CITIES, Markers
from assistant.games.red_tide.map.facts import land_neighbours
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import Fact
from assistant.games.red_tide.variants import SOUTH, is_south_alone
from assistant.games.red_tide.victory import roll_figures
from assistant.games.red_tide.victory.factories import ADD_TO_THE_ROLL
from assistant.games.red_tide.victory.simplified import Leader

SOUTH_FACTORIES = tuple("QRSTUVWXYZ")
OBJECTIVES: dict[Fact, tuple[str, tuple[Hex, ...]]] = {
    "bergamo": ("Bergamo", ("2010",)),
    "piacenza_bridge": ("Piacenza Bridge", ("2113", "2213")),
    "brennero_bridge": ("del Brennero Bridge", ("2613", "2614")),
    "occhiobello_bridge": ("Occhiobello Bridge", ("2913", "2914")),
}
OBJECTIVE_HEXES = frozenset(hex for _, hexes in OBJECTIVES.values() for hex in hexes)
BRIDGES = tuple(objective for objective in OBJECTIVES if objective != "bergamo")
PO_CITIES_NOT_NEEDED = ("La Spezia", "Prato", "Massa")
RESULTS: dict[Leader, str] = {"pact": "the Pact wins", "draw": "it is a draw", "nato": "NATO wins"}


def po_cities(board: Board) -> list[City]:
    """Returns the Italian cities south of the Po that the Pact must hold."""
    return [city for city in board.cities if is_po_city(city)]


def is_po_city(city: City) -> bool:
    """Whether this is one of the Italian cities south of the Po that the Pact must hold."""
    is_needed = city.country == "italy" and city.name not in PO_CITIES_NOT_NEEDED
    return is_needed and (city.hex in _south_of_the_po() or city.name == "Piacenza")


@cache
def _south_of_the_po() -> frozenset[Hex]:
    """Returns the hexes south of the Po on the board as shipped, since a corrected river may have a gap."""
    board = shipped_board(SOUTH.board)

    def ways(hex: Hex) -> list[Hex]:
        return [each for each in land_neighbours(board, hex) if board.hexside(hex, each).river != "Po"]

    return frozenset(steps_from([board.city("Bologna").hex], ways))


@dataclass(frozen=True)
class VictoryRollAnswer:
    modifier: int  # the sum of the modifiers that are known
    chances: dict[Leader, Fraction]
    missing: int  # how many lost Hungarian cities have no known value
    total: int | None = None  # the modifier plus the roll, once that is given
    leader: Leader | None = None


class VictoryRoll(Question):
    """The modifier to the Pact's victory roll, and each side's chance if the game ended now."""

    name = "victory"

    bergamo: Flag = fact("Holds Bergamo", "The Pact holds Bergamo (18.0).", False)
    bridges_held: Whole = fact(
        "Bridges held",
        "How many of the objective bridges the Pact holds at both ends (18.0).",
        0,
        ge=0,
        le=len(BRIDGES),
    )
    all_cities_south_of_po: Flag = fact(
        "Every city south of the Po", "The Pact holds every Italian city south of the Po (18.0).", False
    )
    any_city_south_of_po: Flag = fact(
        "A city south of the Po", "The Pact holds at least one Italian city south of the Po.", False
    )
    factories: tuple[Literal["Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z"], ...] = fact(
        "Factories", "The letters of the munitions factories that NATO has lost (17.0).", (), max_length=10
    )
    civilians_eliminated: Markers = fact(
        "Civilians eliminated", "How many markers the Pact has eliminated (6.8).", 0
    )
    pact_entered_yugoslavia: Flag = fact(
        "The Pact entered Yugoslavia", "A Pact unit has entered Yugoslavia.", False
    )
    nato_entered_yugoslavia: Flag = fact(
        "NATO entered Yugoslavia", "A NATO unit has entered Yugoslavia.", False
    )
    hungarian_cities_lost: tuple[Annotated[Whole, Field(ge=-MOST_POINTS, le=0)] | None, ...] = fact(
        "Hungarian cities lost",
        "The negative points of each that the Pact has lost, or none if unknown.",
        (),
        max_length=MOST_CITIES,
    )
    adjustment: Whole = fact("Adjustment", "What the players have added to the roll by hand.", 0)
    pact_points: Whole = fact("The Pact's points", "West's tally, in the combined game.", 0)
    roll: Whole | None = fact("Roll", "The Pact's roll of one six-sided die.", None)

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.roll is not None:
            D6.check(self.roll, "roll", "a six-sided die")
        if len(set(self.factories)) < len(self.factories):
            raise BadInput("factories", "a letter is given twice, and a factory can only count once (17.0)")
        return self

    def ask(self, context: Context) -> Ruling[VictoryRollAnswer]:
        working = Working()
        modifier, missing = self._modifier(context, working), self.hungarian_cities_lost.count(None)
        target, draw = context.options.victory_points, roll_figures.DRAW(context)

        def leader(roll: int) -> Leader:
            if not is_south_alone(context):
                return "pact" if self.pact_points + roll + modifier >= target else "nato"
            return "pact" if roll + modifier > draw else "draw" if roll + modifier == draw else "nato"

        die = f"A six-sided die {signed(modifier) if modifier else 'with no modifier'}"
        if is_south_alone(context):
            ending = f"over {number(draw)} the Pact wins, and {number(draw)} is a draw"
            working.say("18.0", f"{die}: {ending}")
        else:
            working.say("18.1", f"{die} joins the tally, and the Pact needs {target}")
        if missing:
            cities = counted(missing, "Hungarian city", "Hungarian cities")
            working.note("18.0", f"The modifier lacks the value of {cities}, which can only lower it.")
        chances, lacking = D6.chances(leader), " less what is missing" if missing else ""
        if self.roll is None:
            headline = (
                f"{signed(modifier)}{lacking}: the Pact wins {percent(chances.get('pact', Fraction(0)))}"
            )
            return working.ruling(VictoryRollAnswer(modifier, chances, missing), headline)
        total, won = self.roll + modifier, leader(self.roll)
        known = None if missing and won != "nato" else won
        ending = RESULTS[known] if known else "the missing values decide it"
        working.say("18.0", text := f"A roll of {self.roll} makes {number(total)}{lacking}: {ending}")
        return working.ruling(VictoryRollAnswer(modifier, chances, missing, total, known), text)

    def _modifier(self, context: Context, working: Working) -> int:
        def add(rule: str, reason: str, modifier: int) -> None:
            if modifier:
                working.add(rule, f"{reason}: {signed(modifier)}", modifier)

        add("18.0", "Bergamo", roll_figures.BERGAMO(context) * self.bergamo)
        bridges = roll_figures.EACH_BRIDGE(context) * self.bridges_held
        add("18.0", f"{counted(self.bridges_held, 'bridge')} over the Po", bridges)
        not_held = roll_figures.PO_CITIES_NOT_HELD(context)
        if self.all_cities_south_of_po:
            add("18.0", "Every city south of the Po", roll_figures.PO_CITIES_HELD(context))
        elif not self.any_city_south_of_po:
            add("18.0", "The cities south of the Po are not the Pact's", not_held)
        else:
            lenient = context.options.po_penalty_only_if_none
            add("18.0", "Only some cities south of the Po", 0 if lenient else not_held)
            reading = "only if the Pact holds none" if lenient else "unless the Pact holds them all"
            cost = number(-not_held)
            working.note("18.0", f"The Po cities cost {cost} {reading}. The other reading is an option.")
        for letter in self.factories:
            add("17.0", f"Munitions factory {letter}", int(letter in ADD_TO_THE_ROLL))
        add(
            "6.8",
            f"{counted(self.civilians_eliminated, 'marker')} of civilians eliminated",
            -self.civilians_eliminated,
        )
        if self.pact_entered_yugoslavia:
            add("13.1", "The Pact entered Yugoslavia", roll_figures.PACT_IN_YUGOSLAVIA(context))
        if self.nato_entered_yugoslavia:
            add("13.1", "NATO entered Yugoslavia", roll_figures.NATO_IN_YUGOSLAVIA(context))
        for value in self.hungarian_cities_lost:
            add("18.0", "A Hungarian city taken by NATO", value or 0)
        add("18.0", "Adjusted by the players", self.adjustment)
        return int(working.total)


class CombinedVictoryRoll(VictoryRoll):
    """South's victory roll, and each side's chance once it is added to the tally."""

    name = "victory-roll"
