"""Combat (10): from the declared attack to the column, its chances and the result of the roll."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from pydantic import model_validator

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling, Step, Working
from assistant.core.values import Whole
from assistant.games.red_tide import aftermath, odds
from assistant.games.red_tide.attack import Attack
from assistant.games.red_tide.column_shifts import net_shift
from assistant.games.red_tide.combat_results import LADDER, RESULTS, TABLE
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import DICE, check_roll


@dataclass(frozen=True)
class CombatAnswer:
    attack: int
    defense: int
    base_column: str | None  # None against a lone leader, and so is `column`
    shift: int
    column: str | None
    chances: dict[str, Fraction]
    points_to_next_column: int | None = None
    wasted_points: int = 0
    result: str | None = None
    leader_roll: bool = False
    instructions: tuple[Step, ...] = ()


class Combat(Attack, Question):
    """The odds, shifts and chances of an attack; with a roll, what to do."""

    name = "combat"

    roll: Whole | None = None
    fierce_roll: Whole | None = None

    @model_validator(mode="after")
    def _rolls_are_possible(self) -> Self:
        if self.roll is not None:
            check_roll(self.side, self.roll, "roll")
        if self.fierce_roll is not None:
            D6.check(self.fierce_roll, "fierce_roll", "a six-sided die")
        return self

    def ask(self, table: Table) -> Ruling[CombatAnswer]:
        working = Working()
        answer = self._on_the_table(table, working) if self.defenders else self._against_lone_leader(working)
        if self.fierce_roll is not None and answer.result != "FC":
            raise BadInput("fierce_roll", "only Fierce Combat has a second roll (10.7)")
        working.steps += answer.instructions
        return working.ruling(answer, self._headline(answer))

    def _against_lone_leader(self, working: Working) -> CombatAnswer:
        working.say("12.6", "A lone leader suffers DE, with no odds and no roll")
        answer = CombatAnswer(self.attack, 0, None, 0, None, {"DE": Fraction(1)}, result="DE")
        return replace(answer, instructions=aftermath.lone_leader_instructions(self))

    def _on_the_table(self, table: Table, working: Working) -> CombatAnswer:
        attack, defense, options = self.attack, self.defense, table.options
        base = odds.explain_odds(attack, defense, options, working)
        shift = net_shift(self, options, working)
        rung = odds.explain_column(attack, defense, shift, options, working)
        answer = CombatAnswer(
            attack=attack,
            defense=defense,
            base_column=LADDER.name(base),
            shift=shift,
            column=LADDER.name(rung),
            chances=DICE[self.side].chances(lambda roll: TABLE.result(rung, roll)),
            points_to_next_column=odds.points_to_next_column(attack, defense, shift, options),
            wasted_points=odds.wasted_points(attack, defense, shift, options),
        )
        if self.roll is None:
            return answer

        result = TABLE.result(rung, self.roll)
        working.say("10.3", f"A roll of {self.roll} on {answer.column} is {result_name(result)}")
        if (answer.column, self.roll) == ("3:1", 7):
            working.note(
                "10.7", "The rulebook's example calls this DS, but its table says DR. The table is used."
            )
        leader_roll = self.roll in aftermath.LEADER_ROLLS[self.side]
        instructions = aftermath.instructions(self, result, leader_roll, self.fierce_roll)
        return replace(answer, result=result, leader_roll=leader_roll, instructions=instructions)

    def _headline(self, answer: CombatAnswer) -> str:
        if answer.column is None:
            return f"A lone leader: {result_name('DE')}"
        column = f"{answer.attack} against {answer.defense} at {answer.column}"
        return f"{column}, roll {self.roll}: {result_name(answer.result)}" if answer.result else column


def result_name(result: str) -> str:
    return RESULTS[result].name if result == "-" else f"{result} ({RESULTS[result].name})"
