"""The reference's entries on engineers, arrivals, special units and victory."""

from assistant.core.reference import RuleEntry
from assistant.games.iron_tide.engineering import engineers
from assistant.games.iron_tide.movement import commandos
from assistant.games.iron_tide.movement.pace import SPEARHEAD_TURN, Entered
from assistant.games.iron_tide.movement.paths import Move
from assistant.games.iron_tide.movement.stacking import Stacking
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import TABLES, DieRoll
from assistant.games.iron_tide.supply import replacements
from assistant.games.iron_tide.teaching import figures
from assistant.games.iron_tide.teaching.examples import ORDINARY_TURN, battle
from assistant.games.iron_tide.turn import reinforcements
from assistant.games.iron_tide.turn.dates import date
from assistant.games.iron_tide.units import Unit
from assistant.games.iron_tide.victory.points import Prize, Victory


def entries(context: Context) -> tuple[RuleEntry, ...]:
    return (
        RuleEntry(
            "13.1",
            "Bridges",
            f"A supplied unit with an open path of {engineers.FUSE} hexes or less may roll to blow a bridge "
            f"within {engineers.THREATENED} of the enemy, at {engineers.ATTEMPTS} bridges a phase. An "
            f"engineer with no enemy beside it builds one in {engineers.PHASES['bridge']} phases. The "
            f"Germans have {engineers.GERMAN_BRIDGES} in all, and may not rebuild one that is blown.",
            "The nearest German unit is five hexes from the bridge.",
            engineers.Demolition(side="allied", turn=ORDINARY_TURN, nearest_enemy=5, path=1),
            covers=("13.0",),
        ),
        RuleEntry(
            "13.2",
            "Blowing depots",
            "The Allies blow a depot as they would a bridge. The Germans never do, and nobody rebuilds one.",
            "The Germans are three hexes from a depot.",
            engineers.Demolition(side="allied", turn=ORDINARY_TURN, target="depot", nearest_enemy=3, path=2),
        ),
        RuleEntry(
            "13.3",
            "Entrenching",
            f"An engineer with infantry digs in over {engineers.PHASES['entrenchment']} phases, outside "
            f"towns and at least {engineers.UNDISTURBED['entrenchment']} hexes from the enemy. The finished "
            "work lasts only while it is held.",
            "The enemy comes within two hexes on the second phase.",
            engineers.Building(side="allied", work="entrenchment", phases_done=1, nearest_enemy=2),
            covers=("13.4",),
        ),
        RuleEntry(
            "14.0",
            "Reinforcements",
            "German units enter by any road east of the Westwall, and Allied units by their lettered road, "
            "in a column of stacks. An enemy unit on the road delays them a turn. German exits keep Allied "
            "units out.",
            "Five Allied units are due on an edge by which one German unit has left.",
            reinforcements.RoadEntry(side="allied", units=5, owed=1),
        ),
        RuleEntry(
            "15.0",
            "Replacements",
            f"From {date(replacements.FIRST_REPLACEMENT)} the Allies restore one step a turn, and the "
            "Germans one each morning, mechanized only every other day. The regiment must be "
            f"{replacements.BEHIND_THE_LINE} hexes from the enemy, its division must have a sound unit on "
            "the map, and it then stays put.",
            "An Allied cadre takes the point.",
            replacements.Replacement(side="allied", turn=ORDINARY_TURN, condition="cadre"),
        ),
        RuleEntry(
            "16.1",
            "The 150th Panzer Brigade",
            f"In its disguise it may slip through Allied zones at no cost. {TABLES['infiltration'].about}.",
            "It rolls a two at the first zone.",
            DieRoll(purpose="infiltration", roll=2),
            figures.rolled("infiltration", context),
            covers=("16.0",),
        ),
        RuleEntry(
            "16.2",
            "Von der Heydte",
            f"The parachute drop is compulsory. {TABLES['parachute'].about}.",
            "It rolls a three.",
            DieRoll(purpose="parachute", roll=3),
            figures.rolled("parachute", context),
        ),
        RuleEntry(
            "16.3",
            "The 1st SS Panzer Division",
            f"On {date(SPEARHEAD_TURN)} alone it ignores enemy zones, in tactical movement and when it "
            "advances. The units that start together in its spearhead's hex also have twice their allowance.",
            "The spearhead drives through a zone.",
            Move(
                side="german",
                type="armor",
                allowance=6,
                turn=SPEARHEAD_TURN,
                formation="1_ss_from_3450",
                path=(Entered(road=True, zoc=True), Entered(road=True)),
            ),
        ),
        RuleEntry(
            "16.4",
            "Commandos",
            f"{commandos.COMMANDOS} enter on {date(commandos.ENTER)} and go after the German "
            f"{date(commandos.LEAVE)} turn. They pass through Allied units, and never fight, block or "
            "capture. In a turn each may try to foil demolitions, or to send passing units up to "
            f"{commandos.MISDIRECTED} road hexes astray.",
            "One rolls a five to save a bridge.",
            DieRoll(purpose="sabotage", roll=5),
            figures.rolled("sabotage", context),
        ),
        RuleEntry(
            "17.1",
            "Allied restricted units",
            "Some stay behind the Meuse, though they may fire, blow bridges and build. Others stay off the "
            "map. A German crossing frees them all. Those behind the river are also freed by a German unit "
            f"within {reinforcements.FREED_WITHIN} hexes, or by {reinforcements.HEAVY_LOSSES} Allied losses.",
            "A British brigade, the day after it arrives.",
            reinforcements.Restriction(formation="29_armoured", turn=14),
            figures.HELD_BACK,
            covers=("17.0", "17.11", "17.12"),
            left_to_players="judging which river is the Meuse",
        ),
        RuleEntry(
            "17.2",
            "The panzer reserve",
            f"Two more panzer divisions may be released. {TABLES['panzer_reserve'].about}.",
            "The German player rolls a four.",
            DieRoll(purpose="panzer_reserve", roll=4),
            figures.rolled("panzer_reserve", context),
        ),
        RuleEntry(
            "17.3",
            "British insularity and army command",
            "British and US units do not stack, attack together or share artillery, though they defend "
            "together if they must. The optional army command rule applies that to every army, on both "
            "sides.",
            "A British and a US unit end their move together.",
            Stacking(units=(Unit(nation="uk"), Unit(nation="us"))),
            covers=("17.4",),
        ),
        RuleEntry(
            "18.0",
            "The first two turns",
            "On 16AM the Germans do not move, and attack with surprise. The Allies have no artillery or "
            "demolitions, and move only attacked units and one other. Nobody has reserves. Lehr, 1st SS and "
            "12th SS sit out 16PM too.",
            "A first-turn attack, with Allied artillery in range.",
            battle(8, 8, turn=1, defender_artillery=1),
        ),
        RuleEntry(
            "19.0",
            "Scenarios",
            "All three start on 16AM from the same set-up, and differ only in length and in their victory "
            "levels.",
            "A short game that is going well can be played on as a longer one.",
            figures=figures.SCENARIOS,
        ),
        RuleEntry(
            "20.0",
            "Victory",
            "Only the Germans score: for the listed places that they hold and the units that have exited, "
            f"if these are in supply at the end. With {reinforcements.HEAVY_LOSSES} Allied units lost, the "
            "result moves one level their way.",
            "The Germans hold two towns with made-up values, and one is cut off.",
            Victory(
                scenario="10-turn",
                places=(
                    Prize(name="Eastville", points=2),
                    Prize(name="Westville", points=3, out_of_supply=True),
                ),
            ),
        ),
    )
