"""The chits under the regiments, which are secret but for the battle in which they are revealed (9.0)."""

from assistant.core.errors import BadInput, quote
from assistant.core.values import Name, Whole
from assistant.games.iron_tide.combat.regiments import MOST_REGIMENTS, Regiment, ShownChit, UnitChit
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.units import NATIONS
from assistant.wargame.game import Event, Outcome, Secret
from assistant.wargame.outcomes import one_line


class ChitKept(Event):
    """A side notes, flips or removes a chit. The log does not say which, since stacks are secret."""

    kind = "chit-kept"

    side: Side
    instead_of: Name | None = None
    regiment: Regiment | None = None

    def outcome(self, state: State, context: Context) -> Outcome:
        kept = state.regiments_of(self.side)
        if not (self.regiment or self.instead_of) or self.instead_of not in (None, *kept):
            raise BadInput("", "no chit is kept under that regiment")
        if self.regiment:
            self._check(self.regiment, kept.keys() - {self.instead_of})
        return one_line("9.0", f"A hidden {SIDES.labels[self.side]} chit is noted")

    def _check(self, regiment: Regiment, others: set[str]) -> None:
        if regiment.name in others:
            raise BadInput("name", f"there is already a chit under {quote(regiment.name)}")
        if len(others) >= MOST_REGIMENTS:
            raise BadInput("", f"the limit is {MOST_REGIMENTS} regiments a side")
        if regiment.nation not in NATIONS[self.side] or regiment.type in ("artillery", "commando"):
            raise BadInput("", f"only a {SIDES.labels[self.side]} regiment or brigade has such a chit (9.0)")
        if (regiment.reduced or 0) > regiment.full:
            raise BadInput("reduced", "cannot be more than the full strength")
        if regiment.is_reduced and regiment.reduced is None:
            raise BadInput("reduced", "enter the strength on the chit's reduced side")
        if regiment.is_reduced and regiment.reduced == 0:
            raise BadInput("", "with a reduced side of 0 it becomes a cadre, so remove its chit (11.78)")

    def fold(self, state: State) -> State:
        kept = {name: each for name, each in state.regiments_of(self.side).items() if name != self.instead_of}
        if self.regiment:
            kept[self.regiment.name] = self.regiment
        return state.but(regiments={**state.regiments, self.side: kept})

    @property
    def secret_of(self) -> Side:
        return self.side

    def seals(self, state: State) -> Secret:
        return Secret(self.side, "chit")  # never revealed whole: a battle shows one face

    def withheld(self) -> Event:
        return ChitWithheld(side=self.side)


class ChitWithheld(Event):
    """Stands in for a `ChitKept` in a copy of the game that was made without that side's secrets."""

    kind = "chit-withheld"

    side: Side


class ChitRevealed(Event):
    """A side shows one regiment's strength, until the next attack is logged (11.72, 11.73)."""

    kind = "chit-revealed"

    side: Side
    face: ShownChit

    def outcome(self, state: State, context: Context) -> Outcome:
        regiment = state.regiments_of(self.side).get(self.face.name)
        if not regiment or regiment.face != self.face:
            raise BadInput("", "that is not the chit under that regiment")
        return one_line(
            "9.0", f"{SIDES.labels[self.side]} {self.face.name} reveals a strength of {self.face.strength}"
        )

    def fold(self, state: State) -> State:
        return state.but(revealed={**state.revealed, (self.side, self.face.name): self.face})

    def reveals(self, state: State) -> list[Secret]:
        return [Secret(self.side, self.face)]


class UnitChitKept(Event):
    """A side notes the chit under one of its counters. The log does not say which."""

    kind = "unit-chit-kept"

    side: Side
    unit: Whole
    chit: UnitChit

    def outcome(self, state: State, context: Context) -> Outcome:
        unit = state.position.unit(self.unit)
        if (unit.side, unit.size, unit.eliminated) != (self.side, "regiment", False):
            raise BadInput("", f"only a {SIDES.labels[self.side]} regiment or brigade has such a chit (9.0)")
        if self.chit.full and (self.chit.reduced or 0) > self.chit.full:
            raise BadInput("reduced", "cannot be more than the full strength")
        if unit.reduced and self.chit.reduced == 0:
            raise BadInput("reduced", "with a reduced side of 0 the unit is a cadre (11.78)")
        return one_line("9.0", f"A hidden {SIDES.labels[self.side]} chit is noted")

    def fold(self, state: State) -> State:
        unit = state.position.units.get(self.unit)
        return state.with_chit(unit, self.chit) if unit else state

    @property
    def secret_of(self) -> Side:
        return self.side

    def seals(self, state: State) -> Secret:
        return Secret(self.side, "chit")

    def withheld(self) -> Event:
        return ChitWithheld(side=self.side)
