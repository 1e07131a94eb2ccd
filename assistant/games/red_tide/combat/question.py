"""Combat (10): from the declared attack to the column, its chances and the result of the roll."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self, cast

from pydantic import model_validator

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Step, Working
from assistant.core.values import Value, Whole
from assistant.core.words import listed, signed
from assistant.games.red_tide.combat import aftermath, odds
from assistant.games.red_tide.combat.attack import Attack
from assistant.games.red_tide.combat.column_shifts import net_shift
from assistant.games.red_tide.combat.combat_results import LADDER, RESULTS, TABLE, AttackTable, attack_table
from assistant.games.red_tide.map.terrain import terrain_chart
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE, check_roll
from assistant.games.red_tide.variants import WEST, variant_of
from assistant.wargame.pact_and_nato import SIDES, Side


@dataclass(frozen=True)
class CombatAnswer:
    attack: int
    defense: int
    base_column: str | None  # None against a lone leader, and so is `column`
    shift: int  # the net shift, before capping
    column: str | None
    chances: dict[str, Fraction]
    points_to_next_column: int | None = None  # None if no number of points would do
    wasted_points: int = 0
    result: str | None = None  # None without a roll, or DE against a lone leader
    leader_roll: bool = False
    instructions: tuple[Step, ...] = ()
    sam_losses: tuple[Side, ...] = ()  # the sides that lose an air unit to [S]


class SamRolls(Value):
    nato: Whole = fact("NATO's roll", "NATO's roll after South's [S] result.")
    pact: Whole = fact("The Pact's roll", "The Pact's roll after South's [S] result.")


class Combat(Attack, Question):
    """The odds, shifts and chances of an attack; with a roll, what to do."""

    name = "combat"

    roll: Whole | None = fact("Roll", "The attacker's roll on the results table.", None)
    fierce_roll: Whole | None = fact("Hits", "The six-sided roll for the hits of a Fierce Combat.", None)
    sam_rolls: SamRolls | None = fact("SAM rolls", "Each side's roll after South's [S] result.", None)

    @model_validator(mode="after")
    def _rolls_are_possible(self) -> Self:
        if self.fierce_roll is not None:
            D6.check(self.fierce_roll, "fierce_roll", "a six-sided die")
        for side, roll in self.sam_rolls or ():
            check_roll(cast(Side, side), roll, f"sam_rolls.{side}")
        return self

    def ask(self, context: Context) -> Ruling[CombatAnswer]:
        working = variant_of(context.board).working()
        if self.roll is not None:
            check_roll(self.side, self.roll, "roll", attack_table(context, self.side).dice)
        self.check(terrain_chart(context))
        answer = (self._on_the_table if self.defenders else self._against_lone_leader)(context, working)
        if self.sam_rolls and answer.result != "[S]":
            raise BadInput("sam_rolls", "only South's [S] has a SAM roll (10.7)")
        if self.fierce_roll is not None and answer.result != "FC":
            raise BadInput("fierce_roll", "only Fierce Combat has a second roll (10.7)")
        working.steps += answer.instructions
        return working.ruling(answer, self._headline(answer))

    def _against_lone_leader(self, context: Context, working: Working) -> CombatAnswer:
        working.say("12.6", "A lone leader suffers DE, with no odds and no roll")
        answer = CombatAnswer(self.attack, 0, None, 0, None, {"DE": Fraction(1)}, result="DE")
        return replace(
            answer, instructions=aftermath.lone_leader_instructions(self, variant_of(context.board))
        )

    def _on_the_table(self, context: Context, working: Working) -> CombatAnswer:
        attack, defense, options = self.attack, self.defense, context.options
        variant, table = variant_of(context.board), attack_table(context, self.side)
        base = odds.explain_odds(attack, defense, options, working)
        shift = net_shift(self, context, working)
        rung = odds.explain_column(attack, defense, shift, options, working)
        if context.house_rules:
            self._say_how_it_is_rolled(table, rung, working)
        answer = CombatAnswer(
            attack=attack,
            defense=defense,
            base_column=LADDER.name(base),
            shift=shift,
            column=LADDER.name(rung),
            chances=table.chances(rung),
            points_to_next_column=odds.points_to_next_column(attack, defense, shift, options),
            wasted_points=odds.wasted_points(attack, defense, shift, options),
        )
        if self.roll is None:
            return answer

        result = table.by_face.result(rung, self.roll)
        row = TABLE.row_for(self.roll + table.modifier)
        read_as = f", read as {row}," if row != self.roll else ""
        working.say("10.3", f"A roll of {self.roll}{read_as} on {answer.column} is {result_name(result)}")
        if (answer.column, row, result) == ("3:1", 7, "DR") and variant is WEST:
            working.note(
                "10.7", "The rulebook's example calls this DS, but its table says DR. The table is used."
            )
        leader_roll = self.roll in table.leader_rolls
        instructions = aftermath.instructions(self, context, result, leader_roll, self.fierce_roll)
        answer = replace(answer, result=result, leader_roll=leader_roll, instructions=instructions)
        return self._after_sam_rolls(answer, self.sam_rolls) if self.sam_rolls else answer

    def _say_how_it_is_rolled(self, table: AttackTable, rung: int, working: Working) -> None:
        """Adds a step for the dice, and one for the column's results, where house rules change them."""
        name = SIDES.titles[self.side]
        if table.dice is not DICE[self.side]:
            working.say("10.6", f"{name} rolls {table.dice.name}")
        if table.modifier:
            working.say("10.6", f"{name}'s roll is modified by {signed(table.modifier)}")
        changed = {
            f"{TABLE.row_for(face + table.modifier)} is {result_name(result)}": None
            for face, result in table.by_face.column(rung).items()
            if table.is_changed(rung, face)
        }
        if changed:
            working.say("10.3", f"On {LADDER.name(rung)}, row {listed(changed)}")

    def _after_sam_rolls(self, answer: CombatAnswer, rolls: SamRolls) -> CombatAnswer:
        aloft = {self.side: self.attacker_air, self.defender: self.defender_air}
        losers = tuple(side for side in aftermath.sam_losers(rolls.nato, rolls.pact) if aloft[side])
        loss = f"{listed(SIDES.names[side] for side in losers)} must lose one air unit here" if losers else ""
        text = f"NATO rolls {rolls.nato} and the Pact {rolls.pact}: {loss or 'no air unit is lost'}."
        return replace(answer, sam_losses=losers, instructions=(*answer.instructions, Step("10.7", text)))

    def _headline(self, answer: CombatAnswer) -> str:
        if answer.column is None:
            return f"A lone leader: {result_name('DE')}"
        column = f"{answer.attack} against {answer.defense} at {answer.column}"
        return f"{column}, roll {self.roll}: {result_name(answer.result)}" if answer.result else column


def result_name(result: str) -> str:
    return RESULTS[result].name if result == "-" else f"{result} ({RESULTS[result].name})"
