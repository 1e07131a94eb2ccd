"""The column of an attack and its chances, with no steps. Both are cached, for a search to call often."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor, prod
from types import MappingProxyType
from typing import NamedTuple

from assistant.core.dice import Dice
from assistant.core.errors import BadInput
from assistant.core.words import listed
from assistant.games.added.figures import Effect
from assistant.games.added.rules import Combat, Modifiers, Rules
from assistant.games.added.tables import RollTable, least_of
from assistant.wargame.counters.pieces import MOST_STRENGTH
from assistant.wargame.results_table import WHOLE_ODDS

_HALF = Fraction(1, 2)


class Situation(NamedTuple):
    """All that bears on an attack but its strengths. Each name must be one that the rules have."""

    terrain: tuple[str, ...] = ()
    conditions: tuple[tuple[str, int], ...] = ()  # each with how many of it there are
    shift: int = 0  # given by the players
    modifier: int = 0  # given by the players, for the roll


class Odds(NamedTuple):
    """Where an attack falls on the table. A column is given by its position, counted from 0."""

    attack: Fraction
    defense: Fraction
    figure: Fraction | None  # the ratio, as rounded, or the difference; None for odds against no defence
    line: str | None  # the terrain whose own line of headings was read
    base: int
    short: int  # the columns by which it falls short of the table, if the shifts must first make them up
    shift: int  # as held to `max_shift`
    column: int
    modifier: int  # to the roll
    allowed: bool


def applying(rules: Rules, situation: Situation) -> list[tuple[str, Modifiers, int]]:
    """Returns each terrain and condition that applies, by name, with the number of times that it counts."""
    found: list[tuple[str, Modifiers, int]] = [
        (name, rules.terrain[name], 1) for name in dict.fromkeys(situation.terrain)
    ]
    for name, count in situation.conditions:
        condition = rules.conditions[name]
        found.append((name, condition, count if condition.most is None else min(count, condition.most)))
    return [each for each in found if each[2]]


@lru_cache(maxsize=1 << 14)
def odds_of(rules: Rules, attack: int, defense: int, situation: Situation = Situation()) -> Odds:  # noqa: B008
    """Returns the column for the two sides' total strengths."""
    combat, applied = rules.combat, applying(rules, situation)
    attacking = _modified(attack, [(each.attack, count) for _, each, count in applied if each.attack])
    defending = _modified(defense, [(each.defense, count) for _, each, count in applied if each.defense])
    figure = _figure(combat, attacking, defending)

    lines: dict[str | None, tuple[str, ...]] = {
        name: headings for name in situation.terrain if (headings := rules.terrain[name].columns)
    }
    bases = {
        name: _base(headings, combat.method, figure) if attacking else 0
        for name, headings in (lines or {None: combat.table.columns}).items()
    }
    line = min(bases, key=bases.__getitem__)  # the best for the defender

    shift = situation.shift + sum(each.shift * count for _, each, count in applied)
    if combat.max_shift is not None:
        shift = max(-combat.max_shift, min(combat.max_shift, shift))
    short, allowed = _judged(combat, figure, bases[line], shift)
    column = max(0, min(len(combat.table.columns) - 1, bases[line] - short + shift))
    modifier = situation.modifier + sum(each.roll * count for _, each, count in applied)
    return Odds(attacking, defending, figure, line, bases[line], short, shift, column, modifier, allowed)


def margins(rules: Rules, attack: int, defense: int, situation: Situation) -> tuple[int | None, int]:
    """Returns the attack points that would gain a column, or None if none would, and those that are wasted.

    For a forbidden attack, the first is the points that would allow it.
    """

    def rank(points: int) -> int:
        odds = odds_of(rules, points, defense, situation)
        return odds.column if odds.allowed else -1

    totals = range(attack + MOST_STRENGTH)
    least, better = (search(totals, rank(attack), key=rank) for search in (bisect_left, bisect_right))
    return better - attack if better in totals else None, attack - least


def dice_for(rules: Rules, side: str | None) -> Dice:
    """Returns the dice that a side attacks with. Raises `BadInput` if they differ and no side is given."""
    if not (dice := rules.combat.dice_of(side)):
        sides = listed(map(repr, rules.sides), "or")
        raise BadInput("side", f"the two sides roll different dice, so give the attacker: {sides}")
    return dice


def chances_of(rules: Rules, side: str | None, odds: Odds) -> Mapping[str, Fraction]:
    """Returns the chance of each result code. A forbidden attack has none."""
    dice = dice_for(rules, side)
    return chances_on(rules.combat.table, dice, odds.column, odds.modifier) if odds.allowed else {}


def results_on(table: RollTable, dice: Dice, column: int, modifier: int) -> dict[int, str]:
    """Returns the result of each total that the dice can show, before the modifier is added to it."""
    return {face: table.rows[table.row_for(face + modifier)][column] for face in dice.faces}


@lru_cache(maxsize=1 << 12)
def chances_on(table: RollTable, dice: Dice, column: int, modifier: int) -> Mapping[str, Fraction]:
    """Returns the chance of each result in one column of any table."""
    return MappingProxyType(dice.chances(results_on(table, dice, column, modifier).__getitem__))


def _modified(total: int, effects: list[tuple[Effect, int]]) -> Fraction:
    """Applies every multiplier and then every addition, once for each time it counts, and stops at 0."""
    multiplied = total * prod(effect.times**count for effect, count in effects)
    return Fraction(max(0, multiplied + sum(effect.plus * count for effect, count in effects)))


def _figure(combat: Combat, attack: Fraction, defense: Fraction) -> Fraction | None:
    if combat.method == "differential":
        return attack - defense
    if not (attack and defense):
        return None if attack else Fraction(0)
    if combat.rounding == "defender":
        return attack / defense
    if attack >= defense:
        return Fraction(floor(attack / defense + _HALF))
    return Fraction(1, floor(defense / attack + _HALF))


@lru_cache(maxsize=256)
def _line(headings: tuple[str, ...], method: str) -> tuple[tuple[int, ...], tuple[Fraction, ...]]:
    """Returns the columns that have a heading in a line, and the least figure of each."""
    at = tuple(column for column, heading in enumerate(headings) if heading)
    return at, tuple(least_of(headings[column], method) for column in at)


def _base(headings: tuple[str, ...], method: str, figure: Fraction | None) -> int:
    at, least = _line(headings, method)
    return at[-1 if figure is None else max(0, bisect_right(least, figure) - 1)]


def _judged(combat: Combat, figure: Fraction | None, base: int, shift: int) -> tuple[int, bool]:
    """Returns the columns by which an attack falls short of the table, and whether it is allowed.

    Falling short counts only where `lowest` is judged after the shifts. Below the table, each whole odds
    or each point of difference is then one column.
    """
    if combat.lowest is None:
        return 0, True
    lowest = least_of(combat.lowest, combat.method)
    if not combat.lowest_after_shifts:
        return 0, figure is None or figure >= lowest
    if combat.method == "odds" and figure == 0:
        return 0, False
    least = _line(combat.table.columns, combat.method)[1]

    def short_by(reached: Fraction) -> int:
        if reached >= least[0]:
            return 0
        if combat.method == "differential":
            return ceil(least[0] - reached)
        first = -WHOLE_ODDS.rung_at(1 / least[0])  # the whole odds at or above the first column
        return first - WHOLE_ODDS.rung_at(reached)

    short = 0 if figure is None else short_by(figure)
    needed = -short_by(lowest) or bisect_left(least, lowest)
    return short, base - short + shift >= needed
