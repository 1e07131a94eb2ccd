"""Tac Air's questions, events and charts."""

from assistant.games.tac_air import printed
from assistant.games.tac_air.air import events as air
from assistant.games.tac_air.battles.events import Battle
from assistant.games.tac_air.battles.losses import RoutedRemoved
from assistant.games.tac_air.combat import events as rolls
from assistant.games.tac_air.combat.prospects import LAB
from assistant.games.tac_air.combat.result_codes import RESULT_KEY
from assistant.games.tac_air.combat.results_tables import COMBAT_CHART, TABLES
from assistant.games.tac_air.from_state import POINTERS, fill
from assistant.games.tac_air.movement.map_moves import UnitMoved
from assistant.games.tac_air.movement.terrain import BOARD, LEGEND, MOVEMENT_CHART, TERRAIN_CHART, TERRAINS
from assistant.games.tac_air.options import Options
from assistant.games.tac_air.pieces.counter_list import BOXES, COUNTER_LIST
from assistant.games.tac_air.pieces.engineers import TaskDone
from assistant.games.tac_air.pieces.events import PIECE_EVENTS
from assistant.games.tac_air.questions import QUESTIONS
from assistant.games.tac_air.setting_up.events import SET_UP_EVENTS
from assistant.games.tac_air.setting_up.practice import Practised
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn import events as turn_events
from assistant.games.tac_air.turn.disruption import REMOVAL_TABLE
from assistant.games.tac_air.turn.due import due
from assistant.games.tac_air.turn.preparation import Prepared
from assistant.games.tac_air.turn.weather import WEATHER_TABLES
from assistant.wargame.game import Game
from assistant.wargame.pact_and_nato import SIDES
from assistant.wargame.turn import Ended

GAME = Game(
    "tac-air",
    "Tac Air",
    questions=QUESTIONS,
    events=(
        Practised,
        *(
            turn_events.Started,
            turn_events.OptionsChanged,
            turn_events.AirStepReached,
            Ended,
            turn_events.FirstChosen,
        ),
        *(
            turn_events.MonthChosen,
            turn_events.SkySet,
            turn_events.CountSet,
            turn_events.WeaponUsed,
            turn_events.ReplacementDue,
        ),
        *(air.FlightsSet, air.TrackAdvanced, air.RepairRolled, rolls.Rolled),
        *(air.Sealed, air.Withheld, air.Revealed, turn_events.RegimentReformed),
        *SET_UP_EVENTS,
        *PIECE_EVENTS,
        *(Battle, RoutedRemoved),
        *(UnitMoved, Prepared, TaskDone),
    ),
    start=State(),
    sides=SIDES,
    boxes=BOXES,
    counter_list=COUNTER_LIST,
    fill=fill,
    pointers=POINTERS,
    due=due,
    options=tuple(Options.model_fields),
    legends={BOARD: LEGEND},
    grounds=TERRAINS,
    charts=(
        *TABLES.values(),
        RESULT_KEY,
        COMBAT_CHART,
        TERRAIN_CHART,
        MOVEMENT_CHART,
        REMOVAL_TABLE,
        WEATHER_TABLES,
    ),
    figures={
        "results": TABLES["One"],
        "air_results": TABLES["Two"],
        "air_defence_results": TABLES["Three"],
        "terrain": TERRAIN_CHART,
        "shifts": printed.SHIFTS.form,
        "dice": printed.DICE,
        "movement": MOVEMENT_CHART,
        "costs": printed.COSTS.form,
        "blasts": printed.BLASTS.form,
        "rolls": printed.ROLLS.form,
        "factors": printed.FACTORS.form,
        "result_key": RESULT_KEY,
        "combat_chart": COMBAT_CHART,
        "removal": REMOVAL_TABLE,
        "weather": WEATHER_TABLES,
    },
    lab=LAB,
)
