"""The guided turn's game: a few units and the airstrike loss tables, all of them made up."""

from pydantic import Field

from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.loss_tables import LOSS_TABLES
from assistant.games.red_storm.combat.assets import CHEMICAL_STOCK
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.roster.aircraft import AircraftType, listed_types
from assistant.games.red_storm.roster.events import RosterBegun
from assistant.games.red_storm.roster.units import Counter
from assistant.games.red_storm.state import State
from assistant.wargame.game import Outcome
from assistant.wargame.outcomes import one_line
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.practice import made_up

FIGHTER, BOMBER = "Practice fighter", "Practice bomber"
_LAND: dict[Side, dict[str, tuple[int, bool]]] = {
    "pact": {"Red Tanks": (5, True), "Red Rifles": (4, False)},
    "nato": {"Blue Rifles": (4, False), "Blue Tanks": (5, True)},
}
_TABLES = """
Aborted and damaged   |           | 1 or less | 2 or less
Aborted               | 1 or less | 2         | 3 to 4
Damaged but performed | 2         | 3 to 4    | 5 to 6
Performed             | 3 or more | 5 or more | 7 or more
"""


class PracticeBegun(made_up.PracticeBegun):
    """The start of the guided turn. The game has no board, and so no terrain."""

    forms = (LOSS_TABLES,)

    terrain: tuple[()] = Field((), exclude=True)
    roster: RosterBegun

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line(h.SET_UP, "A practice game begins. Its ratings and its loss tables are made up")

    def fold(self, state: State) -> State:
        charts = {chart.form.id: chart for chart in self._made_up()}
        return self.roster.fold(state.but(practice=True, made_up_charts=charts))


def practice_game() -> PracticeBegun:
    counters = tuple(
        Counter(side=side, name=name, rating=rating, armour=armour)
        for side, units in _LAND.items()
        for name, (rating, armour) in units.items()
    )
    aircraft = (
        AircraftType(side="pact", name=FIGHTER, colour="black", rating=4, undamaged=2),
        AircraftType(side="pact", name=BOMBER, colour="green", rating=3, undamaged=1),
        AircraftType(side="nato", name=FIGHTER, colour="black", rating=5, undamaged=1),
        *(each for each in listed_types() if each.to_come),
    )
    stocks = {side: {"chemical": CHEMICAL_STOCK[side], "artillery": 2} for side in SIDES}
    roster = RosterBegun.parse({"counters": counters, "aircraft": aircraft, "stocks": stocks})
    return PracticeBegun(charts=made_up.charts_from({LOSS_TABLES: _TABLES}), roster=roster)
