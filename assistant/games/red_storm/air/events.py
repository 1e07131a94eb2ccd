"""The secret deployment, and the air missions."""

from operator import not_
from typing import Annotated, Any, ClassVar

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling, Step
from assistant.core.values import Flag, Whole
from assistant.core.words import listed
from assistant.games.red_storm import from_state
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.combat import AirCombat
from assistant.games.red_storm.air.deployment import Plan
from assistant.games.red_storm.air.loss_tables import Sky
from assistant.games.red_storm.air.losses import AirstrikeLoss
from assistant.games.red_storm.air.raids import Raid
from assistant.games.red_storm.air.strikes import Interdiction, Strike
from assistant.games.red_storm.air.superiority import HOLDERS, Holder, SectorFight
from assistant.games.red_storm.air.transport import Transport
from assistant.games.red_storm.air.units import MOST_UNITS, SECTORS, Sector, check_stealth
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.roster.aircraft import AirLoss
from assistant.games.red_storm.roster.effects import last_air_hits, last_hit, roster_lines
from assistant.games.red_storm.roster.events import in_play
from assistant.games.red_storm.roster.units import Harm
from assistant.games.red_storm.state import Placed, Raided, Sortie, State
from assistant.games.red_storm.turn.sequence import FLIES_IN
from assistant.wargame.game import Event, Line, Outcome, Secret
from assistant.wargame.outcomes import one_line, told
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.permits import forbidden

# What a roll costs the roster's aircraft. A game with no roster stores none.
AirLosses = Annotated[tuple[AirLoss, ...], Field(max_length=2 * MOST_UNITS, exclude_if=not_)]


class Sealed(Event):
    """A side seals its air deployment.

    Both sides see the outcome, so neither that nor a refusal says anything of the plan.
    """

    kind = "deployment"

    side: Side
    plan: Plan

    def outcome(self, state: State, context: Context) -> Outcome:
        if state.now.sealed.get(self.side):
            raise forbidden(h.DEPLOYMENT, f"{SIDES.names[self.side]} has already deployed this turn")
        check_stealth(self.side, self.plan.units)
        if not self.plan.question.ask(context).answer.allowed:
            raise forbidden(h.DEPLOYMENT, "each sector needs a quarter of a mission's units")
        return one_line(h.DEPLOYMENT, f"{SIDES.titles[self.side]} has sealed its air deployment")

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
    if lacking := [SIDES.names[side] for side in SIDES if side not in plans]:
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
        return one_line(h.DEPLOYMENT, f"{SIDES.titles[self.side]} is ready to reveal")

    def fold(self, state: State) -> State:
        return state.noting(ready=(*state.now.ready, self.side))

    def needs_seats(self, state: State) -> list[Side]:
        return [self.side]


