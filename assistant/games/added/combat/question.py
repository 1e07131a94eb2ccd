"""The `combat` question: from the strengths to the column, its chances and the result of the roll."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Step
from assistant.core.values import Name, Whole
from assistant.core.words import mixed
from assistant.games.added.combat.names import named
from assistant.games.added.combat.odds import Situation, chances_of, dice_for, odds_of, results_on
from assistant.games.added.combat.results import instructions
from assistant.games.added.combat.steps import explain, roll_in_words
from assistant.games.added.rules import Rules
from assistant.games.added.state import AddedContext
from assistant.wargame.counters.pieces import Strength

MOST_UNITS = 200
MOST_NAMES = 100  # of terrain, of conditions or of a table's modifiers, in one question
MOST_COUNT = 99  # of one condition
MOST_IN_ALL = 500  # of all the conditions together, since each may multiply a strength
MOST_FREE = 99  # the largest shift or modifier that the players may give, each way


@dataclass(frozen=True)
class CombatAnswer:
    attack: Fraction  # after terrain and conditions, and so is `defense`
    defense: Fraction
    base_column: str  # the table's heading as it is written, and so is `column`
    shift: int  # as held to `max_shift`
    column: str
    modifier: int  # all that is added to the roll
    allowed: bool  # a forbidden attack has no chances and no result
    chances: dict[str, Fraction]
    results: dict[int, str]  # by what the dice show
    result: str | None = None  # None without a roll
    instructions: tuple[Step, ...] = ()


class Combat(Question):
    """The column and the chances of an attack; with a roll, its result and what to do."""

    name = "combat"

    attackers: tuple[Strength, ...] = fact(
        "Attackers", "Each unit's attack strength.", min_length=1, max_length=MOST_UNITS
    )
    defenders: tuple[Strength, ...] = fact(
        "Defenders", "Each unit's defence strength.", min_length=1, max_length=MOST_UNITS
    )
    terrain: tuple[Name, ...] = fact(
        "Terrain", "The defender's terrain, and any that is attacked across.", (), max_length=MOST_NAMES
    )
    conditions: dict[Name, Annotated[Whole, Field(ge=0, le=MOST_COUNT)]] = fact(
        "Conditions", "How many there are of each condition, by its name.", {}, max_length=MOST_NAMES
    )
    side: Name | None = fact("Attacker", "The side that attacks. It is needed if their dice differ.", None)
    shift: Whole = fact(
        "Other shift",
        "Columns that the players add by hand; left is negative.",
        0,
        ge=-MOST_FREE,
        le=MOST_FREE,
    )
    modifier: Whole = fact(
        "Other modifier", "What the players add to the roll by hand.", 0, ge=-MOST_FREE, le=MOST_FREE
    )
    roll: Whole | None = fact("Roll", "What the dice show. Leave it out to get only the chances.", None)

    def situation(self, rules: Rules) -> Situation:
        """Returns all but the strengths, with each name as the file spells it. Raises `BadInput`."""
        terrain = (
            named(name, rules.terrain, f"terrain[{at}]", "terrain") for at, name in enumerate(self.terrain)
        )
        counts: Counter[str] = Counter()
        for name, count in self.conditions.items():
            counts[named(name, rules.conditions, "conditions", "condition")] += count
        if counts.total() > MOST_IN_ALL:
            raise BadInput("conditions", f"the limit is {MOST_IN_ALL} in all")
        return Situation(tuple(terrain), tuple(counts.items()), self.shift, self.modifier)

    def attacker(self, rules: Rules) -> str | None:
        """Returns the side as the file spells it, or None if none is given. Raises `BadInput`."""
        return self.side and named(self.side, rules.sides, "side", "side")

    def ask(self, context: AddedContext) -> Ruling[CombatAnswer]:
        rules = context.options.rules
        table, side, situation = rules.combat.table, self.attacker(rules), self.situation(rules)
        dice = dice_for(rules, side)
        if self.roll is not None:
            dice.check(self.roll, "roll", dice.name)
        odds = odds_of(rules, sum(self.attackers), sum(self.defenders), situation)
        working = explain(rules, self.attackers, self.defenders, situation, odds)

        column = table.columns[odds.column]
        headline = f"{mixed(odds.attack)} against {mixed(odds.defense)}"
        headline += f" at {column}" if odds.allowed else " is forbidden"
        results = results_on(table, dice, odds.column, odds.modifier) if odds.allowed else {}
        result, to_do = None, tuple[Step, ...]()
        if self.roll is not None and odds.allowed:
            result = results[self.roll]
            roll = roll_in_words(table, self.roll, odds.modifier)
            working.say(rules.combat.rule, f"{roll} on {column} is {result}")
            working.steps += (to_do := instructions(rules, result))
            headline += f", roll {self.roll}: {result}"
        answer = CombatAnswer(
            attack=odds.attack,
            defense=odds.defense,
            base_column=table.columns[odds.base],
            shift=odds.shift,
            column=column,
            modifier=odds.modifier,
            allowed=odds.allowed,
            chances=dict(chances_of(rules, side, odds)),
            results=results,
            result=result,
            instructions=to_do,
        )
        return working.ruling(answer, headline)
