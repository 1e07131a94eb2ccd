"""Everything that the game can be asked."""

from assistant.games.tac_air.air_combat import AirCombat
from assistant.games.tac_air.air_defense import AirDefense, AirDefenseRange, Depletion
from assistant.games.tac_air.air_movement import WayHome
from assistant.games.tac_air.air_support import AirSupport
from assistant.games.tac_air.airborne import Drop
from assistant.games.tac_air.areas import Airspace, Area
from assistant.games.tac_air.bridges import BridgeAttack, Demolition
from assistant.games.tac_air.command import Command
from assistant.games.tac_air.disruption import Removal
from assistant.games.tac_air.electronic_combat import Signal
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.flipping import Flip
from assistant.games.tac_air.initiative import Initiative
from assistant.games.tac_air.lab import CombatProspect
from assistant.games.tac_air.maneuver import AntiTank, Combat, Counterbattery
from assistant.games.tac_air.nbc import Blast
from assistant.games.tac_air.on_the_map import Distance, Reach, Span
from assistant.games.tac_air.orders import Order
from assistant.games.tac_air.paths import Move
from assistant.games.tac_air.readiness import Readiness
from assistant.games.tac_air.replacements import Repair, Replacement
from assistant.games.tac_air.victory import Tally, Victory
from assistant.games.tac_air.weather import MonthRoll, Weather
from assistant.games.tac_air.wild_weasels import Arm

QUESTIONS: tuple[type[TacAirQuestion], ...] = (
    *(Combat, Counterbattery, AntiTank, CombatProspect),
    *(AirDefense, Depletion, AirDefenseRange, AirCombat, AirSupport, Arm, BridgeAttack),
    *(Removal, Flip, Move, WayHome, Reach, Span, Distance, Area, Airspace, Command),
    *(Weather, MonthRoll, Initiative, Readiness, Order, Repair, Replacement),
    *(Demolition, Signal, Blast, Drop, Tally, Victory),
)
