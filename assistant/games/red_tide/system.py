"""What the three Red Tide games have in common."""

from collections.abc import Iterable

from assistant.core.charts import ChartForm
from assistant.core.ruling import Question
from assistant.games.red_tide import from_state
from assistant.games.red_tide.air.air_combat import AirCombat
from assistant.games.red_tide.air.bases import Airbase
from assistant.games.red_tide.air.strikes import Strike
from assistant.games.red_tide.civilians.fleeing import Civilians
from assistant.games.red_tide.civilians.movement import CivilianMove
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.combat.threat import Threat
from assistant.games.red_tide.compound import EVENTS
from assistant.games.red_tide.figures import figures
from assistant.games.red_tide.filling import POINTERS, fill
from assistant.games.red_tide.lab.best_attack import BestAttack
from assistant.games.red_tide.lab.inputs import LAB
from assistant.games.red_tide.lab.prospects import AttackProspect, Chain
from assistant.games.red_tide.lab.share_out import ShareOut
from assistant.games.red_tide.lab.siege import Siege
from assistant.games.red_tide.map.facts import LEGENDS, HexLookup
from assistant.games.red_tide.movement.distance import Distance
from assistant.games.red_tide.movement.events import BoardChanged
from assistant.games.red_tide.movement.paths import Move
from assistant.games.red_tide.movement.reach import Reach
from assistant.games.red_tide.movement.stacking import Stacking
from assistant.games.red_tide.options import COMMON_OPTIONS, Context
from assistant.games.red_tide.owned import FACTS, boxes
from assistant.games.red_tide.setting_up.counter_list import COUNTER_LIST
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.due import Turn
from assistant.games.red_tide.victory.factories import FactoryLookup
from assistant.wargame.game import Event, Game
from assistant.wargame.pact_and_nato import SIDES

_QUESTIONS = (
    Combat, Move, Stacking, Distance, HexLookup, Reach, Threat, Civilians, CivilianMove, Turn,
    AirCombat, Strike, Airbase, FactoryLookup, AttackProspect, Chain, Siege, BestAttack, ShareOut,
)  # fmt: skip


def _situation(state: State, context: Context, side: str) -> object:
    from assistant.games.red_tide.opponent.situation import RedTideSituation  # a calculator does not need it

    return RedTideSituation(state, context, side)


def _attacks_in(event: Event, before: State, context: Context) -> Iterable[object]:
    from assistant.games.red_tide.lab.review import attacks_in  # a calculator does not need it

    return attacks_in(event, before, context)


def red_tide(
    id: str,
    title: str,
    start: State,
    questions: tuple[type[Question], ...],
    options: tuple[str, ...],
    charts: tuple[ChartForm, ...],
) -> Game:
    """Builds one of the Red Tide games, with these questions and options beside the common ones."""
    return Game(
        id=id,
        title=title,
        legends={board: LEGENDS[board] for board in start.boards},
        options=(*COMMON_OPTIONS, *options),
        questions=(*_QUESTIONS, *questions),
        events=EVENTS,
        board_event=lambda board, corrections: BoardChanged(board=board, corrections=corrections),
        start=start,
        charts=charts,
        figures=figures(start.boards),
        lab=LAB,
        attacks_in=_attacks_in,
        boxes=boxes(start.boards),
        counter_list=COUNTER_LIST,
        facts=FACTS,
        sides=SIDES,
        fill=fill,
        situation=_situation,
        pointers=POINTERS,
        due=lambda state, context: from_state.this_step(state, context).ask(context).answer.due,
    )
