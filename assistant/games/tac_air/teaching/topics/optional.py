"""The reference's entries on the optional rules."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.core.words import counted, signed
from assistant.games.tac_air import printed
from assistant.games.tac_air.air import air_combat, air_defense, air_support, airborne
from assistant.games.tac_air.air.air_support import AirSupport
from assistant.games.tac_air.air.orders import MOST_STANDOFF, Order
from assistant.games.tac_air.combat import bridges, maneuver, nbc
from assistant.games.tac_air.combat.electronic_combat import Signal
from assistant.games.tac_air.movement import costs as movement
from assistant.games.tac_air.movement.areas import Airspace, Airway
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.teaching.examples import entry, fight, move
from assistant.games.tac_air.turn.initiative import Initiative
from assistant.games.tac_air.turn.replacements import DELAYS, Replacement
from assistant.games.tac_air.turn.weather import Weather


def entries(context: Context) -> Iterator[RuleEntry]:
    yield from _conditions(context)
    yield from _special_forces(context)
    yield from _combat(context)


def _conditions(context: Context) -> Iterator[RuleEntry]:
    yield entry(
        "14.0 14.1 14.2.1 14.2.2 14.3 14.3.1 14.3.2 14.3.3",
        "Time and weather",
        "The month is chosen or rolled before the game, and the Game Card then gives each turn's light. "
        "The Pact rolls two dice, the coloured one first, for fog and again for clouds; the printed number "
        "or less brings it. Weather that was there last turn takes one off the coloured die.",
        "An evening in early spring.",
        Weather(month="march", turn=5, had_fog=True),
    )
    yield entry(
        "14.4.2 14.4.2.1 14.4.2.2 14.4.2.3 14.4.2.4 14.4.2.5",
        "Night",
        "Movement points are halved, rounding up, and ground and helicopter units fight at "
        f"{signed(printed.IN_THE_DARK(context))} unless firing indirectly. Only aircraft with an underlined "
        "factor fly, and only radar air defence fires. Recon spotting, interdiction and standoff ranges "
        "are halved.",
        "Both sides grope in the dark.",
        fight(maneuver.Combat, {"a": 5}, {"b": 3}, night=True),
        "Night does not halve the range of a headquarters that spots.",
    )
    yield entry(
        "14.4.3 14.4.3.1",
        "Fog",
        "No aircraft flies, helicopters stay on their non-moving side, and ground units move and fight as "
        "at night.",
        "A tracked unit creeps forward.",
        move({"cost": 1}, fog=True),
    )
    yield entry(
        "14.4.4 14.4.4.1 14.4.4.2 14.4.4.3",
        "Clouds",
        "Air control needs an underlined A, and close air support an underlined B. There are no escorts. "
        "Fighters cannot attack helicopters, and need missiles against close air support.",
        "Two fighters can still find each other.",
        fight(air_combat.AirCombat, {"factor": 4}, {"factor": 3}, clouds=True),
    )
    yield entry(
        "15.0 15.1.2 15.1.2.2 15.1.2.4",
        "Signal units",
        "On its non-moving side, a signal unit jams one headquarters or artillery unit if two dice beat "
        "the range. The headquarters commands nobody, or the guns cannot fire indirectly, until either "
        "unit moves or is lost, or the jammer breaks off.",
        "A headquarters well behind the line.",
        Signal(distance=7),
        left_to_players="noting who is jammed",
    )
    yield entry(
        "15.2.2.1 15.2.2.1.1 15.2.2.1.2 15.2.2.1.3",
        "Jamming fighters",
        "While a jamming aircraft is on the map, every enemy on air control has "
        f"{signed(printed.JAMMED(context))} to its A factor, no rear bonus and no radar homing missiles.",
        "A jammed fighter gets on a tail.",
        fight(air_combat.AirCombat, {"factor": 4}, {"factor": 3}, rear=True, attacker_jammed=True),
    )
    yield entry(
        "15.2.2.2 15.2.2.2.1 15.2.2.2.2 15.2.2.2.3 15.2.2.2.4",
        "Jamming air defence",
        f"A radar unit's range is halved if a jammer is within {air_defense.STANDOFF_JAMMING} hexes of its "
        f"headquarters, or within {air_defense.CLOSE_IN_JAMMING} of the unit. A jammer that leaves in the "
        "last round goes on jamming through the next Maneuver Phase.",
        "A jammer circles far away.",
        air_defense.AirDefenseRange(range=9, radar=True, jammer_to_hq=20),
        "Suppression and more jammers do not halve the range again.",
    )


def _special_forces(context: Context) -> Iterator[RuleEntry]:
    yield entry(
        "13.0 13.1 13.2 13.3",
        "Replacements",
        f"A lost headquarters may enter again after {DELAYS['headquarters'][1]} turns, and a supply unit "
        f"after {DELAYS['supply'][1]}. A half flight that is kept in Recovery rolls each turn, and "
        f"{printed.HIGHEST_TO_REPAIR(context)} or less sends it whole to Refuel/Rearm.",
        "A supply unit is lost late in the day.",
        Replacement(unit="supply", turn=6),
    )
    yield entry(
        "16.0 16.1.2 16.3 16.3.1 16.4",
        "Ordering an NBC strike",
        "A scenario gives each side its weapons. One is ordered in the Air Allocation Step, for "
        "undisrupted artillery or a DAS or AI mission, in place of its usual attack. NATO cannot aim "
        f"within {nbc.CLEAR_OF_TOWNS} hexes of a West German town.",
        "A long-term agent, by direct air support.",
        Order(unit=7, mission="DAS", load="chemical_long"),
        left_to_players="carrying out a gun's order, which is kept as a sealed note",
    )
    yield entry(
        "16.1.1 16.1.1.1 16.1.1.3",
        "Nuclear weapons",
        f"Everything in the impact hex is destroyed. Ground units take {printed.NUCLEAR_LEVELS[1](context)} "
        f"levels next to it, and {printed.NUCLEAR_LEVELS[2](context)} a hex further out. Helicopters, "
        "headquarters, supply and air defence in either ring are lost.",
        "Tanks stand next to the impact.",
        nbc.Blast(distance=1),
    )
    yield entry(
        "16.2.1 16.2.1.1 16.2.1.2",
        "Chemical and biological weapons",
        f"Each unit in the impact hex takes {counted(printed.CHEMICAL_LEVELS[0](context), 'level')}, and "
        f"each beside it {printed.CHEMICAL_LEVELS[1](context)}. Any that fights there is at "
        f"{signed(printed.CONTAMINATED(context))}, through the next turn or, with a long-term agent, for "
        "the whole game.",
        "A unit beside the impact.",
        nbc.Blast(weapon="chemical"),
    )
    yield entry(
        "17.0 17.2.1 17.2.3 17.2.4 17.2.4.1 17.2.4.2 17.1 17.5",
        "Airborne drops",
        "Paratroopers fly in anything but fog, and scatter by the Game Card's diagram. An abort drops them "
        f"at once with {airborne.IN_THE_AIR['abort']} level, and a half flight with "
        f"{airborne.IN_THE_AIR['half']}. Woods, a town or an obstruction adds {airborne.BAD_GROUND}. A lake "
        "or a minefield destroys them.",
        "Flak forces a drop over woods.",
        airborne.Drop(hit="abort", ground="woods"),
        left_to_players="choosing the paratroopers, in a sealed note, and reading the scatter diagram",
    )
    yield entry(
        "17.4 17.3",
        "Airmobile and on foot",
        f"An airmobile unit flies as a helicopter if it is in command and under {movement.ON_FOOT_ENDS_AT} "
        f"levels, and pays to flip as it lands. On foot it moves {movement.ON_FOOT} hex whatever the cost, "
        "unless it has that many levels.",
        "Paratroopers walk into rough ground.",
        move({"terrain": "rough"}, movement="leg"),
    )
    yield entry(
        "18.0 18.1",
        "Laying mines and obstructions",
        "An undisrupted engineer that sits out its phase lays or clears mines, or lays an obstruction. "
        "Mines go on a road or in a town, and an obstruction in a town or on a road through woods; neither "
        "goes in an urban objective, and a side has at most three of each.",
        "An engineer mines a road in one phase, and cannot move in it.",
        left_to_players="judging an objective that the scenario gives only by name",
    )
    yield entry(
        "18.2.2 18.2.1 18.2.3 18.3.1 18.3.2",
        "Mines and obstructions",
        f"Enemy mines cost {printed.MINEFIELD(context)} more and need an engineer, and only an engineer "
        f"stops there. An obstruction costs {printed.OBSTRUCTION(context)} more. A helicopter that lands in "
        "either is lost. A side's own mines do not hinder it.",
        "A blocked street.",
        move({"cost": 1, "obstruction": True}),
    )
    yield entry(
        "19.1.1 19.1.2",
        "Initiative",
        "At each dawn after the first, the higher die chooses the first side, and a tie changes nothing. A "
        "further option rolls so for each Preparation, Air and Signal Phase.",
        "NATO rolls higher.",
        Initiative(pact_roll=2, nato_roll=5),
    )
    yield entry(
        "19.2",
        "Extra movement",
        f"An undisrupted ground unit may spend up to {movement.MOST_EXTRA} more points, and takes a level "
        "for each.",
        "Trucks push on.",
        move({"cost": 3}, {"cost": 2}, movement="wheeled", extra_points=2),
    )
    yield entry(
        "19.3 19.3.1",
        "Strategic movement",
        f"An undisrupted unit on its moving side has {movement.STRATEGIC} times its points if it is never "
        "next to the enemy. On the ground it keeps to roads and towns, and artillery and air defence flip "
        "at the end. No other unit may.",
        "A march behind the lines.",
        move({"cost": 1, "road": True}, strategic=True),
        "A unit with a pink movement symbol does not flip after a strategic move.",
    )


def _combat(context: Context) -> Iterator[RuleEntry]:
    bomber = {"factor": 4}
    route = ("B11", "G14", "L11", "B6")
    yield entry(
        "20.1 20.1.2 20.1.4",
        "Flight plans",
        "An interdiction order gives its round of entry, the hexes where it turns, and a primary and a "
        "secondary target on that route. It must attack at the primary if it can.",
        "A whole plan.",
        Order(unit=14, mission="AI", entry_round=2, route=route, hex="G14", secondary_hex="K12"),
        left_to_players="checking how sharply the route turns",
    )
    yield entry(
        "20.2 20.2.1 20.2.2",
        "Bombing bridges",
        f"Under an interdiction order, a bridge defends with {printed.BRIDGE_FACTOR(context)} and no "
        f"terrain. It falls to {bridges.LEVELS_TO_FALL} levels or more.",
        "A pair of bombers.",
        bridges.BridgeAttack.parse({"attackers": [bomber, bomber]}),
    )
    yield entry(
        "20.3",
        "Joint air attacks",
        "An undisrupted US helicopter that spots for an A-10 from beside a ground unit adds its own A "
        "factor, with its usual modifiers, even if it has fought this turn.",
        "The two attack tanks together.",
        fight(AirSupport, bomber, {"b": 4}, joint_helicopters=[{"a": 4}]),
    )
    yield entry(
        "20.4 20.4.1 20.4.2.1",
        "Integral air defence",
        "By day, ground units other than headquarters, supply and air defence shoot back. Simply, air "
        f"support suffers its results. In detail, they fire with {printed.INTEGRAL_AT_AIRCRAFT(context)} at "
        f"aircraft overhead, and {printed.INTEGRAL_AT_HELICOPTERS(context)} at an adjacent helicopter, and "
        "never deplete.",
        "Infantry fires at a gunship.",
        air_defense.AirDefense.parse({"attackers": [{"a": 3, "integral": True}], "helicopters": [{"b": 4}]}),
    )
    yield entry(
        "20.5 20.5.1 20.5.2.2",
        "Friend or foe",
        f"Air defence holds its fire at aircraft within {air_defense.FRIEND_WITHIN} hexes of its own "
        "side's, or in a Weapons Hold area, unless they are overhead. In a Weapons Free area it must fire "
        "at its own aircraft too.",
        "A fighter on a bomber's tail shields it from the missiles below.",
    )
    yield entry(
        "20.5.2.1 20.5.2 20.5.2.4 20.5.2.5",
        "An airspace plan",
        "It names areas by row, by place, by outline or hex by hex, and gives each an order. Weapons Tight "
        "switches between Hold and Free, by round or by route. Where orders clash, weapons are free.",
        "A corridor is safe in two rounds only.",
        Airspace(hex="C9", areas=(Airway(corners=("C1", "C12"), order="tight", hold_rounds=(1, 2)),)),
        left_to_players="an order by direction, which is kept as a sealed note",
    )
    yield entry(
        "20.6",
        "Optional aircraft",
        "If it is noted before the game, Tornados may fly as Wild Weasels or on reconnaissance, and the "
        "MiG-23, MiG-27 or Su-24 as Wild Weasels.",
        "A noted Su-24 on SEAD fires an ARM as any Weasel does.",
        left_to_players="all of it, after a reminder in Turn",
    )
    yield entry(
        "20.7 20.7.1 20.7.2 20.7.3",
        "Standoff weapons",
        f"Up to {MOST_STANDOFF} units a turn, each with a B of {air_support.STANDOFF_FACTOR} or more and SO "
        f"in its order, attack from up to {air_support.STANDOFF_RANGE} hexes straight ahead, or half that "
        "at night. They cannot hit a moving helicopter.",
        "A bomber keeps its distance.",
        fight(AirSupport, bomber, {"b": 3}, standoff_range=4),
    )
    yield entry(
        "20.8 20.8.1 20.8.2 20.8.3 20.8.4",
        "Long-range ATGM",
        f"Once a phase, an ATGM unit may attack a ground unit that moves within {maneuver.ANTI_TANK_RANGE} "
        "hexes. Terrain counts for nothing, and at full range the firer suffers no result.",
        "Tanks cross its front.",
        fight(maneuver.AntiTank, {"a": 4}, {"b": 4, "terrain_modifier": 1}),
    )
    yield entry(
        "20.9 20.9.1.1 20.9.1.2 20.9.3",
        "Delivered minefields",
        "Guns or an interdiction mission may mine a road or urban hex, and a unit in it takes "
        f"{counted(printed.MINE_LEVELS[0](context), 'level')}. The mines hinder both sides, through the "
        "next turn only, and a helicopter may land in them.",
        "Mines fall on a column.",
        nbc.Blast(weapon="mines", distance=0),
        left_to_players="removing the mines, after a reminder",
    )
    yield entry(
        "21.0 21.2 21.4 21.1 21.3",
        "Air reconnaissance",
        "An RF mission photographs each hex that it enters, and by day those beside them, unless it is "
        "shot down. Next turn's interdiction may aim only at those hexes, or at bridges.",
        "A reconnaissance order.",
        Order(unit=31, mission="RF"),
        left_to_players="which aircraft may fly it, what they photograph, and what may then be a target",
    )
    yield entry(
        "22.0 22.1 22.2 22.3 23.0 23.1 23.2 23.3",
        "Several players, or an umpire",
        "Players may share a side, each with a headquarters of their own and limits on their talk. With an "
        "umpire, who keeps the true map, each side sees only what its units have spotted.",
        "A player who commands one division moves only its units.",
        left_to_players="all of it",
    )
    yield entry(
        "24.2 24.2.1 24.2.4 24.1",
        "Solitaire air allocation",
        "Playing alone, let a die settle each choice that is not obvious: whether a ready air unit flies, "
        "its mission, whether it stacks, its order, and which of several spotters or targets it uses.",
        "On an ordinary turn, a die decides whether each ready air unit flies or is held back.",
        left_to_players="comparing each unit's factors",
    )
