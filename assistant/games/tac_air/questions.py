"""Everything that the game can be asked."""

from assistant.games.tac_air.air.air_combat import AirCombat
from assistant.games.tac_air.air.air_defense import AirDefense, AirDefenseRange, Depletion
from assistant.games.tac_air.air.air_movement import WayHome
from assistant.games.tac_air.air.air_support import AirSupport
from assistant.games.tac_air.air.airborne import Drop
from assistant.games.tac_air.air.orders import Order
from assistant.games.tac_air.air.readiness import Readiness
from assistant.games.tac_air.air.wild_weasels import Arm
from assistant.games.tac_air.combat.bridges import BridgeAttack, Demolition
from assistant.games.tac_air.combat.electronic_combat import Signal
from assistant.games.tac_air.combat.maneuver import AntiTank, Combat, Counterbattery
from assistant.games.tac_air.combat.nbc import Blast
from assistant.games.tac_air.combat.prospects import CombatProspect
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.movement.areas import Airspace, Area
from assistant.games.tac_air.movement.on_the_map import Distance, Reach, Span
from assistant.games.tac_air.movement.paths import Move
from assistant.games.tac_air.turn.command import Command
from assistant.games.tac_air.turn.disruption import Removal
from assistant.games.tac_air.turn.flipping import Flip
from assistant.games.tac_air.turn.initiative import Initiative
from assistant.games.tac_air.turn.replacements import Repair, Replacement
from assistant.games.tac_air.turn.weather import MonthRoll, Weather
from assistant.games.tac_air.victory.points import Tally, Victory
from assistant.games.tac_air.victory.vii_corps import Surprise

QUESTIONS: tuple[type[TacAirQuestion], ...] = (
    *(Combat, Counterbattery, AntiTank, CombatProspect),
    *(AirDefense, Depletion, AirDefenseRange, AirCombat, AirSupport, Arm, BridgeAttack),
    *(Removal, Flip, Move, WayHome, Reach, Span, Distance, Area, Airspace, Command),
    *(Weather, MonthRoll, Initiative, Readiness, Order, Repair, Replacement),
    *(Demolition, Signal, Blast, Drop, Surprise, Tally, Victory),
)
