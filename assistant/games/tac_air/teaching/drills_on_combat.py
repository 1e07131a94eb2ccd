"""Drills on the differential."""

from random import Random

from assistant.core.drills import Drill
from assistant.core.words import counted, signed
from assistant.games.tac_air import printed
from assistant.games.tac_air.air.air_combat import AirCombat, Fighter, Quarry
from assistant.games.tac_air.air.air_defense import AirDefense, Battery
from assistant.games.tac_air.combat.maneuver import Combat
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.teaching.slips import number_drill, without
from assistant.games.tac_air.units import Aircraft, Artillery, Attacker, Defender, Holder

PROMPT = "What is the differential?"
HALVE = "A half flight's factor is halved first, rounding down."


def _unit(what: str, *details: tuple[object, str]) -> str:
    return ", ".join([what, *(text for applies, text in details if applies)]) + "."


def _defender(unit: Defender, what: str) -> str:
    return _unit(
        f"{what}: B {unit.b}",
        (unit.disruption, counted(unit.disruption, "disruption level")),
        (unit.terrain_modifier, f"terrain {signed(unit.terrain_modifier)}"),
        (unit.urban_engineer, "dug into a town beside engineers"),
    )


def _aircraft(unit: Aircraft, what: str) -> str:
    return _unit(f"{what} {unit.factor}", (unit.half_flight, "a half flight"))


def maneuver(random: Random, level: int, context: Context) -> Drill:
    def sometimes(least_level: int) -> bool:
        return level >= least_level and random.random() < 0.4

    attackers = tuple(
        Attacker(
            a=random.randint(3, 6),
            disruption=int(sometimes(1)),
            helicopter=sometimes(2),
            out_of_supply=sometimes(3),
        )
        for _ in range(random.randint(1, 1 + min(level, 2)))
    )
    defender = Holder(
        b=random.randint(2, 6),
        disruption=random.randint(0, level),
        terrain_modifier=random.randint(1, 2),
        urban_engineer=sometimes(3),
    )
    guns = (Artillery(a=random.randint(2, 4)),) * sometimes(2)
    combat = Combat(attackers=attackers, defenders=(defender,), attacker_artillery=guns, night=sometimes(3))
    facts = [
        *(
            _unit(
                f"Attacker: A {each.a}",
                (each.helicopter, "a helicopter"),
                (each.disruption, "disrupted"),
                (each.out_of_supply, "out of supply"),
            )
            for each in attackers
        ),
        *(f"Attacking artillery: A {gun.a}." for gun in guns),
        _defender(defender, "Defending infantry"),
        "It is night." * combat.night,
    ]
    penalty = -printed.DISRUPTED(context)
    doubled = defender.urban_engineer * (penalty * bool(defender.disruption) - defender.terrain_modifier)
    return number_drill(
        combat,
        context,
        "differential",
        facts,
        PROMPT,
        "7.1.3",
        [
            (
                penalty * max(0, defender.disruption - 1),
                "7.1.5.1",
                "Disruption costs its penalty once, and not for each level.",
            ),
            (doubled, "9.4.2.1", "Double only the printed factor. The modifiers come after."),
            (
                printed.IN_THE_DARK(context) * len(guns) * combat.night,
                "14.4.2.2",
                "Night does not hinder indirect fire.",
            ),
            (
                without(combat, "attackers", "helicopter"),
                "11.1.5",
                "Each attacking helicopter has a bonus here.",
            ),
            (
                without(combat, "attackers", "out_of_supply"),
                "10.4.1.6",
                "An attacker out of supply is weaker.",
            ),
            (without(combat, "attackers", "disruption"), "7.1.5.1", "A disrupted attacker is weaker."),
            (without(combat, "defenders", "disruption"), "7.1.5.1", "A disrupted defender is weaker."),
            (without(combat, "defenders", "urban_engineer"), "9.4.2.1", "Engineers double the defender."),
            (without(combat, "defenders", "terrain_modifier"), "7.1.2", "The terrain adds to the defence."),
            ({"night": False}, "14.4.2.2", "Night weakens every unit on both sides, except the guns."),
        ],
    )


