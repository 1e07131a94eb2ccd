"""The steps that explain how an attack came to its column, and how a roll is read."""

from collections.abc import Sequence
from fractions import Fraction

from assistant.core.ruling import Working
from assistant.core.words import capital, columns, counted, mixed, number, signed
from assistant.games.added.combat.odds import Odds, Situation, applying
from assistant.games.added.rules import Modifiers, Rules
from assistant.games.added.tables import RollTable, has_no_floor, least_of
from assistant.wargame.results_table import Ladder

Applied = Sequence[tuple[str, Modifiers, int]]


def explain(
    rules: Rules, attackers: Sequence[int], defenders: Sequence[int], situation: Situation, odds: Odds
) -> Working:
    """Returns the working of an attack, up to the roll. Only the shifts have values."""
    working, combat, applied = Working(), rules.combat, applying(rules, situation)
    for name, count in situation.conditions:
        condition = rules.conditions[name]
        if condition.most is not None and count > condition.most:
            text = f"{capital(name)}: only {condition.most} of the {count} may count"
            working.say(condition.rule or combat.rule, text)
    _strength(working, combat.rule, "attack", attackers, applied)
    _strength(working, combat.rule, "defense", defenders, applied)
    _base_column(working, rules, situation, odds)
    _shifts(working, rules, situation, applied, odds)
    if not odds.allowed:
        when = ", after the shifts," if combat.lowest_after_shifts else ""
        working.say(combat.rule, f"An attack{when} at worse than {combat.lowest} is forbidden")
        return working
    for name, each, count in applied:
        if each.roll:
            text = f"{_times(name, count)}: {signed(each.roll * count)} to the roll"
            working.say(each.rule or combat.rule, text)
    if situation.modifier:
        working.say(combat.rule, f"Other modifiers: {signed(situation.modifier)} to the roll")
    return working


def odds_in_words(rules: Rules, odds: Odds) -> str:
    """Returns the strengths and their column before any shift, such as "7 to 3 counts as 2:1".

    It says "is" only where that is true as arithmetic.
    """
    method, heading = rules.combat.method, rules.combat.table.columns[odds.base]
    least = least_of(heading, method)
    needed = odds.defense * least if method == "odds" else odds.defense + least
    verb = "counts as"
    if odds.attack == needed and (odds.defense or method != "odds"):
        verb = "is"
    elif odds.attack < needed and (odds.short or not (odds.base or has_no_floor(heading))):
        verb = "is below"
    return f"{mixed(odds.attack)} to {mixed(odds.defense)} {verb} {heading}"


def roll_in_words(table: RollTable, roll: int, modifier: int) -> str:
    """Returns the start of a sentence, such as "A roll of 6, +2 for 8, read as 7,"."""
    total, row = roll + modifier, table.row_for(roll + modifier)
    asides = [f"{signed(modifier)} for {number(total)}"] if modifier else []
    asides += [f"read as {number(row)}"] if row != total else []
    return ", ".join([f"A roll of {roll}", *asides]) + ("," if asides else "")


def _times(name: str, count: int) -> str:
    return capital(name) + (f" ({count})" if count > 1 else "")


def _strength(working: Working, rule: str, key: str, units: Sequence[int], applied: Applied) -> None:
    noun, total = key.replace("defense", "defence"), Fraction(sum(units))
    if len(units) > 1:
        working.say(rule, f"The {noun} is {' + '.join(map(str, units))} = {total}")
    effects = [
        (_times(name, count), each.rule or rule, effect.times**count, effect.plus * count)
        for name, each, count in applied
        if (effect := getattr(each, key))
    ]
    for name, cited, times, _ in effects:
        if times != 1:
            before, total = total, total * times
            working.say(cited, f"{name}: {noun} {mixed(before)} × {mixed(times)} = {mixed(total)}")
    for name, cited, _, plus in effects:
        if plus:
            before, total, sign = total, total + plus, "+" if plus > 0 else "−"
            working.say(cited, f"{name}: {noun} {mixed(before)} {sign} {mixed(abs(plus))} = {mixed(total)}")
    if total < 0:
        working.say(rule, f"No strength is less than 0, so the {noun} is 0")


def _base_column(working: Working, rules: Rules, situation: Situation, odds: Odds) -> None:
    combat, figure = rules.combat, odds.figure
    base = combat.table.columns[odds.base]
    if not odds.attack:
        working.say(combat.rule, f"An attack of 0 is the first column, {base}")
        return
    headings = rules.terrain[odds.line].columns if odds.line else combat.table.columns
    heading, against = headings[odds.base], f"{mixed(odds.attack)} against {mixed(odds.defense)}"
    least = least_of(heading, combat.method)
    if figure is None:
        text = f"{against} is the last column, {heading}"
    elif figure < least and has_no_floor(heading):
        text = f"{against} is the first column, {heading}"
    elif combat.method == "odds" and combat.rounding == "defender":
        verb = "is" if figure == least else "rounds down to" if figure > least else "is worse than"
        text = f"{against} {verb} {heading}" + (", the first column" if figure < least else "")
    else:
        if combat.method == "odds":
            verb = "is" if figure == odds.attack / odds.defense else "is nearest to"
            text = f"{against} {verb} {figure.numerator}:{figure.denominator}"
            _note_column_passed_over(working, combat.rule, headings, odds)
        else:
            text = f"{against} is {mixed(figure, '+')}"
        if figure != least:
            text += f", in the {heading} column" if figure > least else f", below the first column, {heading}"
    working.say(combat.rule, text)
    if odds.line:
        lines = {name for name in situation.terrain if rules.terrain[name].columns}
        best = ", the best for the defender" if len(lines) > 1 else ""
        text = f"On the line for {odds.line}{best}, {heading} is the table's {base} column"
        working.say(rules.terrain[odds.line].rule or combat.rule, text)


def _note_column_passed_over(working: Working, rule: str, headings: Sequence[str], odds: Odds) -> None:
    """Notes a column such as 3:2 that is nearer to the ratio than the whole odds are."""
    ratio = odds.attack / odds.defense
    least = {heading: least_of(heading, "odds") for heading in headings if heading}
    nearest = min(least, key=lambda heading: abs(least[heading] - ratio))
    if 1 not in least[nearest].as_integer_ratio() and nearest != headings[odds.base]:
        working.note(rule, f"These rules round to whole odds, which passes over the {nearest} column.")


def _shifts(working: Working, rules: Rules, situation: Situation, applied: Applied, odds: Odds) -> None:
    rule, headings = rules.combat.rule, rules.combat.table.columns
    for name, each, count in applied:
        if shift := each.shift * count:
            working.add(each.rule or rule, f"{_times(name, count)}: {columns(shift)}", shift)
    if situation.shift:
        working.add(rule, f"Other shifts: {columns(situation.shift)}", situation.shift)
    if (total := int(working.total)) != odds.shift:
        limit = counted(abs(odds.shift), "column")
        working.add(rule, f"The net shift of {columns(total)} is held to {limit}", odds.shift - total)
    if odds.short:
        working.say(rule, f"It starts {counted(odds.short, 'column')} short of the table")
        if odds.shift and odds.allowed:
            working.say(rule, f"With {columns(odds.shift)} it is read on {headings[odds.column]}")
    elif odds.shift:
        working.say(rule, Ladder(headings).describe_shift(odds.base, odds.shift))
