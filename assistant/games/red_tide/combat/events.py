"""An attack, with what flows from it."""

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.ruling import Step
from assistant.core.values import Flag, Whole
from assistant.games.red_tide.combat.aftermath import starts_exodus
from assistant.games.red_tide.combat.attack import MOST_UNITS, Fighting
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.event import OnBoard, with_exodus_due, with_order_begun
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import check_roll, nation_name
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import VARIANTS, WEST
from assistant.wargame.attacks import AttackEvent
from assistant.wargame.game import Outcome
from assistant.wargame.outcomes import told
from assistant.wargame.pact_and_nato import SIDES, Side


def _counter(unit: Fighting, strength: int) -> str:
    return f"{nation_name(unit.nation)} {strength}" + (
        f" with support {unit.support}" if unit.support else ""
    )


class Attacked(OnBoard, AttackEvent):
    kind = "combat"

    combat: Combat
    # One side's SAM roll, until the other side has made its own. It is stored only while there is one.
    first_sam_roll: dict[Side, Whole] = Field(default_factory=dict, exclude_if=lambda rolls: not rolls)
    # The id of each attacker and then each defender, or None for one that is not from the roster.
    roster: tuple[Whole | None, ...] = Field(
        (), max_length=2 * MOST_UNITS, exclude_if=lambda ids: not any(ids)
    )
    again: Flag = False  # only in older games: it corrects an attack that is further back in the log

    def check_printed_dice(self) -> None:
        if self.combat.roll is not None:
            check_roll(self.combat.side, self.combat.roll, "combat.roll")

    def outcome(self, state: State, context: Context) -> Outcome:
        ruling = self.combat.ask(context.on(self.board))
        if ruling.answer.result is None:
            raise BadInput("roll", "an attack is logged once it has been rolled")
        headline = f"{SIDES.titles[self.combat.side]} attacks. {ruling.headline}"
        headline = f"Amended: {headline}" if self.again else headline
        return Outcome(headline=self.with_remarks(headline), lines=told([*self._counters(), *ruling.steps]))

    def _counters(self) -> list[Step]:
        """Returns a step for each side that lists its land units by nation and strength."""
        forces = {
            "Attacking": [_counter(unit, unit.attack) for unit in self.combat.attackers],
            "Defending": [_counter(unit, unit.defense) for unit in self.combat.defenders],
        }
        rule = VARIANTS[self.board].cite("10.1")
        return [Step(rule, f"{role} counters: {', '.join(units)}") for role, units in forces.items() if units]

    def fold(self, state: State) -> State:
        if self.combat.side == "nato" and self.board == WEST.board:
            state = with_order_begun(state, "combat_first")
        if self.combat.chemical and self.combat.side == "pact":
            state = state.but(facts=state.facts | {"pact_used_chemicals"})
        return (
            with_exodus_due(state, self.board) if starts_exodus(self.combat, VARIANTS[self.board]) else state
        )
