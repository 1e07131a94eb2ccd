"""The reference's entries on flying, and on the combats of the Air Phase."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.core.words import signed
from assistant.games.tac_air import printed
from assistant.games.tac_air.air import wild_weasels
from assistant.games.tac_air.air.air_combat import AirCombat
from assistant.games.tac_air.air.air_defense import AirDefense, AirDefenseRange, Depletion
from assistant.games.tac_air.air.air_movement import AIR_ROUNDS, TO_EXIT, WayHome
from assistant.games.tac_air.air.air_support import AirSupport
from assistant.games.tac_air.air.orders import Order
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.teaching import figures
from assistant.games.tac_air.teaching.examples import entry, fight


def entries(context: Context) -> Iterator[RuleEntry]:
    two, three, four = ({"factor": factor} for factor in (2, 3, 4))
    yield entry(
        "6.5.3 4.7.2 6.5.3.2 6.5.3.3.2 6.5.3.5 4.6",
        "Flying",
        "An aircraft flies straight ahead, for at least half its points, and turns one hexside in each hex "
        f"that it enters; a slow one turns freely. Leaving by its own edge costs {TO_EXIT}. Every mission "
        f"must enter, and is lost unless it has left by the end of round {AIR_ROUNDS}.",
        "A slow aircraft is far from its edge.",
        WayHome(hexes=14),
        left_to_players="an aircraft's facing and its turns",
    )
    yield entry(
        "7.1.5.2",
        "Half flights",
        "A half flight's factors are halved, rounding down, but never to nothing. Modifiers come afterwards.",
        "A damaged fighter attacks.",
        fight(AirCombat, {"factor": 5, "half_flight": True}, two),
    )
    yield entry(
        "7.1.5.3",
        "Aborting",
        "An aborted stack shows its face, heads for its own edge in the fewest rounds, and attacks no more. "
        "A further abort does nothing.",
        "When the escort aborts, so does its bomber.",
    )
    yield entry(
        "7.2 7.2.1 7.2.2 7.2.4 11.2",
        "Air defence",
        "As aircraft or a helicopter enter a hex, enemy air defence in range may fire once, adding its A "
        "factors against the aircraft's C or the helicopter's B. A unit that is disrupted, depleted or in "
        "an enemy zone cannot; the target's zone does not count. A target that can then flies on.",
        "Two batteries fire at a stack.",
        AirDefense.parse({"attackers": [{"a": 3}, {"a": 2}], "aircraft": [two, two]}),
        "Any disruption stops the fire.",
    )
    yield entry(
        "7.2.5",
        "Depletion",
        "After each combat, roll for each air defence unit that fired. Its printed A factor or less flips "
        "it for the rest of the turn, so the strongest run dry soonest.",
        "A missile battery has fired.",
        Depletion(a=4),
    )
    yield entry(
        "11.1.3",
        "Guns against helicopters",
        f"Air defence with a zone dot is armed with guns, and gets {signed(printed.GUN_BONUS(context))} "
        "against a helicopter.",
        "A gunship comes too close.",
        AirDefense.parse({"attackers": [{"a": 3, "gun": True}], "helicopters": [{"b": 4}]}),
    )
    yield entry(
        "11.1.4",
        "Suppressed range",
        "A suppressed air defence unit keeps its factor, but fires to half its range, rounded up.",
        "A battery has lost its headquarters.",
        AirDefenseRange(range=5, suppressed=True),
    )
    yield entry(
        "7.4 7.4.1 7.4.2 7.4.4 11.4.2",
        "Air combat",
        "A stack that is all on air control may attack the hex that it faces, once in the phase, and then "
        f"goes home. Each attacker uses its A factor, at {signed(printed.ATTACKING(context))}; an A in "
        "braces cannot attack. Defenders use A on air control, and B on close air support.",
        "A fighter meets a bomber.",
        fight(AirCombat, four, {"factor": 3, "close_air_support": True}),
        figures=figures.air_modifiers(context),
    )
    yield entry(
        "11.1.1",
        "Rear attacks",
        f"Each attacker in the hex directly behind its target gets {signed(printed.FROM_THE_REAR(context))}.",
        "A fighter gets on a tail.",
        fight(AirCombat, three, three, rear=True),
    )
    yield entry(
        "11.4.1 11.4.1.2.1 11.4.1.2.2 11.4.1.2.3",
        "Radar homing missiles",
        "On air control, a unit with an underlined A may make its attack from a distance, if the target is "
        "on both of the Game Card's diagrams. Each attacker takes the diagram's penalty, gets no rear "
        "bonus, and ignores any result against it.",
        "A long shot.",
        fight(AirCombat, four, two, missile_modifier=-2),
        left_to_players="reading the missile diagrams",
    )
    yield entry(
        "7.5 7.5.1 7.5.3 7.5.5 7.5.7",
        "Air support",
        "Aircraft attack a unit in their own hex once in the phase, suffer no result, and go home. Air "
        "control and escorts count only against a moving helicopter, at "
        f"{signed(printed.AT_A_HELICOPTER(context))}. Rivers do not help the target. If it is destroyed, an "
        "adjacent unit may take the hex.",
        "A bomber attacks infantry.",
        fight(AirSupport, four, {"b": 3}),
    )
    yield entry(
        "7.5.2",
        "Spotters in the Basic Game",
        "Close air support needs a friendly unit to spot its target, as direct air support does in the "
        "Advanced Game. An ordinary unit spots only next to itself, at "
        f"{signed(printed.UNTRAINED_SPOTTER(context))}.",
        "A tank battalion spots for a bomber.",
        fight(AirSupport, four, {"b": 3}, order="das_other", distance=1),
    )
    yield entry(
        "10.3 10.3.1 10.3.1.1 10.3.1.2 10.3.2 10.3.2.1 10.3.3 10.3.3.1 11.5",
        "Orders for close air support",
        "In the Advanced Game each mission has a written order. DAS attacks near a friendly spotter, at "
        f"{signed(printed.UNTRAINED_SPOTTER(context))} if that is an ordinary unit. AI attacks near a hex "
        "that was written down. SEAD attacks only air defence and its headquarters.",
        "An interdiction order.",
        Order(unit=14, mission="AI", hex="D10"),
        figures=figures.reaches(),
    )
    yield entry(
        "9.5.2 9.5.1 9.5.2.1 9.5.2.1.2 9.5.2.2 11.1.6",
        "Wild Weasels",
        f"On SEAD, a Weasel has one ARM shot within {wild_weasels.ARM_RANGE} hexes, besides its attack. It "
        f"may react to a radar unit that fires, at {signed(printed.REACTING(context))}, shooting second and "
        "trading an abort for a half flight. Or it aims straight ahead, at a radar unit or air defence "
        "headquarters on its moving side.",
        "A battery gives itself away.",
        fight(wild_weasels.Arm, two, {"b": 2}, reacting=True),
        "The text names no factor for a normal ARM, so you give the Combat Chart's.",
    )
