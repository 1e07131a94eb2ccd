"""Iron Tide's questions, events and charts."""

from assistant.games.iron_tide import printed
from assistant.games.iron_tide.battles import events as battles
from assistant.games.iron_tide.combat import chit_events as hidden_chits
from assistant.games.iron_tide.combat import events as fighting
from assistant.games.iron_tide.combat.chits import CHITS, Draw
from assistant.games.iron_tide.combat.integrity import Integrity
from assistant.games.iron_tide.combat.odds import RESULTS
from assistant.games.iron_tide.combat.outlook import Outlook
from assistant.games.iron_tide.combat.prospects import LAB, Prospects
from assistant.games.iron_tide.combat.resolution import Combat
from assistant.games.iron_tide.combat.results import Advance, Meaning
from assistant.games.iron_tide.counters import Counter
from assistant.games.iron_tide.engineering import events as works
from assistant.games.iron_tide.engineering.engineers import DEMOLITION, Building, Demolition
from assistant.games.iron_tide.from_state import POINTERS, fill
from assistant.games.iron_tide.movement import events as rolled
from assistant.games.iron_tide.movement.commandos import DISRUPTION, Misdirection
from assistant.games.iron_tide.movement.on_the_map import Duty, Reach, SupplyLine
from assistant.games.iron_tide.movement.paths import Move, RoadMarch
from assistant.games.iron_tide.movement.reserves import Reserve
from assistant.games.iron_tide.movement.stacking import Stacking
from assistant.games.iron_tide.movement.terrain import BOARD, GROUNDS, LEGEND, TERRAIN
from assistant.games.iron_tide.options import IronTideOptions
from assistant.games.iron_tide.pieces import events as pieces
from assistant.games.iron_tide.pieces import move_events, rear_events
from assistant.games.iron_tide.pieces.counter_list import COUNTER_LIST
from assistant.games.iron_tide.pieces.supply import SuppliesDropped, SupplyMarked
from assistant.games.iron_tide.pieces.upkeep import PhaseReached, due_from_units
from assistant.games.iron_tide.practice import Practised
from assistant.games.iron_tide.rolls import DieRoll
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.supply import events as logistics
from assistant.games.iron_tide.supply.fuel import FUEL, Fuel
from assistant.games.iron_tide.supply.lines import Resupply, SupplyCheck
from assistant.games.iron_tide.supply.replacements import Replacement
from assistant.games.iron_tide.turn import events as turn_events
from assistant.games.iron_tide.turn.record import TURN_RECORD
from assistant.games.iron_tide.turn.reinforcements import Restriction, RoadEntry
from assistant.games.iron_tide.turn.sequence import Due
from assistant.games.iron_tide.victory import events as score
from assistant.games.iron_tide.victory.points import LEVELS, PLACES, Victory
from assistant.wargame.game import Game
from assistant.wargame.turn import Ended

GAME = Game(
    "iron-tide",
    "Iron Tide",
    questions=(
        *(Combat, Outlook, Prospects, Draw, Meaning, Advance, Integrity, Duty),
        *(Move, RoadMarch, Reach, Reserve, Stacking),
        *(SupplyCheck, SupplyLine, Resupply, Fuel),
        *(Demolition, Building, Replacement, RoadEntry, Restriction, DieRoll, Misdirection),
        *(Due, Victory),
    ),
    events=(
        *(turn_events.Begun, turn_events.OptionsChanged, turn_events.ScenarioChanged, PhaseReached),
        Practised,
        *(turn_events.WeatherGiven, turn_events.AirGiven, Ended),
        *(fighting.Fought, fighting.AirFlown, fighting.ChitMoved),
        *(hidden_chits.ChitKept, hidden_chits.ChitWithheld, hidden_chits.ChitRevealed),
        *(hidden_chits.UnitChitKept, battles.Battle, battles.StepLost),
        *(logistics.DepotsPlaced, logistics.DepotChanged, logistics.FuelRolled),
        *(logistics.Resupplied, logistics.Replaced),
        *(rolled.SpecialRolled, rolled.Misdirected, rolled.PanzersRolled),
        *(works.Blown, works.Worked, works.Abandoned, works.BridgeChanged),
        *(score.PlaceChanged, score.Exited, score.ExitMatched, score.LossesCounted, score.MeuseCrossed),
        *(pieces.UnitsAdded, pieces.UnitsPut, pieces.UnitsRostered, pieces.UnitChanged, pieces.UnitNoted),
        *(move_events.StackMoved, move_events.UnitEntered, move_events.Reserved),
        *(move_events.UnitExited, move_events.UnitWithheld, SupplyMarked, SuppliesDropped),
        *(rear_events.UnitReplaced, rear_events.EngineerWorked, rear_events.EntrenchmentMarked),
    ),
    start=State(),
    sides=SIDES,
    fill=fill,
    pointers=POINTERS,
    due=lambda state, context: (*state.due.ask(context).steps, *due_from_units(state, context)),
    boxes={BOARD: Counter},
    counter_list=COUNTER_LIST,
    options=tuple(IronTideOptions.model_fields),
    legends={BOARD: LEGEND},
    grounds=tuple(GROUNDS),
    charts=(RESULTS, CHITS, TERRAIN, TURN_RECORD, FUEL, DEMOLITION, DISRUPTION, PLACES, LEVELS),
    figures={
        "results": RESULTS,
        "terrain": TERRAIN,
        "shifts": printed.SHIFTS.form,
        "dice": printed.DICE,
        "limits": printed.LIMITS.form,
        "defence": printed.DEFENCE.form,
        "roads": printed.ROADS.form,
        "zones": printed.ZONES.form,
        "rolls": printed.ROLLS.form,
        "ranges": printed.RANGES.form,
        "chits": CHITS,
        "turn_record": TURN_RECORD,
        "fuel": FUEL,
        "demolition": DEMOLITION,
        "disruption": DISRUPTION,
        "places": PLACES,
        "levels": LEVELS,
    },
    lab=LAB,
)
