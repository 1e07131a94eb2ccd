"""Attacks, and what they use up."""

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.core.values import Flag
from assistant.games.red_storm import from_state
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.combat.assets import EAST_GERMANS_LEAVE
from assistant.games.red_storm.combat.attacks import Combat
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.state import State
from assistant.wargame.attacks import AttackEvent
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import logged, one_line, told
from assistant.wargame.pact_and_nato import SIDES, Side


def _spend_support(state: State, side: Side) -> State:
    pool = state.pools[side]
    return state.using(side, "support").with_pool(side, pool.but(support=max(0, pool.support - 1)))


class Attacked(AttackEvent):
    """A land attack and its roll, with the support marker that it spends."""

    kind = "attack"

    combat: Combat
    spends_support: Flag = False  # a marker that lasts against the second unit is spent only once
    is_second_unit: Flag = False  # it follows the same unit's attack on the front unit of the space

    def check_printed_dice(self) -> None:
        for field in ("roll", "second_roll"):
            if (roll := getattr(self.combat, field)) is not None:
                D10.check(roll, f"combat.{field}", D10.name)

    def outcome(self, state: State, context: Context) -> Outcome:
        side = self.combat.side
        if not (side and self.combat.roll):
            raise BadInput("combat", "an attack in a saved game needs its side and its roll")
        ruling = self.combat.but(pact_used_chemicals=state.chemicals).ask(context)
        headline, lines = f"{SIDES.titles[side]} attacks. {ruling.headline}", told(ruling.steps)
        if self.spends_support:
            lines += told(from_state.support(state, side).ask(context).steps)
        elif self.combat.support and self.is_second_unit and not state.now.used(side, "support"):
            raise BadInput("support", "no marker was played on the attack on the front unit")
        if self.combat.pact_has_chemicals and not state.chemicals:
            headline += ". The East Germans leave"
            lines += (Line(rule=h.CHEMICALS, text=EAST_GERMANS_LEAVE),)
        return Outcome(headline=self.with_remarks(headline), lines=lines)

    def fold(self, state: State) -> State:
        if self.spends_support and self.combat.side:
            state = _spend_support(state, self.combat.side)
        return state.but(chemicals=state.chemicals or self.combat.pact_has_chemicals)


class SupportDiscarded(Event):
    """A side spends a support marker that it placed, and that no logged attack used."""

    kind = "support"

    side: Side

    def outcome(self, state: State, context: Context) -> Outcome:
        return logged(from_state.support(state, self.side).ask(context))

    def fold(self, state: State) -> State:
        return _spend_support(state, self.side)


class ChemicalsUsed(Event):
    """The players say whether the Pact has used chemicals, apart from any attack."""

    kind = "chemicals"

    used: Flag = True

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line(h.CHEMICALS, EAST_GERMANS_LEAVE if self.used else "The Pact has not used chemicals")

    def fold(self, state: State) -> State:
        return state.but(chemicals=self.used)
