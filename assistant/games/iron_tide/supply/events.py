"""Depots, fuel, air resupply and replacements."""

from assistant.core.errors import BadInput, quote
from assistant.core.values import Name
from assistant.games.iron_tide.combat.events import check_air
from assistant.games.iron_tide.movement.events import refusal, titled
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import DieRoll, depots_for
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.state import Depot, Fate, State
from assistant.games.iron_tide.supply.fuel import Fuel
from assistant.games.iron_tide.supply.lines import Resupply
from assistant.games.iron_tide.supply.replacements import Replacement
from assistant.games.iron_tide.turn.events import with_today
from assistant.games.iron_tide.units import DieFace
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line


class DepotsPlaced(Event):
    kind = "depots"
    is_roll = True

    roll: DieFace

    def outcome(self, state: State, context: Context) -> Outcome:
        if any(depot.fate != "allied" for depot in state.depots.values()):
            raise BadInput("", "the depots are placed once, and one is already captured or destroyed (3.0)")
        return titled("Depots", DieRoll(purpose="depots", roll=self.roll).ask(context))

    def fold(self, state: State) -> State:
        return state.but(depots=dict.fromkeys(depots_for(self.roll), Depot()))


class DepotChanged(Event):
    kind = "depot"

    town: Name
    fate: Fate

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.town not in state.depots:
            raise BadInput("town", f"there is no depot at {quote(self.town)}")
        return one_line(
            "12.5", f"The depot at {self.town} is {'Allied' if self.fate == 'allied' else self.fate}"
        )

    def fold(self, state: State) -> State:
        changed = Depot(self.fate, state.turn)
        return state.but(
            depots={town: changed if town == self.town else each for town, each in state.depots.items()},
        )


class FuelRolled(Event):
    kind = "fuel"
    is_roll = True

    fuel: Fuel

    def outcome(self, state: State, context: Context) -> Outcome:
        ruling = self.fuel.ask(context)
        if not ruling.answer.rolls:
            raise BadInput("", f"{ruling.headline} (12.5)")
        return titled("Fuel", ruling)

    def fold(self, state: State) -> State:
        return with_today(state, fuel_rolled=True)


class Resupplied(Event):
    kind = "air-resupply"
    is_roll = True

    attempt: Resupply

    def outcome(self, state: State, context: Context) -> Outcome:
        check_air(state, "resupply", context)
        return titled("Air resupply", self.attempt.ask(context))

    def fold(self, state: State) -> State:
        return with_today(state, flown=(*state.today.flown, "resupply"))


class Replaced(Event):
    kind = "replacement"

    unit: Replacement

    def outcome(self, state: State, context: Context) -> Outcome:
        ruling = as_things_stand(self.unit, state).ask(context)
        if not ruling.answer.allowed:
            raise refusal(ruling)
        return titled(f"{SIDES.labels[self.unit.side]} replacement", ruling)

    def fold(self, state: State) -> State:
        if self.unit.side == "german" and self.unit.mechanized:
            state = state.but(last_mechanized=state.turn)
        return with_today(state, replaced=(*state.today.replaced, self.unit.side))


def as_things_stand(unit: Replacement, state: State) -> Replacement:
    """Returns the question with the turn and the earlier replacements taken from the saved game."""
    return unit.but(turn=state.turn, **state.replacements_taken(unit.side))
