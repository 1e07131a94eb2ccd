"""The reference's entries on the turn, movement and supply."""

from assistant.core.reference import RuleEntry
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.movement.pace import CLEARANCE, Entered
from assistant.games.iron_tide.movement.paths import Move, RoadMarch
from assistant.games.iron_tide.movement.reserves import RESERVE_MARKERS, Reserve
from assistant.games.iron_tide.movement.stacking import STACK, Stacking
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import DieRoll
from assistant.games.iron_tide.supply import fuel
from assistant.games.iron_tide.supply import lines as supply
from assistant.games.iron_tide.teaching import figures
from assistant.games.iron_tide.teaching.examples import ORDINARY_TURN, battle, unit
from assistant.games.iron_tide.turn.dates import date
from assistant.games.iron_tide.turn.sequence import PHASES, Due
from assistant.games.iron_tide.units import Unit

_ROAD = Entered(road=True)


def entries(context: Context) -> tuple[RuleEntry, ...]:
    on_foot, mechanized = (cost(context) for cost in printed.DISENGAGE.values())
    return (
        RuleEntry(
            "2.1",
            "The map",
            "The assistant's map is a bare grid of estimated size, with the towns that the rules place. "
            "Reach and supply use only the terrain, roads and supply edges that you paint on it.",
            "A unit beside a blank hex is told that it may reach further than is shown.",
            left_to_players="painting the terrain, roads and supply edges",
        ),
        RuleEntry(
            "3.0",
            "Setting up",
            "The Allies set up first, and roll for their depots. Free units go on their own side of the "
            "Westwall, not in it and not next to the enemy. The red and the blue chits go into separate "
            "cups.",
            "The Allied player rolls a four.",
            DieRoll(purpose="depots", roll=4),
            figures.rolled("depots", context),
            left_to_players="judging who is east or west of the line",
        ),
        RuleEntry(
            "4.2",
            "The sequence of play",
            "A turn is half a day. The German player goes through every phase, and then the Allied player "
            "through all but the first. Play stops after the last turn, or after a turn that ends with Liege "
            "in German hands.",
            "The German Movement Phase of 17AM.",
            Due(turn=3, step=4, clear=False),
            figures.SEQUENCE,
            covers=("4.0", "4.1", *PHASES.values()),
        ),
        RuleEntry(
            "5.1",
            "Tactical movement",
            "Pay the terrain chart's cost for each hex, or the road's along a road. Units on foot and mech "
            "infantry may spend their whole move on an unbridged river. A unit may always enter one hex that "
            "is not barred to it.",
            "Infantry follows a road, and then turns off into a costly hex.",
            Move(side="german", allowance=4, path=(_ROAD, _ROAD, Entered(cost=3))),
            figures.roads(context),
            covers=("5.0",),
        ),
        RuleEntry(
            "5.2",
            "Strategic movement",
            f"A unit that stays at least {CLEARANCE} hexes from the enemy all the way pays a fraction of a "
            "point for each road hex. The Germans cannot do this on a clear morning.",
            "Allied infantry is trucked up from the rear.",
            RoadMarch(side="allied", allowance=4, mechanized=False, nearest_enemy=6),
            figures.roads(context),
            covers=("5.21", "5.22", "5.23", "5.24"),
        ),
        RuleEntry(
            "5.3",
            "Leaving the map",
            "Only German units leave, by moving and never by retreating. At a victory exit they score, close "
            "that road to Allied supply and entry, and keep an Allied unit of the same size out of the game.",
            "A panzer regiment exits to the north. The next Allied regiment due on that edge never arrives.",
        ),
        RuleEntry(
            "6.0",
            "Reserves",
            f"Up to {RESERVE_MARKERS} stacks that are supplied, unmoved and out of contact may wait, and "
            "move after combat instead. They do not fight that turn. The first turn has no reserves.",
            "A stack is next to the enemy.",
            Reserve(turn=ORDINARY_TURN, next_to_enemy=True),
            covers=("6.1",),
        ),
        RuleEntry(
            "7.1",
            "Zones of control",
            "A regiment or brigade controls the six hexes around it, over any terrain, and an enemy that "
            "enters one stops. Artillery, cadres and battalions have no zone, but for the six battalions "
            "of the US 109th and 110th Regiments until they first move. A friend in the hex opens it to "
            "supply, not to movement.",
            "The second hex of a road is in a zone.",
            Move(side="german", allowance=6, path=(_ROAD, Entered(road=True, zoc=True), _ROAD)),
            covers=("7.0", "7.4", "7.5", "7.6"),
        ),
        RuleEntry(
            "7.2",
            "Disengagement",
            f"Leaving an enemy zone costs {on_foot} more on foot and {mechanized} more if "
            "mechanized. The unit may then enter no enemy zone in that phase.",
            "Tanks pull back along a road.",
            Move(side="allied", type="armor", allowance=5, starts_in_zoc=True, path=(_ROAD,) * 3),
            covers=("7.3",),
        ),
        RuleEntry(
            "8.1",
            "Stacking",
            f"A hex holds {STACK} units of any size when movement ends. Only one regiment fights from it, "
            "with any smaller units. A retreat may overstack a hex for a while, but those units do not "
            "defend it.",
            "Four units end their move in one hex.",
            Stacking(units=(Unit(),) * 4),
            covers=("8.0", "8.2", "8.3"),
        ),
        RuleEntry(
            "12.1",
            "Tracing supply",
            f"A unit traces up to {printed.SUPPLY_PATH(context)} hexes, clear of enemy units and zones, to "
            "its own map edge or to an open road that leads there over bridges. Until "
            f"{date(supply.GERMANS_TRACE)} the Germans trace only if surrounded.",
            "An Allied unit is six hexes from its road.",
            supply.SupplyCheck(side="allied", turn=ORDINARY_TURN, path=6),
            covers=("12.0",),
        ),
        RuleEntry(
            "12.2",
            "Out of supply",
            "The unit attacks at half strength, rounded up, and defends as usual. A mechanized unit also "
            "moves at half speed. No factor falls below one.",
            "Two regiments attack without supply.",
            battle(0, 2, attackers=[[unit(5, supply="out")], [unit(3, supply="out")]]),
            figures.SUPPLY,
        ),
        RuleEntry(
            "12.3",
            "Isolation",
            f"A surrounded unit more than {printed.NEAR_A_FRIEND(context)} hexes from any supplied friend "
            "is halved in attack and in defence, and moves one hex. If it is lost, it is lost for good. A "
            f"German friend that is not surrounded is in supply until {date(supply.GERMANS_TRACE)}, "
            "wherever it stands.",
            "An isolated regiment is attacked.",
            battle(9, 0, defenders=[unit(5, supply="isolated")]),
        ),
        RuleEntry(
            "12.4",
            "Resupply by air",
            "In clear weather an Allied air point may fly to a hex, once a turn. On "
            f"{printed.DROP_LANDS(context)} or less, isolated units there are merely out of supply, and "
            "those out of supply are supplied.",
            "A three is rolled for an isolated garrison.",
            supply.Resupply(supply="isolated", clear=True, roll=3),
        ),
        RuleEntry(
            "12.5",
            "Fuel",
            f"From {date(fuel.FIRST_ROLL)} the Germans roll each turn on the shortage table. The first "
            f"depot that they capture spares them {fuel.DELAYS[0]} rolls, the second {fuel.DELAYS[1]} more, "
            "and the third all the rest. If all three are destroyed, each roll is one less.",
            "Two depots fell early.",
            fuel.Fuel(turn=fuel.FIRST_ROLL, captured_on=(3, 4)),
        ),
    )
