"""The printable aid, with a section for each part that the rules file has."""

from collections.abc import Iterator

from assistant.core.reference import Figures, Section
from assistant.core.words import capital
from assistant.games.added.rules import Rules, Terrain
from assistant.games.added.state import AddedContext
from assistant.games.added.tables import RollTable
from assistant.games.added.teaching import figures

COLUMNS_ACROSS = 9  # how many of a table's columns fit one column of the page


def aid(context: AddedContext) -> list[Section]:
    return [section for section in _sections(context.options.rules) if section.figures.rows]


def _sections(rules: Rules) -> Iterator[Section]:
    combat, victory = rules.combat, rules.victory
    yield from _table("Combat results", combat.rule, combat.table, figures.method(rules), rules.terrain)
    yield Section("What the results mean", "", figures.results(rules, rules.results))
    yield Section("Terrain", "", figures.terrain(rules, rules.terrain), figures.movement(rules))
    yield Section("Conditions", "", figures.conditions(rules, rules.conditions))
    limits = {
        "Zones of control": figures.zones(rules) if rules.zones.kind != "none" else "",
        "Stacking": figures.stacking(rules),
    }
    rows = (row for row in limits.items() if row[1])
    yield Section("Limits on movement", rules.movement.rule, Figures.of(("Limit", "Effect"), rows))
    for name, each in rules.tables.items():
        yield from _table(capital(figures.shown(name)), each.rule, each.table, figures.about_table(each), {})
    if rules.turn.steps or rules.turn.turns:
        yield Section("Sequence of play", rules.turn.rule, figures.sequence(rules), figures.length(rules))
    scoring = figures.points(rules)
    if victory.levels and not scoring.rows:
        scoring = Figures.of(scoring.headings, [("Whatever the players enter", "any")])
    yield Section("Victory", victory.rule, scoring, figures.levels(rules))


def _table(
    title: str, rule: str, table: RollTable, remark: str, lines: dict[str, Terrain]
) -> Iterator[Section]:
    """Yields a table in as few equal parts as fit the page, with the remark under the last."""
    count = len(table.columns)
    width = -(-count // -(-count // COLUMNS_ACROSS))
    for at in range(0, count, width):
        part = figures.roll_table(table, slice(at, at + width), lines)
        yield Section(title + ", continued" * bool(at), rule, part, remark * (at + width >= count))
