"""Actions with several effects, which are saved and undone as one."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Name
from assistant.games.game import Event, Line, Outcome
from assistant.games.red_tide.combat import Combat
from assistant.games.red_tide.events import civilians, combat, course, score, units
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.state import State

MOST_PARTS = 5000

SIMPLE_EVENTS: tuple[type[Event], ...] = (
    course.Started,
    course.OptionsChanged,
    course.StepReached,
    course.Ended,
    combat.Attacked,
    civilians.MarkersCounted,
    civilians.ExodusChanged,
    civilians.FrontChanged,
    civilians.CiviliansFled,
    civilians.MarkerMoved,
    civilians.MarkerRemoved,
    civilians.CiviliansEliminated,
    score.CityChanged,
    score.CityCorrected,
    score.Detonated,
    score.FactoryTaken,
    score.Rebuilt,
    score.Adjusted,
    units.UnitsAdded,
    units.UnitsMoved,
    units.UnitChanged,
    units.UnitCorrected,
    units.UnitsCommitted,
    units.AirbaseCaptured,
    units.NeutralityChanged,
    units.BoardChanged,
)
_KINDS = {event.kind: event for event in SIMPLE_EVENTS}


def _parse_part(data: Any) -> Event:
    if isinstance(data, Event):
        return data
    kind = data.get("kind") if isinstance(data, dict) else data
    if not (isinstance(data, dict) and isinstance(kind, str) and kind in _KINDS):
        raise BadInput("kind", f"there is no event {quote(kind)}; a later release may know it")
    with in_field("given"):
        return _KINDS[kind].parse(data.get("given"))


Part = Annotated[
    Event,
    BeforeValidator(_parse_part),
    PlainSerializer(lambda event: {"kind": event.kind, "given": event.as_json()}),
]


class Compound(Event):
    """The parts are the effects as the rules found them then, so loading needs neither rules nor board."""

    kind = "compound"

    parts: tuple[Part, ...] = Field(max_length=MOST_PARTS)
    # These go into the outcome, and are not stored twice.
    headline: str = Field("", exclude=True)
    working: tuple[Line, ...] = Field((), exclude=True)

    def outcome(self, state: State, table: Table) -> Outcome:
        lines = list(self.working)
        for part in self.parts:
            lines += part.outcome(state, table).lines
            state = part.fold(state)
        return Outcome(headline=self.headline, lines=tuple(lines))

    def fold(self, state: State) -> State:
        for part in self.parts:
            state = part.fold(state)
        return state


class Battle(Compound):
    """An attack on the map, as far as the players have carried out its result."""

    kind = "battle"

    target: Hex
    attackers: units.Ids
    combat: Combat
    choices: tuple[Name, ...] = Field((), max_length=MOST_PARTS)
    finished: Flag = False
