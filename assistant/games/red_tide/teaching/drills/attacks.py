"""Drills on an attack: its odds, its final column and its result."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from assistant.core.drills import Drill, OneOf, Slip
from assistant.core.hexes import DIRECTIONS
from assistant.core.words import columns, listed
from assistant.games.red_tide.combat import odds
from assistant.games.red_tide.combat.attack import Attacker, Defender
from assistant.games.red_tide.combat.combat_results import LADDER, RESULTS, TABLE, attack_table, results_table
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.combat.shift_figures import shift_figures
from assistant.games.red_tide.map import terrain
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE, TEN_HIGH_DICE, Nation, nation_name
from assistant.games.red_tide.teaching.examples import is_south
from assistant.games.red_tide.variants import variant_of
from assistant.wargame.pact_and_nato import SIDES, Side

COLUMNS = OneOf(LADDER.columns)
_HALF_AGAIN = next(rung for rung in range(LADDER.top) if LADDER.ratio(rung) == Fraction(3, 2))
_COMPASS = dict(
    zip(DIRECTIONS, ("north", "north-east", "south-east", "south", "south-west", "north-west"), strict=True)
)


def _strengths(combat: Combat) -> Iterator[str]:
    yield (f"{SIDES.titles[combat.side]} attacks with {listed(unit.attack for unit in combat.attackers)}.")
    yield f"The defence is {listed(unit.defense for unit in combat.defenders)}."


def _unit(unit: Attacker | Defender) -> str:
    parts = [f"{nation_name(unit.nation)} {unit.attack if isinstance(unit, Attacker) else unit.defense}"]
    parts += [f"support shift {unit.support}"] if unit.support else []
    if isinstance(unit, Attacker):
        parts += ["mountain"] if unit.mountain else []
        parts += [f"from the {_COMPASS[unit.hexside]}"] if unit.hexside else []
        parts += [f"across a {terrain.across_name(unit.across)}"] if unit.across else []
    return ", ".join(parts)


def _situation(combat: Combat) -> Iterator[str]:
    for role, units, air, leaders in (
        ("Attacking", combat.attackers, combat.attacker_air, combat.attacker_leaders),
        ("Defending", combat.defenders, combat.defender_air, combat.defender_leaders),
    ):
        yield from (f"{role}: {_unit(unit)}." for unit in units)
        yield from (f"{role}: {nation_name(unit.nation)} air support, shift {unit.shift}." for unit in air)
        yield from (f"{role}: a leader, shift {shift}." for shift in leaders)
    yield f"The defenders' hex: {terrain.terrain_name(combat.terrain).lower()}."
    if combat.chemical:
        yield "The attacker uses chemicals."


def _odds_slips(combat: Combat, context: Context, shift: int) -> Iterator[Slip]:
    rule, base = (
        variant_of(context.board).cite("10.2"),
        odds.base_rung(combat.attack, combat.defense, context.options),
    )
    if combat.attack > combat.defense * LADDER.ratio(base) and base < LADDER.top:
        yield Slip(_column(base + 1 + shift), rule, "You rounded the odds up. They always round down.")
    if base == _HALF_AGAIN:
        text = f"You passed over the {LADDER.name(base)} column, which is for half as much again."
        yield Slip(_column(base - 1 + shift), rule, text)
    inverted = odds.base_rung(combat.defense, combat.attack, context.options)
    yield Slip(_column(inverted + shift), rule, "You divided the wrong way. The attack comes first.")


def _column(rung: int) -> str:
    return LADDER.name(LADDER.cap(rung))


def odds_drill(combat: Combat, context: Context) -> Drill:
    ruling = combat.ask(context)
    working = replace(ruling, steps=ruling.steps[:1], notes=(), headline=ruling.steps[0].text)
    return Drill(
        tuple(_strengths(combat)),
        "What are the odds, before any shift?",
        COLUMNS,
        ruling.answer.base_column or "",
        variant_of(context.board).cite("10.2"),
        combat,
        working,
        tuple(_odds_slips(combat, context, 0)),
    )


def _shift_slips(combat: Combat, context: Context) -> Iterator[Slip]:
    ruling, chart = combat.ask(context), terrain.terrain_chart(context)
    base, shift = odds.base_rung(combat.attack, combat.defense, context.options), ruling.answer.shift

    def off_by(columns: int, rule: str, text: str) -> Slip:
        return Slip(_column(base + shift + columns), rule, text)

    crossings = [unit.across for unit in combat.attackers]
    for across in dict.fromkeys(filter(None, crossings)) if None in crossings else ():
        text = "You counted a river that one attacker did not cross. It counts only if they all do."
        yield off_by(chart.shifts[across], "10.4e", text)
    if {"hills", "forest"} <= {*combat.terrain}:
        together = shift_figures(context).hills_and_forest
        apart = chart.shifts["hills"] + chart.shifts["forest"] - together
        text = f"You added hills and forest. Together they are only {columns(together)}."
        yield off_by(apart, "10.4e", text)
    if spare := sum(combat.attacker_leaders) - max(combat.attacker_leaders, default=0):
        yield off_by(spare, "10.4c", "You added the leaders. Only the best one counts.")
    uncapped = combat.ask(replace(context, options=context.options.but(uncapped_odds=True))).answer.column
    yield Slip(uncapped or "", "10.5", "You shifted from beyond the table. The odds stop at its end first.")
    for step in ruling.steps:
        if step.value:
            yield off_by(-int(step.value), step.rule, f"You may have left this out. {step.text}.")
    yield from _odds_slips(combat, context, shift)
    yield off_by(
        -2 * shift, "10.4", "You shifted the wrong way. Left helps the defender, and right the attacker."
    )
    if min(base, base + shift) <= _HALF_AGAIN <= max(base, base + shift) and base != _HALF_AGAIN:
        text = f"You skipped the {LADDER.name(_HALF_AGAIN)} column as you counted along."
        yield off_by(1 if shift > 0 else -1, "10.4", text)


def column_drill(combat: Combat, context: Context) -> Drill:
    ruling, slips = combat.ask(context), tuple(_shift_slips(combat, context))
    prompt = "Which column is it rolled on?"
    return Drill(
        tuple(_situation(combat)), prompt, COLUMNS, ruling.answer.column or "", "10.4", combat, ruling, slips
    )


def result_drill(combat: Combat, context: Context) -> Drill:
    ruling, variant = combat.ask(context), variant_of(context.board)
    table, rung = attack_table(context, combat.side), LADDER.columns.index(ruling.answer.column or "")
    used = {result for row in results_table(context).rows.values() for result in row}

    def slips(roll: int) -> Iterator[Slip]:
        if table.dice is DICE["pact"] and roll == table.dice.faces[0]:
            text = "You read the zero as ten. In combat it is zero, the worst roll."
            ten = TABLE.row_for(TEN_HIGH_DICE["pact"].faces[-1] + table.modifier)
            yield Slip(results_table(context).result(rung, ten), "10.6", text)
        for slip in _odds_slips(combat, context, ruling.answer.shift):
            yield slip._replace(answer=table.by_face.result(LADDER.columns.index(slip.answer), roll))

    return Drill(
        (*_strengths(combat), f"There is no shift, and the roll is {combat.roll}."),
        "What is the result?",
        OneOf(tuple(result for result in RESULTS if result in used)),
        ruling.answer.result or "",
        variant.cite("10.3"),
        combat,
        replace(ruling, steps=tuple(step for step in ruling.steps if step not in ruling.answer.instructions)),
        tuple(slips(combat.roll or 0)),
    )


def _nations(side: Side, context: Context) -> tuple[Nation, Nation]:
    if side == "pact":
        return "soviet", "hungarian" if is_south(context) else "east_german"
    return ("italian", "us") if is_south(context) else ("us", "west_german")


def _forces(
    random: Random, context: Context, attackers: int, defenders: int, defense: range
) -> dict[str, Any]:
    side = random.choice(list(SIDES))
    ours, theirs = _nations(side, context)[0], _nations(SIDES.enemy[side], context)[0]
    return {
        "side": side,
        "attackers": [{"attack": random.randint(4, 13), "nation": ours} for _ in range(attackers)],
        "defenders": [{"defense": random.choice(defense), "nation": theirs} for _ in range(defenders)],
    }


def make_odds(random: Random, level: int, context: Context) -> Drill:
    if level == 1:
        return odds_drill(
            Combat.parse(_forces(random, context, random.randint(1, 2), 1, range(2, 6))), context
        )
    given = _forces(random, context, random.randint(1, 4), random.randint(2, 3), range(2, 10))
    if level == 2:
        return odds_drill(Combat.parse(given), context)
    dice = attack_table(context, given["side"]).dice
    roll = dice.faces[0] if given["side"] == "pact" and random.random() < 0.4 else dice.roll(random)
    return result_drill(Combat.parse(given | {"roll": roll}), context)


def make_shifts(random: Random, level: int, context: Context) -> Drill:
    given = _forces(random, context, 2 if level < 3 else random.randint(2, 3), 1, range(2, 7))
    attackers, side = given["attackers"], given["side"]
    grounds = [["forest"], ["hills"], ["city"], *([["peak"]] if is_south(context) else [])]
    given["terrain"] = random.choice(grounds + [[], ["hills", "forest"], ["forest", "city"]] * (level > 1))
    if level > 1 or random.random() < 0.5:
        river = random.choice(terrain.RIVERS)
        for unit in attackers[: random.randint(1, len(attackers))]:
            unit["across"] = river

    def air(field: str, side: Side) -> None:
        given[field] = [
            {"shift": random.randint(1, 3), "nation": random.choice(_nations(side, context)[: level - 1])}
        ]

    def spread() -> None:
        for unit, hexside in zip(attackers, random.sample(DIRECTIONS, len(attackers)), strict=True):
            unit["from"] = hexside

    shifts = variant_of(context.board).leader_shifts
    twists = [
        lambda: attackers[-1].update(support=1, attack=random.randint(1, 3)),
        lambda: air("attacker_air", side),
        lambda: air("defender_air", SIDES.enemy[side]),
        lambda: given.update(chemical=True),
        spread,
    ]
    if level > 2:
        twists += [
            lambda: attackers[0].update(nation=_nations(side, context)[1]),
            lambda: given["defenders"][0].update(nation=_nations(SIDES.enemy[side], context)[1]),
            lambda: given.update(attacker_leaders=random.choices(shifts[:2], k=2)),
        ]
    for twist in random.sample(twists, (0, 1, 3)[level - 1]):
        twist()
    if level > 1 and "peak" in given["terrain"]:
        attackers[0]["mountain"] = random.random() < 0.5
    return column_drill(Combat.parse(given), context)
