"""Makes a game from the text of a rules file."""

from collections.abc import Iterable
from functools import lru_cache

from assistant.core.words import capital
from assistant.games.added.battles.events import Battle
from assistant.games.added.board import board_of, legend_of
from assistant.games.added.combat.die_tables import Table
from assistant.games.added.combat.events import Attacked, TableRolled
from assistant.games.added.combat.prospects import CombatProspect, lab_of
from assistant.games.added.combat.question import Combat
from assistant.games.added.counters import COUNTER_EVENTS, counter_list_of, reinforcements_due
from assistant.games.added.from_state import POINTERS, fill
from assistant.games.added.movement.distance import Distance
from assistant.games.added.movement.events import Moved
from assistant.games.added.movement.paths import Move
from assistant.games.added.movement.reach import Reach
from assistant.games.added.movement.stacking import Stacking
from assistant.games.added.reading import read_rules
from assistant.games.added.rules import Counter
from assistant.games.added.state import AddedContext, RulesInForce, State
from assistant.games.added.turn import Begun, RulesChanged
from assistant.games.added.victory import PlaceTaken
from assistant.wargame.game import Event, Game
from assistant.wargame.ledger import PointsAdded
from assistant.wargame.sides import Names, Sides
from assistant.wargame.turn import Ended, StepReached

QUESTIONS = (Combat, Table, Move, Reach, Distance, Stacking, CombatProspect)
EVENTS = (
    Begun,
    RulesChanged,
    StepReached,
    Ended,
    PointsAdded,
    PlaceTaken,
    Attacked,
    TableRolled,
    *COUNTER_EVENTS,
    Battle,
    Moved,
)


def _situation(state: State, context: AddedContext, side: str) -> object:
    from assistant.games.added.opponent.situation import AddedSituation  # a calculator does not need it

    return AddedSituation(state, context, side)


@lru_cache(maxsize=32)
def game_from(text: str) -> Game:
    """Returns the game that a rules file describes. Raises `BadInput`."""
    rules = read_rules(text)
    in_force = RulesInForce(text=text)
    return Game(
        rules.id,
        rules.title,
        questions=QUESTIONS,
        events=EVENTS,
        start=Begun(options=in_force).fold(State(options=in_force)),  # so its counters stand ready
        rules_file=text,
        attacks_in=_attacks_in,
        made_from=lambda options: game_from(options.text),
        legends={rules.id: legend_of(rules)},
        printed_board=lambda id: board_of(rules),
        boxes={rules.id: Counter},
        counter_list=counter_list_of(rules),
        fill=fill,
        situation=_situation,
        pointers=POINTERS,
        due=reinforcements_due,
        lab=lab_of(rules),
        sides=Sides({side: Names(capital(side), capital(side)) for side in rules.sides}),
    )


def _attacks_in(event: Event, before: State, context: AddedContext) -> Iterable[object]:
    from assistant.games.added.battles.review import attacks_in  # a calculator does not need it

    return attacks_in(event, before, context)
