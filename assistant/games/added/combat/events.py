"""The events of an attack, and of a roll on another table."""

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.values import Whole
from assistant.core.words import capital
from assistant.games.added.combat.die_tables import Table
from assistant.games.added.combat.question import MOST_UNITS, Combat
from assistant.games.added.state import AddedContext, State
from assistant.wargame.attacks import AttackEvent
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import logged, told


class Attacked(AttackEvent):
    """An attack and its roll. It moves no counter."""

    kind = "combat"

    combat: Combat
    # The id of each attacker and then each defender, or None for one that is not from the roster.
    roster: tuple[Whole | None, ...] = Field(
        (), max_length=2 * MOST_UNITS, exclude_if=lambda ids: not any(ids)
    )

    def outcome(self, state: State, context: AddedContext) -> Outcome:
        ruling, rules = self.combat.ask(context), context.options.rules
        if not ruling.answer.allowed:
            raise BadInput("", f"an attack at worse than {rules.combat.lowest} is forbidden")
        if ruling.answer.result is None:
            raise BadInput("roll", "an attack is logged once it has been rolled")
        side = self.combat.attacker(rules)
        headline = f"{capital(side)} attacks. {ruling.headline}" if side else ruling.headline
        return Outcome(headline=self.with_remarks(headline), lines=told(ruling.steps))


class TableRolled(Event):
    """A roll on one of the rules' other tables."""

    kind = "table"
    is_roll = True

    table: Table

    def outcome(self, state: State, context: AddedContext) -> Outcome:
        if self.table.roll is None:
            raise BadInput("roll", "a table is logged once it has been rolled on")
        return logged(self.table.ask(context))
