"""The rolls of the special and the restricted units."""

from dataclasses import replace
from typing import Any, Literal

from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.games.iron_tide.movement.commandos import ENTER, Misdirection
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import TABLES, DieRoll, panzers_for
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import date
from assistant.games.iron_tide.turn.events import with_today
from assistant.games.iron_tide.units import DieFace
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import told


def titled(title: str, ruling: Ruling[Any]) -> Outcome:
    """Returns a ruling as the log tells it, with a title before its headline."""
    return Outcome(headline=f"{title}: {ruling.headline}", lines=told(ruling.steps))


def refusal(ruling: Ruling[Any]) -> BadInput:
    """Returns the error for a forbidden action, from a ruling whose first step says what forbids it."""
    return BadInput("", f"{ruling.steps[0].text} ({ruling.steps[0].rule})")


class SpecialRolled(Event):
    kind = "special-roll"
    is_roll = True

    purpose: Literal["infiltration", "parachute", "sabotage"]
    roll: DieFace

    def outcome(self, state: State, context: Context) -> Outcome:
        return titled(TABLES[self.purpose].title, DieRoll(purpose=self.purpose, roll=self.roll).ask(context))

    def fold(self, state: State) -> State:
        return state.but(parachute_rolled=True) if self.purpose == "parachute" else state


def against_rolling(purpose: str, state: State) -> str | None:
    """Returns what the rules have against making the depots' or von der Heydte's one roll now."""
    if purpose == "depots" and state.depots:
        return "The depots have had their one roll (3.0). The Log can correct it."
    if purpose == "parachute" and state.parachute_rolled:
        return "Von der Heydte has had its one landing roll (16.2). The Log can correct it."
    if purpose == "parachute" and state.turn != ENTER:
        return f"Von der Heydte lands on {date(ENTER)} (16.2)."
    return None


class Misdirected(Event):
    kind = "misdirection"
    is_roll = True

    attempt: Misdirection

    def outcome(self, state: State, context: Context) -> Outcome:
        if not (ruling := self.attempt.ask(context)).answer.allowed:
            raise refusal(ruling)
        return titled("Misdirection", ruling)


class PanzersRolled(Event):
    kind = "panzer-reserve"
    is_roll = True

    roll: DieFace

    def outcome(self, state: State, context: Context) -> Outcome:
        if not state.meuse_crossed:
            raise BadInput("", "the panzer reserve waits until a German unit has crossed the Meuse (17.2)")
        if state.today.panzers_rolled:
            raise BadInput("", "the panzer reserve has had this turn's roll (17.2)")
        ruling = DieRoll(purpose="panzer_reserve", roll=self.roll).ask(context)
        if (division := panzers_for(self.roll)) in state.panzers:
            ruling = replace(ruling, headline=f"{division} is in already")
        return titled("Panzer reserve", ruling)

    def fold(self, state: State) -> State:
        released = filter(None, (*state.panzers, panzers_for(self.roll)))
        return with_today(state.but(panzers=tuple(dict.fromkeys(released))), panzers_rolled=True)
