"""The secret deployment, and the air missions."""

from assistant.core.errors import BadInput
from assistant.core.values import Flag
from assistant.games.red_storm import from_state
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.deployment import Plan
from assistant.games.red_storm.air.raids import Raid
from assistant.games.red_storm.air.strikes import Interdiction, Strike
from assistant.games.red_storm.air.superiority import HOLDERS, Holder, SectorFight
from assistant.games.red_storm.air.transport import Transport
from assistant.games.red_storm.air.units import SECTORS, Sector, check_stealth
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.permits import forbidden
from assistant.games.red_storm.sides import NAMES, SIDES, TITLES, Side
from assistant.games.red_storm.state import Raided, State
from assistant.wargame.game import Event, Line, Outcome, Secret
from assistant.wargame.outcomes import logged, one_line, told


class Sealed(Event):
    """A side seals its air deployment.

    Both sides see the outcome, so neither that nor a refusal says anything of the plan.
    """

    kind = "deployment"

    side: Side
    plan: Plan

    def outcome(self, state: State, context: Context) -> Outcome:
        if state.now.sealed.get(self.side):
            raise forbidden(h.DEPLOYMENT, f"{NAMES[self.side]} has already deployed this turn")
        check_stealth(self.side, self.plan.units)
        if not self.plan.question.ask(context).answer.allowed:
            raise forbidden(h.DEPLOYMENT, "each sector needs a quarter of a mission's units")
        return one_line(h.DEPLOYMENT, f"{TITLES[self.side]} has sealed its air deployment")

    def fold(self, state: State) -> State:
        return state.noting(sealed={**state.now.sealed, self.side: self.plan}, ready=())

    @property
    def secret_of(self) -> Side:
        return self.side

    def seals(self, state: State) -> Secret:
        return Secret(self.side, state.turn)

    def withheld(self) -> Event:
        return Withheld(side=self.side)


class Withheld(Event):
    """Stands for a sealed deployment in a copy of the game made without it. Its side may deploy again."""

    kind = "deployment-withheld"

    side: Side

    def fold(self, state: State) -> State:
        return state.noting(sealed={**state.now.sealed, self.side: None})


def _both_plans(state: State) -> dict[Side, Plan]:
    if len(state.now.sealed) < len(SIDES):
        raise forbidden(h.DEPLOYMENT, "nothing is revealed until both sides have deployed")
    plans = {side: plan for side, plan in state.now.sealed.items() if plan}
    if lacking := [NAMES[side] for side in SIDES if side not in plans]:
        raise BadInput("", f"a deployment was withheld from this copy, so {lacking[0]} must deploy again")
    return plans


class ReadyToReveal(Event):
    """A side agrees, from its own seat, to reveal the deployments.

    Without this, the other side could seal anything, reveal, look, and undo.
    """

    kind = "ready-to-reveal"

    side: Side

    def outcome(self, state: State, context: Context) -> Outcome:
        _both_plans(state)
        return one_line(h.DEPLOYMENT, f"{TITLES[self.side]} is ready to reveal")

    def fold(self, state: State) -> State:
        return state.noting(ready=(*state.now.ready, self.side))

    def needs_seats(self, state: State) -> list[Side]:
        return [self.side]


class Revealed(Event):
    kind = "reveal"

    def outcome(self, state: State, context: Context) -> Outcome:
        sealed = _both_plans(state)
        lines = (
            Line(rule=h.DEPLOYMENT, text=f"{TITLES[side]}, {sector}: {sealed[side].boxes(sector)}")
            for sector in SECTORS
            for side in SIDES
        )
        return Outcome(headline="Both air deployments are revealed", lines=tuple(lines))

    def fold(self, state: State) -> State:
        return state.noting(revealed=len(state.now.sealed) == len(SIDES))

    def reveals(self, state: State) -> list[Secret]:
        return [Secret(side, state.turn) for side in SIDES]

    def needs_seats(self, state: State) -> list[Side]:
        return [side for side in SIDES if side not in state.now.ready]


class RaidFlown(Event):
    kind = "raid"

    sector: Sector
    raid: Raid
    drove_off: Flag

    def outcome(self, state: State, context: Context) -> Outcome:
        side, ruling = self.raid.side, self.raid.ask(context)
        from_state.check_raid(state, self.sector, self.raid)
        headline = f"{TITLES[side]} raids in the {self.sector}. {ruling.headline}"
        return Outcome(headline=headline, lines=told(ruling.steps))

    def fold(self, state: State) -> State:
        return state.noting(raids=(*state.now.raids, Raided(self.sector, self.raid, self.drove_off)))


class SectorDecided(Event):
    kind = "sector"

    sector: Sector
    holder: Holder
    fight: SectorFight | None = None  # None unless the fight's dice were entered

    def outcome(self, state: State, context: Context) -> Outcome:
        headline = f"{self.sector.title()}: {HOLDERS[self.holder]}"
        return Outcome(headline=headline, lines=told(self.fight.ask(context).steps) if self.fight else ())

    def fold(self, state: State) -> State:
        return state.noting(holders={**state.now.holders, self.sector: self.holder})


class Struck(Event):
    kind = "strike"

    strike: Strike

    def outcome(self, state: State, context: Context) -> Outcome:
        return logged(self.strike.ask(context))


class Interdicted(Event):
    kind = "interdiction"

    interdiction: Interdiction

    def outcome(self, state: State, context: Context) -> Outcome:
        ruling = self.interdiction.ask(context)
        return Outcome(headline=f"A unit is interdicted. {ruling.headline}", lines=told(ruling.steps))


class Lifted(Event):
    kind = "transport"

    side: Side
    transport: Transport

    def outcome(self, state: State, context: Context) -> Outcome:
        if not self.transport.roll:
            raise BadInput("transport", "a lift in a saved game needs its roll")
        ruling = self.transport.but(lifts=state.now.used(self.side, "lift")).ask(context)
        return Outcome(
            headline=f"{TITLES[self.side]} flies a unit in. {ruling.headline}", lines=told(ruling.steps)
        )

    def fold(self, state: State) -> State:
        return state.using(self.side, "lift")
