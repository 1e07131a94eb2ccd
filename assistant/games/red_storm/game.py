"""Red Storm Rising's questions and events."""

from assistant.games.red_storm import printed
from assistant.games.red_storm.air import events as air
from assistant.games.red_storm.air.combat import AirCombat
from assistant.games.red_storm.air.deployment import Deployment
from assistant.games.red_storm.air.loss_tables import LOSS_TABLES
from assistant.games.red_storm.air.losses import AirstrikeLoss
from assistant.games.red_storm.air.raids import Raid
from assistant.games.red_storm.air.strikes import Interdiction, Strike
from assistant.games.red_storm.air.superiority import SectorFight
from assistant.games.red_storm.air.transport import Transport
from assistant.games.red_storm.combat import events as land
from assistant.games.red_storm.combat.assets import PlaceAsset
from assistant.games.red_storm.combat.attacks import Combat
from assistant.games.red_storm.combat.breakthrough import Breakthrough
from assistant.games.red_storm.combat.prospects import LAB, AttackProspect
from assistant.games.red_storm.combat.retreats import Retreat
from assistant.games.red_storm.combat.support import Support
from assistant.games.red_storm.from_state import POINTERS, fill
from assistant.games.red_storm.movement.breakdowns import Breakdown
from assistant.games.red_storm.movement.paths import Move
from assistant.games.red_storm.options import Options
from assistant.games.red_storm.practice import PracticeBegun
from assistant.games.red_storm.roster.events import REMEMBERED, ROSTER_EVENTS, Box
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn import events as turn_events
from assistant.games.red_storm.turn.due import due
from assistant.games.red_storm.turn.reinforcements import Reinforcements, Replacement
from assistant.games.red_storm.victory.cities import STARTING_CITIES, AirborneCity, GameEnd, Victory
from assistant.wargame.game import Game
from assistant.wargame.pact_and_nato import SIDES
from assistant.wargame.turn import StepReached

GAME = Game(
    "red-storm-rising",
    "Red Storm Rising",
    questions=(
        Combat,
        AttackProspect,
        PlaceAsset,
        Support,
        Retreat,
        Breakthrough,
        Move,
        Breakdown,
        Deployment,
        AirCombat,
        Raid,
        SectorFight,
        AirstrikeLoss,
        Strike,
        Interdiction,
        Transport,
        Reinforcements,
        Replacement,
        GameEnd,
        Victory,
        AirborneCity,
    ),
    events=(
        turn_events.Started,
        turn_events.OptionsChanged,
        StepReached,
        turn_events.EndChecked,
        turn_events.Reinforced,
        turn_events.PoolCorrected,
        turn_events.Repaired,
        turn_events.CitiesCounted,
        land.Attacked,
        land.SupportDiscarded,
        land.ChemicalsUsed,
        air.Sealed,
        air.Withheld,
        air.ReadyToReveal,
        air.Revealed,
        air.Duelled,
        air.RaidFlown,
        air.SectorDecided,
        air.Struck,
        air.Interdicted,
        air.Lifted,
        *ROSTER_EVENTS,
        PracticeBegun,
    ),
    start=State(),
    options=tuple(Options.model_fields),
    charts=(LOSS_TABLES,),
    figures={
        "results": printed.RESULTS_TABLE,
        "air_results": LOSS_TABLES,
        "terrain": printed.TERRAIN.form,
        "air_terrain": printed.AIR_TERRAIN.form,
        "shifts": printed.SHIFTS.form,
        "dice": printed.DICE,
        "loss_modifiers": printed.LOSS_SHIFTS.form,
        "limits": printed.LIMITS.form,
        "movement": printed.MOVEMENT.form,
    },
    lab=LAB,
    sides=SIDES,
    fill=fill,
    pointers=POINTERS,
    due=due,
    facts={STARTING_CITIES: Victory, REMEMBERED: Box},
)
