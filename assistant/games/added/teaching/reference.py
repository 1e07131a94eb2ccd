"""The reference of an added game: an entry for each part of its rules file, with a worked example.

An entry has the file's rule number, or if the file gives none, its title in place of one.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random

from assistant.core.reference import Reference, RuleEntry, in_order
from assistant.core.words import capital, counted, listed, number
from assistant.games.added.combat.die_tables import Table
from assistant.games.added.combat.odds import dice_for
from assistant.games.added.combat.question import Combat
from assistant.games.added.movement.costs import class_or_first
from assistant.games.added.movement.distance import Distance
from assistant.games.added.movement.paths import Move
from assistant.games.added.movement.stacking import Stacking
from assistant.games.added.rules import Cited, Rules
from assistant.games.added.state import AddedContext, steps_of
from assistant.games.added.teaching import examples, figures
from assistant.games.added.teaching.figures import sentences, shown
from assistant.games.added.victory import level_at

COMBAT, TERRAIN, CONDITIONS, MOVEMENT, ZONES = (
    "Combat",
    "Terrain",
    "Conditions",
    "Movement",
    "Zones of control",
)
_MOST_NAMED = 3  # in a title


def reference(context: AddedContext) -> Reference:
    rules = context.options.rules
    entries = [
        replace(entry, rule=entry.rule or entry.title, context=context)
        for part in (_turn, _map, _movement, _terrain, _combat, _conditions, _tables, _victory)
        for entry in part(rules, context)
    ]
    numbered = in_order(entry for entry in entries if entry.rule != entry.title)
    return Reference((*numbered, *(entry for entry in entries if entry.rule == entry.title)))


def _by_rule(title: str, parts: Mapping[str, Cited]) -> Iterator[tuple[str, str, list[str]]]:
    """Yields each rule number that these parts give, with a title and the names of those that give it."""
    groups: dict[str, list[str]] = {}
    for name, part in parts.items():
        groups.setdefault(part.rule, []).append(name)
    for rule, names in groups.items():
        is_named = rule and not names[_MOST_NAMED:]
        yield rule, f"{title}: {listed(map(shown, names))}" if is_named else title, names


def _cited(parts: Iterable[Cited]) -> tuple[str, ...]:
    return tuple(part.rule for part in parts if part.rule)


def _against(attack: Combat) -> str:
    by = f" by {capital(attack.side)}" if attack.side else ""
    return f"An attack of {attack.attackers[0]}{by} against a defence of {attack.defenders[0]}"


def _usual_attack(rules: Rules, **facts: object) -> Combat:
    """Returns an attack a little to the right of the table's middle."""
    return examples.attack_at(rules, 2 * len(rules.combat.table.columns) // 3, 4, **facts)


def _combat(rules: Rules, context: AddedContext) -> Iterator[RuleEntry]:
    table, attack = rules.combat.table, _usual_attack(rules)
    faces = dice_for(rules, attack.side).faces
    attack = attack.but(roll=faces[len(faces) // 2])
    text = f"{figures.method(rules)} A total past the first or the last row reads that row."
    example = f"{_against(attack)} rolls {attack.roll}."
    yield RuleEntry(
        rules.combat.rule, COMBAT, text, example, attack, figures.roll_table(table, lines=rules.terrain)
    )
    attacks = [examples.attack_at(rules, column) for column in range(len(table.columns))]
    giving = {
        code: each.but(roll=roll)
        for each in attacks
        for roll, code in each.ask(context).answer.results.items()
    }
    for rule, title, codes in _by_rule("Results", rules.results):
        asked = next((giving[code] for code in codes if code in giving), None)
        example = f"{_against(asked)} rolls {asked.roll}." if asked else ""
        text = "What each result of an attack does."
        yield RuleEntry(rule, title, text, example, asked, figures.results(rules, codes))


def _terrain(rules: Rules, context: AddedContext) -> Iterator[RuleEntry]:
    for rule, title, names in _by_rule(TERRAIN, rules.terrain):
        text = "What it costs to enter or to cross, and what it does to an attack."
        asked: Combat | Move
        if fought := next((name for name in names if rules.terrain[name].affects_combat), None):
            asked = _usual_attack(rules, terrain=[fought])
            example = f"{_against(asked)}, with {shown(fought)}."
        else:
            asked = Move(allowance=4, path=((names[-1],),) * 2)
            example = f"A unit with an allowance of 4 tries two hexes of {shown(names[-1])}."
        yield RuleEntry(rule, title, text, example, asked, figures.terrain(rules, names))


def _conditions(rules: Rules, context: AddedContext) -> Iterator[RuleEntry]:
    for rule, title, names in _by_rule(CONDITIONS, rules.conditions):
        asked = _usual_attack(rules, conditions={names[0]: 1})
        text = "A condition changes an attack once for each one of it that applies."
        example = f"{_against(asked)}, with {shown(names[0])}."
        yield RuleEntry(rule, title, text, example, asked, figures.conditions(rules, names))


def _tables(rules: Rules, context: AddedContext) -> Iterator[RuleEntry]:
    for name, each in rules.tables.items():
        roll, column = each.dice.faces[-1], each.table.columns[0]
        asked = Table.parse({"table": name, "column": column, "roll": roll})
        text, example = figures.about_table(each), f"The dice show {roll}."
        yield RuleEntry(each.rule, capital(shown(name)), text, example, asked, figures.roll_table(each.table))


def _movement(rules: Rules, context: AddedContext) -> Iterator[RuleEntry]:
    path = examples.random_path(rules, Random(0), class_or_first(rules, None), 3)
    asked = Move.parse({"allowance": 4, "path": path})
    hexes = "; ".join(listed(map(shown, hex)) or "no terrain" for hex in path)
    classes = listed(map(shown, rules.movement.classes), "or")
    text = sentences(figures.movement(rules), classes and f"A unit moves as {classes}.")
    example = f"A unit with an allowance of 4 tries three hexes: {hexes}."
    yield RuleEntry(rules.movement.rule, MOVEMENT, text, example, asked)
    if rules.zones.kind != "none" or rules.zones.rule:
        entry = RuleEntry(rules.zones.rule, ZONES, figures.zones(rules), "")
        example = "A unit with an allowance of 6 tries three hexes, and the second is in an enemy zone."
        asked = Move(allowance=6, path=((), (), ()), zones=(2,))
        yield entry if rules.zones.kind == "none" else replace(entry, example=example, question=asked)
    if (limit := rules.stacking.limit) is not None or rules.stacking.rule:
        count = min(limit or 2, 99) + 1
        text, example = (
            figures.stacking(rules) or "There is no limit.",
            f"{count} units of one step share a hex.",
        )
        yield RuleEntry(rules.stacking.rule, "Stacking", text, example, Stacking(steps=(1,) * count))


def _map(rules: Rules, context: AddedContext) -> Iterator[RuleEntry]:
    if rules.map:
        hexes = context.board.grid.hexes
        text = f"The map has {counted(len(hexes), 'hex', 'hexes')}, from {hexes[0]} to {hexes[-1]}."
        asked = Distance.parse({"from": hexes[0], "to": hexes[-1]})
        yield RuleEntry(rules.map.rule, "The map", text, "Count from the first to the last.", asked)
    if rules.units or rules.counters.rule:
        shows = listed(rules.counters.faces.replace("defense", "defence").split("-"))
        text = f"A counter shows its {shows}. One that has a back is flipped when it loses a step."
        example = ""
        for unit in rules.units[:1]:
            attack, defense, moves = unit.front.attack, unit.front.defense, unit.front.movement
            example = f"{unit.name} attacks with {attack}, defends with {defense} and moves {moves}."
        yield RuleEntry(rules.counters.rule, "Counters", text, example)


def _turn(rules: Rules, context: AddedContext) -> Iterator[RuleEntry]:
    steps = steps_of(rules)
    usual = "" if rules.turn.steps else "The rules file gives no steps, so each side moves and then attacks."
    text = sentences(f"A turn has {counted(len(steps), 'step')}.", usual, figures.length(rules))
    yield RuleEntry(
        rules.turn.rule, "Sequence of play", text, "", None, figures.sequence(rules), covers=_cited(steps)
    )


def _victory(rules: Rules, context: AddedContext) -> Iterator[RuleEntry]:
    victory, points, side = rules.victory, figures.points(rules), capital(rules.scoring_side)
    if not (points.rows or victory.levels or victory.rule):
        return
    text = sentences(f"The score is {side}'s points.", figures.levels(rules))
    score = max((each.least - 1 for each in victory.levels if each.least is not None), default=0)
    level = level_at(rules, score)
    example = f"{side} ends with a score of {number(score)}: {level.title}." if level else ""
    shown_points = points if points.rows else None
    yield RuleEntry(victory.rule, "Victory", text, example, None, shown_points, covers=_cited(victory.places))
