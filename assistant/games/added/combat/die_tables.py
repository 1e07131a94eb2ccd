"""The `table` question: a roll on any table but the combat results table."""

from dataclasses import dataclass
from fractions import Fraction

from assistant.core.errors import BadInput, quote
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Name, Whole
from assistant.core.words import capital, listed, signed
from assistant.games.added.combat.names import named
from assistant.games.added.combat.odds import chances_on, results_on
from assistant.games.added.combat.question import MOST_FREE, MOST_NAMES
from assistant.games.added.combat.steps import roll_in_words
from assistant.games.added.state import AddedContext


@dataclass(frozen=True)
class TableAnswer:
    table: str
    column: str
    modifier: int  # all that is added to the roll
    chances: dict[str, Fraction]
    results: dict[int, str]  # by what the dice show
    result: str | None  # None without a roll


class Table(Question):
    """The chances on one of the rules' other tables, such as the weather; with a roll, its result."""

    name = "table"

    table: Name = fact("Table", "The table's name.")
    column: Name | None = fact("Column", "The column's heading. It is needed if there are several.", None)
    modifiers: tuple[Name, ...] = fact(
        "Modifiers",
        "The table's modifiers that apply. One named twice counts twice.",
        (),
        max_length=MOST_NAMES,
    )
    modifier: Whole = fact(
        "Other modifier", "What the players add to the roll by hand.", 0, ge=-MOST_FREE, le=MOST_FREE
    )
    roll: Whole | None = fact("Roll", "What the dice show. Leave it out to get only the chances.", None)

    def ask(self, context: AddedContext) -> Ruling[TableAnswer]:
        tables, working = context.options.rules.tables, Working()
        name = named(self.table, tables, "table", "table")
        chosen = tables[name]
        table, dice, rule = chosen.table, chosen.dice, chosen.rule
        has_several = len(table.columns) > 1
        if has_several and not self.column:
            raise BadInput("column", f"this is needed: {listed(map(quote, table.columns), 'or')}")
        column = named(self.column or table.columns[0], table.columns, "column", "column")
        headline = capital(name) + (f", {column}" if has_several else "")

        working.say(rule, f"{headline}: roll {dice.name}")
        for at, given in enumerate(self.modifiers):
            reason = named(given, chosen.modifiers, f"modifiers[{at}]", "modifier")
            added = chosen.modifiers[reason]
            working.add(rule, f"{capital(reason)}: {signed(added)} to the roll", added)
        if self.modifier:
            working.add(rule, f"Other modifiers: {signed(self.modifier)} to the roll", self.modifier)
        modifier, position = int(working.total), table.columns.index(column)
        results, result = results_on(table, dice, position, modifier), None
        if self.roll is not None:
            result = results[dice.check(self.roll, "roll", dice.name)]
            working.say(rule, f"{roll_in_words(table, self.roll, modifier)} is {result}")
            headline += f", roll {self.roll}: {result}"
        chances = dict(chances_on(table, dice, position, modifier))
        return working.ruling(TableAnswer(name, column, modifier, chances, results, result), headline)