class Revealed(Event):
    kind = "reveal"

    def outcome(self, state: State, context: Context) -> Outcome:
        sealed = _both_plans(state)
        lines = (
            Line(rule=h.DEPLOYMENT, text=f"{SIDES.titles[side]}, {sector}: {sealed[side].boxes(sector)}")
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


def _so_far(ruling: Ruling[Any], rolled: int, needed: int) -> str:
    """Returns the ruling's headline, or until all its dice are rolled, how many of them are."""
    return ruling.headline if rolled == needed else f"{rolled} of {needed} dice rolled so far"


def _other_table(state: State, side: Side | None, sector: Sector | None, used: Sky) -> str:
    """Returns words for a headline if the loss table is not the one that the sector's holder gives.

    Being in the headline, they also stop a correction that would change the holder under the loss roll.
    """
    known = from_state.sky(state, side, sector) if side and sector else None
    return f" (not on the {sector}'s loss table)" if known not in (None, used) else ""


class Duelled(Event):
    """One air unit's attack on another, with the dice so far."""

    kind = "duel"
    is_roll = True

    combat: AirCombat

    def outcome(self, state: State, context: Context) -> Outcome:
        ruling = self.combat.ask(context)
        said = _so_far(ruling, len(self.combat.rolls), ruling.answer.dice)
        return Outcome(headline=f"Air combat. {said}", lines=told(ruling.steps))


class RaidFlown(Event):
    """A raid on an AWACS, with the dice so far."""

    kind = "raid"
    is_roll = True

    sector: Sector
    raid: Raid
    drove_off: Flag
    air_losses: AirLosses = ()

    def outcome(self, state: State, context: Context) -> Outcome:
        side, ruling = self.raid.side, self.raid.ask(context)
        from_state.check_raid(state, self.sector, self.raid)
        said = _so_far(ruling, len(self.raid.rolls), len(ruling.answer.ratings))
        headline = f"{SIDES.titles[side]} raids in the {self.sector}. {said}"
        headline += last_air_hits(state, self.air_losses)
        return Outcome(
            headline=headline, lines=told(ruling.steps) + roster_lines(state, None, self.air_losses)
        )

    def fold(self, state: State) -> State:
        state = state.harmed(None, self.air_losses)
        return state.noting(raids=(*state.now.raids, Raided(self.sector, self.raid, self.drove_off)))


class SectorDecided(Event):
    """The fight for a sector with the dice so far, or the players' own word on who holds it."""

    kind = "sector"
    is_roll = True

    sector: Sector
    holder: Holder | None = None  # None until the last die
    fight: SectorFight | None = None  # None if the players gave only the holder
    air_losses: AirLosses = ()

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.fight:
            ruling = self.fight.ask(context)
            said = _so_far(ruling, len(self.fight.rolls), ruling.answer.dice)
            said += last_air_hits(state, self.air_losses)
            lines = told(ruling.steps) + roster_lines(state, None, self.air_losses)
            return Outcome(headline=f"{self.sector.title()}: {said}", lines=lines)
        if not self.holder:
            raise BadInput("holder", "give the fight, or who holds the sector")
        return Outcome(headline=f"{self.sector.title()}: {HOLDERS[self.holder]}", lines=())

    def fold(self, state: State) -> State:
        state = state.harmed(None, self.air_losses)
        state = state.for_the_coach(self.sector, self)
        return state.noting(holders={**state.now.holders, self.sector: self.holder}) if self.holder else state


class TacticalFlight(Event):
    """A strike or an interdiction, with its loss rolls and its attack's dice so far."""

    is_roll = True
    noun: ClassVar[str]

    side: Side | None = None  # older games have neither this nor the sector
    sector: Sector | None = None
    losses: tuple[AirstrikeLoss, ...] = Field((), max_length=MOST_UNITS)  # one for each unit, or none at all
    turned_back: tuple[Whole, ...] = Field((), max_length=MOST_UNITS)  # the units' places, counted from 0
    air_losses: AirLosses = ()
    target: Whole | None = Field(default=None, exclude_if=not_)  # its id on the roster
    harm: Harm | None = Field(default=None, exclude_if=not_)  # what the mission does to that target
    was_placed: Flag = Field(default=False, exclude_if=not_)  # an earlier entry has its loss rolls

    @property
    def flown(self) -> Strike | Interdiction:
        """The mission with every unit that set out."""
        raise NotImplementedError

    @property
    def mission(self) -> Strike | Interdiction:
        """The mission with only the units that got through."""
        return self.flown.without(self.turned_back)

    @property
    def has_all_loss_rolls(self) -> bool:
        return bool(self.losses) and all(loss.roll for loss in self.losses)

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.was_placed and not from_state.placed_for(state, self.side, self.flown):
            raise forbidden(h.LOSSES, "those air units have not got past their loss rolls")
        title = f"{SIDES.titles[self.side]}'s {self.noun}" if self.side else f"An {self.noun}"
        title += f" on {in_play(state, self.target)}" if self.target else ""
        if rolled := next((loss for loss in self.losses if loss.roll), None):
            title += _other_table(state, self.side, self.sector, rolled.superiority)
        mission, steps, kept = self.mission, list[Step](), roster_lines(state, self.harm, self.air_losses)
        for at, (unit, loss) in enumerate(zip(self.flown.units, self.losses, strict=False)):
            if loss.roll:
                steps.append(Step(h.LOSSES, f"Loss roll for the {unit}. {loss.ask(context).headline}"))
            if at in self.turned_back:
                steps.append(Step(h.LOSSES, f"The {unit} does not get through"))
        lost = last_air_hits(state, self.air_losses)
        if not mission.units:
            return Outcome(headline=f"{title}. No air unit gets through{lost}", lines=told(steps) + kept)
        ruling, rolls = mission.ask(context), mission.rolls
        if rolls:
            title += f", rolling {listed(map(str, rolls))}"
        elif faces := [str(loss.roll) for loss in self.losses if loss.roll]:
            title += f", after {'loss rolls' if faces[1:] else 'a loss roll'} of {listed(faces)}"
        said = _so_far(ruling, len(rolls), len(ruling.answer.ratings)) if rolls else "It has yet to attack"
        said += last_hit(state, self.harm) + lost
        return Outcome(headline=f"{title}. {said}", lines=told([*steps, *ruling.steps]) + kept)

    def fold(self, state: State) -> State:
        if self.flown.target_rating:
            state = state.with_rating(self.target, rating=self.flown.target_rating)
        state = state.noting(
            placed=self._placed_after(state), sorties=(*state.now.sorties, *self._sorties(state))
        )
        return state.harmed(self.harm, self.air_losses).for_the_coach(self.kind, self)

    def _sorties(self, state: State) -> list[Sortie]:
        """Returns the units that set out. An interdiction with no loss roll may be a further attack."""
        is_repeatable = isinstance(self.flown, Interdiction) and not self.losses
        if not (side := self.side) or self.was_placed or is_repeatable:
            return []
        return [Sortie(side, self.sector, unit, state.owned(side, unit)) for unit in self.flown.units]

    def _placed_after(self, state: State) -> tuple[Placed, ...]:
        """Returns the air units that may still attack. A strike attacks once, an interdiction every unit."""
        placed, mission = list(state.now.placed), self.mission
        is_spent = isinstance(mission, Strike) and mission.rolls
        if self.side and self.has_all_loss_rolls and not is_spent:
            target = self.target if isinstance(mission, Strike) else None
            last_step = max(state.step, FLIES_IN[mission.name][self.side])  # it may be logged late
            placed.append(Placed(self.side, self.sector, mission.but(rolls=()), target, last_step))
        elif self.was_placed and is_spent and (used := from_state.placed_for(state, self.side, mission)):
            left = tuple(from_state.without(used.mission.units, mission.units))
            placed[placed.index(used)] = used._replace(mission=used.mission.but(units=left))
        return tuple(each for each in placed if each.mission.units)


class Struck(TacticalFlight):
    kind, noun = "strike", "air strike"

    strike: Strike

    @property
    def flown(self) -> Strike:
        return self.strike


class Interdicted(TacticalFlight):
    kind, noun = "interdiction", "interdiction"

    interdiction: Interdiction

    @property
    def flown(self) -> Interdiction:
        return self.interdiction


class Lifted(Event):
    """An attempt to fly in an airborne unit, with its loss roll."""

    kind = "transport"
    is_roll = True

    side: Side
    transport: Transport
    sector: Sector | None = None  # older games do not have it
    unit: Whole | None = Field(default=None, exclude_if=not_)  # its id on the roster
    harm: Harm | None = Field(default=None, exclude_if=not_)  # what the loss roll does to it

    def outcome(self, state: State, context: Context) -> Outcome:
        if not self.transport.roll:
            raise BadInput("transport", "a lift in a saved game needs its roll")
        ruling = self.transport.but(lifts=state.now.used(self.side, "lift")).ask(context)
        unit = in_play(state, self.unit) if self.unit else "a unit"
        lines = told(ruling.steps) + roster_lines(state, self.harm)
        table = _other_table(state, self.side, self.sector, self.transport.superiority)
        said = ruling.headline + last_hit(state, self.harm)
        return Outcome(headline=f"{SIDES.titles[self.side]} flies {unit} in{table}. {said}", lines=lines)

    def fold(self, state: State) -> State:
        if self.transport.rating:
            state = state.with_rating(self.unit, rating=self.transport.rating)
        if self.unit:
            state = state.noting(lifted=(*state.now.lifted, self.unit))
        return state.using(self.side, "lift").harmed(self.harm)
