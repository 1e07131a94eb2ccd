"""Iron Tide's questions, events and charts."""

from assistant.games.game import Game
from assistant.games.iron_tide.chits import CHITS, Draw
from assistant.games.iron_tide.combat import Combat
from assistant.games.iron_tide.commandos import DISRUPTION, Misdirection
from assistant.games.iron_tide.engineers import DEMOLITION, Building, Demolition
from assistant.games.iron_tide.events import course, fighting, hidden_chits, logistics, rolled, score, works
from assistant.games.iron_tide.fuel import FUEL, Fuel
from assistant.games.iron_tide.integrity import Integrity
from assistant.games.iron_tide.movement import Move, RoadMarch
from assistant.games.iron_tide.odds import RESULTS
from assistant.games.iron_tide.on_the_map import Duty, Reach, SupplyLine
from assistant.games.iron_tide.options import IronTideOptions
from assistant.games.iron_tide.outlook import Outlook
from assistant.games.iron_tide.prospects import LAB, Prospects
from assistant.games.iron_tide.reinforcements import Entry, Restriction
from assistant.games.iron_tide.replacements import Replacement
from assistant.games.iron_tide.reserves import Reserve
from assistant.games.iron_tide.results import Advance, Meaning
from assistant.games.iron_tide.rolls import DieRoll
from assistant.games.iron_tide.sequence import TURN_RECORD, Due
from assistant.games.iron_tide.stacking import Stacking
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.supply import Resupply, SupplyCheck
from assistant.games.iron_tide.terrain import BOARD, GROUNDS, LEGEND, TERRAIN
from assistant.games.iron_tide.victory import LEVELS, PLACES, Victory

GAME = Game(
    "iron-tide",
    "Iron Tide",
    questions=(
        *(Combat, Outlook, Prospects, Draw, Meaning, Advance, Integrity, Duty),
        *(Move, RoadMarch, Reach, Reserve, Stacking),
        *(SupplyCheck, SupplyLine, Resupply, Fuel),
        *(Demolition, Building, Replacement, Entry, Restriction, DieRoll, Misdirection),
        *(Due, Victory),
    ),
    events=(
        *(course.Begun, course.OptionsChanged, course.ScenarioChanged, course.StepReached),
        *(course.WeatherGiven, course.AirGiven, course.Ended),
        *(fighting.Fought, fighting.AirFlown, fighting.ChitMoved),
        *(hidden_chits.ChitKept, hidden_chits.ChitWithheld, hidden_chits.ChitRevealed),
        *(logistics.DepotsPlaced, logistics.DepotChanged, logistics.FuelRolled),
        *(logistics.Resupplied, logistics.Replaced),
        *(rolled.SpecialRolled, rolled.Misdirected, rolled.PanzersRolled),
        *(works.Blown, works.Worked, works.Abandoned, works.BridgeChanged),
        *(score.PlaceChanged, score.Exited, score.LossesCounted, score.MeuseCrossed),
    ),
    start=State(),
    sides={"german": "the Germans", "allied": "the Allies"},
    options=tuple(IronTideOptions.model_fields),
    legends={BOARD: LEGEND},
    grounds=tuple(GROUNDS),
    charts=(RESULTS, CHITS, TERRAIN, TURN_RECORD, FUEL, DEMOLITION, DISRUPTION, PLACES, LEVELS),
    lab=LAB,
)
