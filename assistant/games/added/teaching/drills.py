"""Drills on an added game's columns, results and movement.

Each slip is the answer to the same question with one fact wrong, so the rules themselves work it out.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

from assistant.core.drills import Amount, Drill, OneOf, Slip
from assistant.core.errors import BadInput
from assistant.core.ruling import Question
from assistant.core.words import capital, listed
from assistant.games.added.combat.odds import dice_for
from assistant.games.added.combat.question import Combat
from assistant.games.added.movement.costs import class_or_first
from assistant.games.added.movement.paths import Move
from assistant.games.added.rules import Rules
from assistant.games.added.state import AddedContext
from assistant.games.added.teaching import examples, figures
from assistant.games.added.teaching.figures import shown
from assistant.games.added.teaching.reference import COMBAT, CONDITIONS, MOVEMENT, TERRAIN, ZONES
from assistant.wargame.teaching import DrillKind

_TRIES = 50
_Wrong = tuple[Question, str, str]  # a question with one fact wrong, the rule, and what was missed


def kinds(rules: Rules) -> dict[str, DrillKind]:
    """Returns the kinds of drill that the file is enough for."""
    terrain = [each.rule or TERRAIN for each in rules.terrain.values()]
    conditions = [each.rule or CONDITIONS for each in rules.conditions.values()]
    for_combat = tuple(dict.fromkeys([rules.combat.rule or COMBAT, *terrain, *conditions]))
    found = {
        "column": DrillKind("The column", for_combat, column),
        "result": DrillKind("The result", for_combat, result),
    }
    if any(each.cost for each in rules.terrain.values()):
        zones = [rules.zones.rule or ZONES] * (rules.zones.kind != "none")
        for_moves = tuple(dict.fromkeys([rules.movement.rule or MOVEMENT, *terrain, *zones]))
        found["movement"] = DrillKind("Movement", for_moves, movement)
    return found


def _slips(wrong: Iterable[_Wrong], field: str, right: object, context: AddedContext) -> Iterator[Slip]:
    for question, rule, text in wrong:
        with suppress(BadInput):  # one that the rules refuse gives no answer to explain
            answer: Any = getattr(question.ask(context).answer, field)
            if answer not in (right, None):
                yield Slip(str(answer), rule, text)


def _attack(random: Random, level: int, context: AddedContext) -> Combat:
    rules = context.options.rules
    for _ in range(_TRIES):
        if (attack := examples.random_attack(rules, random, level)).ask(context).answer.allowed:
            return attack
    return examples.attack_at(rules, -1)


def _facts(attack: Combat) -> tuple[str, ...]:
    counts = (shown(name) + f" ({count})" * (count > 1) for name, count in attack.conditions.items())
    facts = (
        attack.side and f"{capital(attack.side)} attacks.",
        f"Attack strength: {listed(attack.attackers)}.",
        f"Defence strength: {listed(attack.defenders)}.",
        attack.terrain and f"Terrain: {listed(map(shown, attack.terrain))}.",
        attack.conditions and f"Conditions: {listed(counts)}.",
    )
    return tuple(str(fact) for fact in facts if fact)


def _wrong_attacks(attack: Combat, rules: Rules) -> Iterator[_Wrong]:
    for name in attack.terrain:
        terrain, others = rules.terrain[name], tuple(each for each in attack.terrain if each != name)
        text = f"That leaves out {shown(name)}: {figures.in_combat(terrain)}."
        yield attack.but(terrain=others), terrain.rule or TERRAIN, text
    for name, count in attack.conditions.items():
        rule, effect = rules.conditions[name].rule or CONDITIONS, figures.in_combat(rules.conditions[name])
        without, once = (attack.but(conditions=attack.conditions | {name: each}) for each in (0, 1))
        yield without, rule, f"That leaves out {shown(name)}: {effect}."
        yield once, rule, f"That counts {shown(name)} once, but there are {count}."
    rule = rules.combat.rule or COMBAT
    for side in ("attackers", "defenders"):
        if rest := getattr(attack, side)[:-1]:
            yield attack.but(**{side: rest}), rule, f"That leaves out one of the {side}. All of them count."
    for way, shift in (("right", 1), ("left", -1)):
        text = f"That is one column too far to the {way}. {figures.rounding(rules)}"
        yield attack.but(shift=shift), rule, text


def column(random: Random, level: int, context: AddedContext) -> Drill:
    rules, attack = context.options.rules, _attack(random, level, context)
    ruling = attack.ask(context)
    answer = ruling.answer.column
    slips = _slips(_wrong_attacks(attack, rules), "column", answer, context)
    form, rule = OneOf(rules.combat.table.columns), rules.combat.rule or COMBAT
    return Drill(
        _facts(attack), "Which column is it rolled on?", form, answer, rule, attack, ruling, (*slips,)
    )


def result(random: Random, level: int, context: AddedContext) -> Drill:
    rules, attack = context.options.rules, _attack(random, level, context)
    attack = attack.but(roll=dice_for(rules, attack.side).roll(random))
    ruling = attack.ask(context)
    answer = str(ruling.answer.result)
    slips = _slips(_wrong_attacks(attack, rules), "result", answer, context)
    form, rule = OneOf(rules.combat.table.results), rules.combat.rule or COMBAT
    facts = (*_facts(attack), f"The dice show {attack.roll}.")
    return Drill(facts, "What is the result?", form, answer, rule, attack, ruling, (*slips,))


def _wrong_moves(move: Move, rules: Rules) -> Iterator[_Wrong]:
    if move.zones:
        yield (
            move.but(zones=()),
            rules.zones.rule or ZONES,
            f"That leaves out the zone. {figures.zones(rules)}",
        )
    for name in dict.fromkeys(name for hex in move.path for name in hex):
        path = tuple(tuple(each for each in hex if each != name) for hex in move.path)
        yield move.but(path=path), rules.terrain[name].rule or TERRAIN, f"That leaves out {shown(name)}."
    rule = rules.movement.rule or MOVEMENT
    for other in rules.movement.classes:
        yield move.but(movement_class=other), rule, f"That uses the costs for {shown(other)}."
    yield move.but(allowance=move.allowance + 1), rule, f"That spends more than its {move.allowance} points."


def movement(random: Random, level: int, context: AddedContext) -> Drill:
    rules = context.options.rules
    kind = random.choice(rules.movement.classes) if rules.movement.classes else None
    path = examples.random_path(rules, random, class_or_first(rules, kind), 3 + level)
    zones = [random.randint(2, len(path))] if level > 2 and rules.zones.kind != "none" else []
    move = Move.parse({"allowance": 999, "path": path, "class": kind, "zones": zones})
    move = move.but(allowance=random.randint(2, max(3, int(move.ask(context).answer.spent) + 1)))
    ruling = move.ask(context)
    entered = ruling.answer.hexes_entered
    facts = [
        f"A unit has a movement allowance of {move.allowance}" + f", and moves as {kind}" * bool(kind) + "."
    ]
    for at, names in enumerate(path, 1):
        what = listed(map(shown, names)) or "no terrain"
        facts.append(f"Hex {at}: {what}{', in an enemy zone of control' * (at in zones)}.")
    slips = _slips(_wrong_moves(move, rules), "hexes_entered", entered, context)
    form, rule = Amount(0, len(path)), rules.movement.rule or MOVEMENT
    return Drill(
        (*facts,), "How many of these hexes can it enter?", form, str(entered), rule, move, ruling, (*slips,)
    )
