"""Attacks, and what they use up."""

from operator import not_

from pydantic import Field

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.core.values import Flag, Whole
from assistant.games.red_storm import from_state
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.combat.assets import EAST_GERMANS_LEAVE
from assistant.games.red_storm.combat.attacks import Combat
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.roster.effects import last_hit, roster_lines
from assistant.games.red_storm.roster.events import in_play
from assistant.games.red_storm.roster.units import Harm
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
    attacker: Whole | None = Field(
        default=None, exclude_if=not_
    )  # this and the defender are ids on the roster
    defender: Whole | None = Field(default=None, exclude_if=not_)
    harm: Harm | None = Field(default=None, exclude_if=not_)  # what the roll does to that defender

    def check_printed_dice(self) -> None:
        for field in ("roll", "second_roll"):
            if (roll := getattr(self.combat, field)) is not None:
                D10.check(roll, f"combat.{field}", D10.name)

    def outcome(self, state: State, context: Context) -> Outcome:
        side = self.combat.side
        if not (side and self.combat.roll):
            raise BadInput("combat", "an attack in a saved game needs its side and its roll")
        names = []
        for id, owner in ((self.attacker, side), (self.defender, SIDES.enemy[side])):
            unit = in_play(state, id) if id else None
            if unit and unit.side != owner:
                raise BadInput("", f"{unit} is not a unit of {SIDES.names[owner]}")
            names.append(unit)
        whom = f" {names[1]}" * bool(names[1]) + f" with {names[0]}" * bool(names[0])
        ruling = self.combat.but(pact_used_chemicals=state.chemicals).ask(context)
        headline, lines = f"{SIDES.titles[side]} attacks{whom}. {ruling.headline}", told(ruling.steps)
        lines += roster_lines(state, self.harm)
        if ruling.answer.result != "eliminated":
            headline += last_hit(state, self.harm)
        if self.spends_support:
            lines += told(from_state.support(state, side).ask(context).steps)
        elif self.combat.support and self.is_second_unit and not state.now.used(side, "support"):
            raise BadInput("support", "no marker was played on the attack on the front unit")
        if self.combat.pact_has_chemicals and not state.chemicals:
            # In the headline, so that the journal refuses a correction that moves their leaving.
            headline += ". The East Germans leave"
            lines += (Line(rule=h.CHEMICALS, text=EAST_GERMANS_LEAVE),)
        return Outcome(headline=self.with_remarks(headline), lines=lines)

    def fold(self, state: State) -> State:
        state = state.for_the_coach(f"{self.combat.side} attack", self)
        if self.spends_support and self.combat.side:
            state = _spend_support(state, self.combat.side)
        if self.attacker:
            state = state.noting(attackers=(*state.now.attackers, self.attacker))
        state = state.with_rating(self.attacker, rating=self.combat.rating, armour=self.combat.armour)
        state = state.with_rating(self.defender, rating=self.combat.defender_rating).harmed(self.harm)
        return state.with_chemicals(state.chemicals or self.combat.pact_has_chemicals)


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
        return state.with_chemicals(self.used)
