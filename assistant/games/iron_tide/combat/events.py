"""Combats, the air points spent on them, and the chits that leave the cups."""

from dataclasses import replace
from typing import Self

from assistant.core.errors import BadInput
from assistant.core.values import Flag
from assistant.games.iron_tide.combat.chits import CHITS, MOST_DRAWN, RATINGS, ChitRow
from assistant.games.iron_tide.combat.resolution import Combat
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import DieRoll
from assistant.games.iron_tide.state import Mission, State
from assistant.games.iron_tide.turn.events import MISSIONS, with_today
from assistant.games.iron_tide.units import SIDES, DieFace, Side
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line, told


def check_air(state: State, mission: Mission, context: Context) -> None:
    if state.air_left(mission, context) == 0:
        raise BadInput(
            "", f"no air point is left for {MISSIONS[mission]} (10.0); the Turn view can correct that"
        )


class Fought(Event):
    kind = "combat"

    combat: Combat

    @classmethod
    def openly(cls, combat: Combat) -> Self:
        """Without the units' steps, which the odds do not use, and which tell of a chit's back (11.78)."""
        attackers = tuple(tuple(unit.but(steps=None) for unit in stack) for stack in combat.attackers)
        defenders = tuple(unit.but(steps=None) for unit in combat.defenders)
        return cls(combat=combat.but(attackers=attackers, defenders=defenders))

    def outcome(self, state: State, context: Context) -> Outcome:
        ruling = self.combat.ask(context)
        result = f": {ruling.answer.result}" if ruling.answer.result else ""
        headline = (
            f"{SIDES[self.combat.side]} attack at {ruling.answer.odds}, roll {self.combat.roll}{result}"
        )
        return Outcome(headline=headline, lines=told(ruling.steps))

    def fold(self, state: State) -> State:
        return replace(state, revealed={})


class AirFlown(Event):
    kind = "air-support"

    side: Side
    roll: DieFace

    def outcome(self, state: State, context: Context) -> Outcome:
        check_air(state, self.side, context)
        ruling = DieRoll(purpose="air_support", roll=self.roll).ask(context)
        return Outcome(
            headline=f"{SIDES[self.side]} air: {ruling.headline.lower()}", lines=told(ruling.steps)
        )

    def fold(self, state: State) -> State:
        return with_today(state, flown=(*state.today.flown, self.side))


class ChitMoved(Event):
    kind = "chit"

    row: ChitRow
    returned: Flag = False

    def outcome(self, state: State, context: Context) -> Outcome:
        chart, row, out = context.chart(CHITS), CHITS.rows[self.row - 1], state.drawn.count(self.row)
        if self.returned and not out:
            raise BadInput("", "every such chit is in its cup already")
        if not self.returned and (
            out >= (chart.number(row, "Copies") or 0) or len(state.drawn) >= MOST_DRAWN
        ):
            raise BadInput("", "no such chit is left in the cup (9.0)")
        face = "-".join(chart.text(row, rating) or "?" for rating in RATINGS)
        moves = "goes back to" if self.returned else "leaves"
        return one_line(
            "9.0",
            f"A {chart.text(row, 'Colour')} {face} chit {moves} the cup",
        )

    def fold(self, state: State) -> State:
        drawn = list(state.drawn)
        if not self.returned:
            drawn.append(self.row)
        elif self.row in drawn:
            drawn.remove(self.row)
        return replace(state, drawn=tuple(drawn[:MOST_DRAWN]))
