"""Drills on strikes, air superiority and drops."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from assistant.core.drills import Drill, OneOf, Slip
from assistant.core.ruling import Step
from assistant.core.words import capital, counted, listed, signed
from assistant.games.red_tide.air.air_combat import AirCombat
from assistant.games.red_tide.air.airborne import Drop
from assistant.games.red_tide.air.missions import in_rounds
from assistant.games.red_tide.air.strikes import TARGET_NAMES, Pass, Strike, Target, strike_result
from assistant.games.red_tide.air.superiority import LOSSES
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE, TEN_HIGH_DICE
from assistant.games.red_tide.teaching.examples import is_south
from assistant.wargame.pact_and_nato import SIDES, Side

ZERO, TEN = DICE["pact"].faces[0], TEN_HIGH_DICE["pact"].faces[-1]
ZERO_IS_ZERO = "You read the zero as ten. Here it is zero."
ZERO_IS_TEN = "You read the zero as zero. Here it is ten."


def roll_for(side: Side, random: Random) -> int:
    """Returns a random roll of the side's dice, with the Pact's zero made more common than it is."""
    return ZERO if side == "pact" and random.random() < 0.25 else DICE[side].roll(random)


def _make_strike(random: Random, context: Context) -> Drill:
    targets: list[Target] = ["airbase", "bridge", "munitions"]
    side, target = random.choice(list(SIDES)), random.choice(targets)
    roll = roll_for(side, random)
    strike = Strike(side=side, target=target, passes=1, rolls=(roll,))

    def result(side: Side, target: Target, roll: int) -> str:
        return str(strike_result(context, side, target, roll, False))

    slips = [Slip(result(side, target, TEN), "14.5", ZERO_IS_ZERO)] if roll == ZERO else []
    if roll in DICE[SIDES.enemy[side]].faces:
        slips.append(
            Slip(result(SIDES.enemy[side], target, roll), "14.5", "You read the other side's rolls.")
        )
    slips += (
        Slip(result(side, each, roll), "14.5", f"That is the result against {TARGET_NAMES[each]}.")
        for each in targets
    )
    return Drill(
        (f"{SIDES.titles[side]} strikes at {TARGET_NAMES[target]} in an enemy hex, and rolls {roll}.",),
        "What happens?",
        OneOf(tuple(str(Pass(hit, sam)) for hit in (True, False) for sam in (False, True))),
        result(side, target, roll),
        "14.5",
        strike,
        strike.ask(context),
        tuple(slips),
    )


def _make_fight(random: Random, level: int, context: Context) -> Drill:
    rounds = in_rounds(context)
    units = 2 if rounds and level > 2 else 1
    fight = AirCombat(
        nato_modifiers=tuple(random.randint(0, 3) for _ in range(units)),
        pact_modifiers=tuple(random.randint(0, 2) for _ in range(units)),
        closer_base=random.choice([None, *SIDES.enemy]),
        nato_roll=(nato := roll_for("nato", random)),
        pact_roll=(pact := roll_for("pact", random)),
    )

    def name(winner: Side | None, multiple: int) -> str:
        return SIDES.titles[winner] + ("" if rounds else f" ×{multiple}") if winner else "A tie"

    def result(question: AirCombat, pact_roll: int = pact or TEN) -> str:
        return name(*question.clash(context).result(nato, pact_roll))

    def facts() -> Iterator[str]:
        for side, modifiers, roll in (
            ("NATO", fight.nato_modifiers, nato),
            ("The Pact", fight.pact_modifiers, pact),
        ):
            wing = counted(units, "fixed-wing unit")
            yield (
                f"{side} has {wing}, with an air modifier of {listed(map(signed, modifiers))}, and rolls "
                f"{roll}."
            )
        yield capital(
            f"{SIDES.names[fight.closer_base] if fight.closer_base else 'neither'} has the closer base."
        )

    slips = [Slip(result(fight, ZERO), "14.4", ZERO_IS_TEN)] if pact == ZERO else []
    plain = fight.but(nato_modifiers=(0,) * units, pact_modifiers=(0,) * units)
    slips += [
        Slip(result(fight.but(closer_base=None)), "14.4", "You left out the bonus for the closer base."),
        Slip(result(plain), "14.4", "You left out the air modifiers."),
    ]
    ruling, answer = fight.ask(context), result(fight)
    return Drill(
        tuple(facts()),
        "Who wins this round?" if rounds else "Who wins, and by what multiple?",
        OneOf(tuple(dict.fromkeys([*(name(side, by) for side in SIDES for by in LOSSES), name(None, 0)]))),
        answer,
        "14.4",
        fight,
        replace(ruling, steps=(*ruling.steps, Step("14.4", f"The outcome: {answer}")), notes=()),
        tuple(slips),
    )


def _make_drop(random: Random, context: Context) -> Drill:
    side, between = random.choice(list(SIDES)), random.randint(1, 5)
    roll = roll_for(side, random)
    drop = Drop(side=side, hexes_between=between, roll=roll)
    counts = roll or TEN
    slips = [Slip(capital(drop.landing(context, ZERO)), "7.1", ZERO_IS_TEN)] if roll == ZERO else []
    slips += [
        Slip(
            capital(drop.landing(context, counts + 1)),
            "7.1",
            "Add only the hexes between, counting neither end.",
        ),
        Slip(capital(drop.landing(context, counts - between)), "7.1", "You did not add the hexes between."),
    ]
    facts = (
        f"{SIDES.titles[side]} drops an airborne unit, and rolls {roll}.",
        f"The nearest enemy air unit is based {between + 1} hexes away.",
    )
    form, answer = OneOf(("Eliminated", "Degraded", "Landed")), capital(drop.landing(context, counts))
    return Drill(facts, "How does it land?", form, answer, "7.1", drop, drop.ask(context), tuple(slips))


def make_air(random: Random, level: int, context: Context) -> Drill:
    if level == 1:
        return _make_strike(random, context)
    if level > 2 and not is_south(context) and random.random() < 0.6:
        return _make_drop(random, context)
    return _make_fight(random, level, context)
