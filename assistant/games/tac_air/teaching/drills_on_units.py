"""Drills on paths, on shedding disruption and on victory."""

from random import Random

from assistant.core.drills import Drill, OneOf, Slip
from assistant.core.words import counted
from assistant.games.tac_air import printed
from assistant.games.tac_air.movement.costs import Leg
from assistant.games.tac_air.movement.paths import Move
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.teaching.slips import number_drill, without
from assistant.games.tac_air.turn.disruption import Removal
from assistant.games.tac_air.victory.points import LEVELS, Tally, bands
from assistant.games.tac_air.victory.scenarios import SCENARIOS

MOST_TRIES = 200


def path(random: Random, level: int, context: Context) -> Drill:
    for _ in range(MOST_TRIES):  # until the unit can go the whole way
        legs = tuple(
            Leg(cost=random.randint(1, 2), zone=random.random() < 0.5) for _ in range(2 + (level > 2))
        )
        move = Move(
            movement="helicopter" if level > 2 else "tracked",
            path=legs,
            starts_in_zone=level > 1 and random.random() < 0.5,
            flips_after=level > 1 and random.random() < 0.6,
        )
        if any(leg.zone for leg in legs) and move.ask(context).answer.hexes_entered == len(legs):
            break
    else:  # house rules have made such paths too costly, but one hex is always allowed
        legs = (Leg(cost=1, zone=True),)
        move = Move(path=legs)
    facts = [
        f"A {move.movement} unit starts {'in' if move.starts_in_zone else 'outside'} an enemy zone.",
        *(f"It enters a hex that costs {leg.cost}{', in an enemy zone' * leg.zone}." for leg in legs),
        "Then it flips." * move.flips_after,
    ]
    exits = move.starts_in_zone + sum(leg.zone for leg in legs[:-1])
    return number_drill(
        move,
        context,
        "spent",
        facts,
        "How many points does it spend?",
        "6.4.5",
        [
            (-printed.ZONE(context) * exits, "6.4.5", "Leaving a zone costs as much as entering one."),
            (
                -printed.ZONE(context) * (move.flips_after and legs[-1].zone),
                "6.4.5",
                "Flipping in a zone costs more.",
            ),
            ({"flips_after": False}, "6.4.4", "Flipping is not free in the Maneuver Phase."),
            (without(move, "path", "zone") | {"starts_in_zone": False}, "6.4.5", "You left out the zones."),
        ],
    )


def removal(random: Random, level: int, context: Context) -> Drill:
    """Returns a drill on removing disruption.

    Its roll is always at two levels, the one row in the rulebook.
    """
    beside = level > 1 and random.random() < 0.6
    unit = Removal(
        disruption=2 + beside,
        beside_hq=beside,
        in_enemy_zone=level > 1 and random.random() < 0.5,
        out_of_supply=level > 2 and random.random() < 0.5,
        roll=random.randint(1, 3),
    )
    facts = [
        f"A unit has {counted(unit.disruption, 'disruption level')}.",
        "It is beside its own headquarters." * beside,
        "It is in an enemy zone." * unit.in_enemy_zone,
        "It is out of supply." * unit.out_of_supply,
        f"If it may roll, the die shows {unit.roll}.",
    ]
    failed = unit.ask(context).answer.levels == 2
    return number_drill(
        unit,
        context,
        "levels",
        facts,
        "How many levels has it afterwards?",
        "5.1",
        [
            ({"out_of_supply": False}, "10.1.2.1", "Out of supply, it does not roll."),
            ({"in_enemy_zone": False}, "10.1.2.2", "An enemy zone adds to the roll."),
            (int(beside), "10.1.1", "The headquarters takes off a level before any roll."),
            (-1 if failed else 1, "5.1", "Only a low roll removes a level, and then just one."),
        ],
    )


def victory(random: Random, level: int, context: Context) -> Drill:
    losses = (("none", "nato"), ("both",), ("excess",))[level - 1]
    scenario = random.choice([each for each in SCENARIOS[1:] if each.losses in losses])
    counts: dict[str, int] = {name: random.randint(0, 5) for name in scenario.counts}
    tally = Tally(scenario=scenario.number).but(**counts)
    ruling, names = tally.ask(context), list(LEVELS.values())
    right = LEVELS[ruling.answer.level]
    scores = "; ".join(f"{LEVELS[each]} {score}" for each, score in bands(scenario).items())
    facts = (
        f"Scenario {scenario.name} has ended.",
        *(f"{caption}: {counts[name]}." for name, caption in scenario.counts.items()),
        *["NATO's losses score only beyond the Pact's."] * (scenario.losses == "excess"),
        f"By the Pact's score: {scores}.",
    )
    mistakes = (
        ({"pact_losses": 0}, "The Pact's own losses count too."),
        ({"nato_losses": 0}, "NATO's losses count too."),
        ({"pact_goals": 0, "nato_goals": 0}, "The objectives count too."),
    )
    slips = (
        Slip(LEVELS[tally.but(**change).ask(context).answer.level], "25.4", text) for change, text in mistakes
    )
    wrong = tuple(slip for slip in slips if slip.answer != right)
    return Drill(facts, "What is the result?", OneOf(tuple(names)), right, "25.4", tally, ruling, wrong)
