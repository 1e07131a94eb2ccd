"""The events for the start and the end of the game, the reinforcements and the count of cities."""

from operator import not_
from typing import Self

from pydantic import Field

from assistant.core.values import Flag, Name, Whole
from assistant.games.red_storm import from_state
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.combat.support import MOST_IN_A_POOL
from assistant.games.red_storm.dice import Roll
from assistant.games.red_storm.options import Context, Options
from assistant.games.red_storm.roster.events import in_play, recounted
from assistant.games.red_storm.roster.units import drawn_units
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.reinforcements import Replacement
from assistant.games.red_storm.turn.setting_up import POOL_NAMES, Pool
from assistant.games.red_storm.victory.cities import GameEnd, Victory
from assistant.wargame import turn
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import logged, one_line, told
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.permits import forbidden


class Started(turn.Started):
    options: Options = Options()
    cities: Victory | None = None

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line(h.SET_UP, "The game begins")

    def fold(self, state: State) -> State:
        return state.but(options=self.options, cities=self.cities)


class OptionsChanged(turn.OptionsEvent):
    options: Options


class EndChecked(turn.Ended):
    """The check at the end of a late turn, which may or may not end the game."""

    roll: Roll | None = None
    ends: Flag

    @property
    def is_roll(self) -> bool:  # type: ignore[override]
        """Whether it can be corrected. After the last turn the game ends without a roll."""
        return self.roll is not None

    @classmethod
    def after_last_step(cls) -> Self:
        return cls(ends=True)

    @classmethod
    def rolled(cls, state: State, context: Context, roll: int) -> Self:
        return cls(roll=roll, ends=bool(GameEnd(turn=state.turn, roll=roll).ask(context).answer.ends))

    def outcome(self, state: State, context: Context) -> Outcome:
        return logged(GameEnd(turn=state.turn, roll=self.roll).ask(context))

    def fold(self, state: State) -> State:
        return state.noting(end_rolled=True).but(over=self.ends)


class Reinforced(Event):
    """Both sides draw their reinforcements. The event stores the pools as the draw left them.

    If a correction has since changed the pools that it drew from, that change carries through.
    """

    kind = "reinforcements"
    is_roll = True

    roll: Roll
    pact: Pool
    nato: Pool
    drawn_from: dict[Side, Pool] | None = None  # the pools before the draw; older games do not have them

    @classmethod
    def rolled(cls, state: State, context: Context, roll: int) -> Self:
        def after(side: Side) -> Pool:
            pool, drawn = state.pools[side], from_state.reinforcements(state, side, roll).ask(context).answer
            support = min(MOST_IN_A_POOL, pool.support + drawn.support)
            return Pool(support=support, land=pool.land - (drawn.land or 0), air=pool.air - drawn.air)

        return cls(roll=roll, pact=after("pact"), nato=after("nato"), drawn_from=dict(state.pools))

    def outcome(self, state: State, context: Context) -> Outcome:
        if state.now.reinforced:
            raise forbidden(h.SEQUENCE, "this turn's reinforcements have been drawn")
        pact, nato = (from_state.reinforcements(state, side, self.roll).ask(context) for side in SIDES)
        return Outcome(headline=f"{pact.headline}; {nato.headline}", lines=told(pact.steps + nato.steps))

    def fold(self, state: State) -> State:
        for side, pool in zip(SIDES, (self.pact, self.nato), strict=True):
            before, now = (self.drawn_from or state.pools).get(side), state.pools[side]
            state = state.with_pool(side, pool.moved_by(before, now) if before and before != now else pool)
            if state.has_roster:
                drawn = drawn_units(side, now.land, state.pools[side].land)
                state = with_pieces(state, [unit for unit in drawn if unit.id not in state.position.units])
        return state.noting(reinforced=True)


class PoolCorrected(Event):
    kind = "pool"

    side: Side
    pool: Pool

    def outcome(self, state: State, context: Context) -> Outcome:
        old = state.pools[self.side]
        counts = {words: (getattr(old, name), getattr(self.pool, name)) for name, words in POOL_NAMES.items()}
        return one_line(h.SET_UP, f"{SIDES.titles[self.side]}'s pools are corrected{recounted(counts)}")

    def fold(self, state: State) -> State:
        return state.with_pool(self.side, self.pool)


class Repaired(Event):
    kind = "repair"

    side: Side
    unit: Replacement
    id: Whole | None = Field(default=None, exclude_if=not_)  # the unit's id on the roster

    def outcome(self, state: State, context: Context) -> Outcome:
        question = self.unit.but(repairs=state.now.used(self.side, "repair"))
        if kept := in_play(state, self.id) if self.id else None:
            question = question.but(hits=kept.hits, already_repaired=kept.id in state.now.repaired)
        ruling = question.ask(context)
        if not ruling.answer.allowed:
            raise forbidden(h.REPLACEMENTS, ruling.steps[0].text)
        return Outcome(
            headline=f"{SIDES.titles[self.side]} repairs {kept or 'a unit'}", lines=told(ruling.steps)
        )

    def fold(self, state: State) -> State:
        if kept := state.position.units.get(self.id or 0):
            state = with_pieces(state, [kept.but(hits=max(0, kept.hits - 1))])
            state = state.noting(repaired=(*state.now.repaired, kept.id))
        return state.using(self.side, "repair")


class CitiesCounted(Event):
    kind = "cities"

    cities: Victory
    why: Name = "The cities are counted"

    def may_follow_the_end(self, state: State) -> bool:
        return state.cities is None

    def outcome(self, state: State, context: Context) -> Outcome:
        ruling = self.cities.ask(context)
        return Outcome(headline=f"{self.why}. {ruling.headline}", lines=told(ruling.steps))

    def fold(self, state: State) -> State:
        return state.but(cities=self.cities)