def air_defense(random: Random, level: int, context: Context) -> Drill:
    batteries = tuple(
        Battery(a=random.randint(2, 5), gun=random.random() < 0.5, radar=True) for _ in range(level)
    )
    at_a_helicopter = level > 1 and random.random() < 0.5
    helicopters = (Defender(b=random.randint(3, 4), disruption=random.randint(0, 1)),) * at_a_helicopter
    aircraft = tuple(
        Aircraft(factor=random.randint(2, 5), half_flight=random.random() < 0.4)
        for _ in range(0 if at_a_helicopter else random.randint(1, 2))
    )
    night = level > 2 and random.random() < 0.5
    fire = AirDefense(
        side="pact", attackers=batteries, aircraft=aircraft, helicopters=helicopters, night=night
    )
    facts = [
        *(f"Radar air defence: A {each.a}, with {'guns' if each.gun else 'missiles'}." for each in batteries),
        *(_aircraft(each, "Aircraft: C") for each in aircraft),
        *(_defender(each, "A moving helicopter") for each in helicopters),
        "It is night." * night,
    ]
    guns = sum(each.gun for each in batteries)
    return number_drill(
        fire,
        context,
        "differential",
        facts,
        PROMPT,
        "7.2",
        [
            (without(fire, "attackers", "gun"), "11.1.3", "Guns have a bonus against a helicopter."),
            (
                printed.GUN_BONUS(context) * guns * bool(aircraft),
                "11.1.3",
                "The guns' bonus is only against helicopters.",
            ),
            (without(fire, "aircraft", "half_flight"), "7.1.5.2", HALVE),
            (without(fire, "helicopters", "disruption"), "7.1.5.1", "A disrupted helicopter is weaker."),
            ({"night": False}, "14.4.2.2", "Night weakens ground units and helicopters, but not aircraft."),
            (-2 * fire.ask(context).answer.differential, "7.2", "The air defence is the attacker here."),
        ],
    )


def air_combat(random: Random, level: int, context: Context) -> Drill:
    def is_half() -> bool:
        return level > 1 and random.random() < 0.4

    attackers = tuple(
        Fighter(factor=random.randint(2, 5), half_flight=is_half()) for _ in range(min(level, 2))
    )
    defenders = tuple(
        Quarry(factor=random.randint(2, 5), half_flight=is_half()) for _ in range(random.randint(1, 2))
    )
    missile = -random.randint(0, 3) if level > 2 else 0
    combat = AirCombat(
        attackers=attackers, defenders=defenders, rear=random.random() < 0.6, missile_modifier=missile
    )
    facts = [
        *(_aircraft(each, "Attacker: A") for each in attackers),
        *(_aircraft(each, "Defender on air control: A") for each in defenders),
        "The attack comes from directly behind." * combat.rear,
        f"It is a missile shot, which the diagram gives {signed(missile)}." * bool(missile),
    ]
    count = len(attackers)
    return number_drill(
        combat,
        context,
        "differential",
        facts,
        PROMPT,
        "7.4",
        [
            (
                printed.FROM_THE_REAR(context) * count * combat.rear * bool(missile),
                "11.4.1.2.2",
                "A missile shot has no rear bonus.",
            ),
            (-printed.ATTACKING(context) * count, "7.4.4", "Every attacker has a bonus just for attacking."),
            ({"rear": False}, "11.1.1", "Each attacker gains from being behind."),
            (-missile * (count - 1), "11.4.1.2.2", "Each attacker takes the missile's penalty."),
            (
                without(combat, "attackers", "half_flight") | without(combat, "defenders", "half_flight"),
                "7.1.5.2",
                HALVE,
            ),
        ],
    )
