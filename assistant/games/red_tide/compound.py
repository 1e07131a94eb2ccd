"""Actions with several effects, which are saved and undone as one."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer

from assistant.core.errors import BadInput, quote
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Name, Whole
from assistant.games.red_tide import event as base
from assistant.games.red_tide.air import events as air
from assistant.games.red_tide.air.missions import Mission
from assistant.games.red_tide.civilians import events as civilians
from assistant.games.red_tide.combat import events as combat
from assistant.games.red_tide.combat.attack import Air
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.movement import events as units
from assistant.games.red_tide.nuclear import events as nuclear
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn import events as turn_events
from assistant.games.red_tide.victory import events as score
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.pact_and_nato import Side
from assistant.wargame.piece_events import Ids

MOST_PARTS = 5000

SIMPLE_EVENTS: tuple[type[Event], ...] = (
    turn_events.Started,
    turn_events.OptionsChanged,
    turn_events.StepReached,
    turn_events.FactChanged,
    turn_events.Ended,
    base.Said,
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
    score.FactoryLost,
    score.FactoryValued,
    score.PenaltyPaid,
    score.Rebuilt,
    score.Adjusted,
    units.UnitsAdded,
    units.UnitsMoved,
    units.UnitChanged,
    units.UnitCorrected,
    units.UnitsCommitted,
    units.ArrivalChanged,
    units.NeutralityChanged,
    units.ObjectiveEntered,
    units.BoardChanged,
    air.AircraftAdded,
    air.AircraftMoved,
    air.AircraftLost,
    air.AirbaseCaptured,
    air.AirbaseDestroyed,
    nuclear.Launched,
    nuclear.ThresholdReached,
    nuclear.ThresholdRolled,
    nuclear.MarkerRolled,
    nuclear.Detonated,
    nuclear.ArsenalCorrected,
)
_KINDS = {event.kind: event for event in SIMPLE_EVENTS}


def _parse_part(data: Any) -> Event:
    if type(data) is not dict and isinstance(data, Event):  # pydantic makes `isinstance` slow
        return data
    kind = data.get("kind") if isinstance(data, dict) else data
    if not (isinstance(data, dict) and isinstance(kind, str) and kind in _KINDS):
        raise BadInput("kind", f"there is no event {quote(kind)}; a later release may know it")
    try:  # `in_field` would be too slow for a long game's many parts
        return _KINDS[kind].parse(data.get("given"))
    except BadInput as error:
        raise error.within("given") from None


Part = Annotated[
    Event,
    BeforeValidator(_parse_part),
    PlainSerializer(lambda event: {"kind": event.kind, "given": event.as_json()}),
]


class Compound(Event):
    """An action made of several simple events.

    The parts are the effects as the rules found them at the time, so loading needs neither rules nor board.
    """

    kind = "compound"

    parts: tuple[Part, ...] = Field(max_length=MOST_PARTS)
    # These go into the outcome, and are not stored twice.
    headline: str = Field("", exclude=True)
    working: tuple[Line, ...] = Field((), exclude=True)

    @property
    def is_roll(self) -> bool:  # type: ignore[override]
        """Whether it is a nuclear marker's roll with its effects, which the Nuclear view can open again."""
        return bool(self.parts) and isinstance(self.parts[0], nuclear.MarkerRolled)

    def outcome(self, state: State, context: Context) -> Outcome:
        lines = list(self.working)
        for part in self.parts:
            lines += part.outcome(state, context).lines
            state = part.fold(state)
        return Outcome(headline=self.headline, lines=tuple(lines))

    def fold(self, state: State) -> State:
        for part in self.parts:
            state = part.fold(state)
        return state


class ArrivalRolled(Compound):
    """The roll for one of South's variable reinforcements (3.2), with its effect."""

    kind = "arrival-roll"

    roll: Whole | None = None  # None if every roll gives the same result
    unit: Whole | None = None  # the unit's number, if the game tracks it

    @property
    def is_roll(self) -> bool:  # type: ignore[override]
        return True


class DelayRolled(Compound):
    """The roll that delays an Italian reinforcement once South's factory Q is lost (17.0)."""

    kind = "delay-roll"
    is_roll = True

    roll: Whole
    unit: Whole | None = None  # the reinforcement's number, if the game tracks it


class Procedure(Compound):
    """An action of several rolls and choices, as far as the players have carried it out."""

    is_roll = True

    choices: tuple[Name, ...] = Field((), max_length=MOST_PARTS)
    finished: Flag = False


class Battle(Procedure):
    """An attack on the map."""

    kind = "battle"

    target: Hex
    attackers: Ids
    combat: Combat

    @property
    def unfinished(self) -> str | None:
        return None if self.finished else f"first finish the attack on {self.target}, in Map, or undo it"


class Sortie(Procedure):
    """An air mission over one hex, with the air units that are left to give support."""

    kind = "sortie"

    mission: Mission
    attacker_air: Air = ()
    defender_air: Air = ()

    def fold(self, state: State) -> State:
        more = {kind: state.flown.get(kind, 0) + count for kind, count in self.mission.flown(state).items()}
        return super().fold(state).but(flown={**state.flown, **more})

    @property
    def unfinished(self) -> str | None:
        return None if self.finished else "first finish the mission, in Air, or undo it"


class Dropped(Procedure):
    """An airborne drop, which one roll finishes. Earlier releases stored a drop as a plain `Compound`."""

    kind = "drop"

    side: Side
    hex: Hex | None = None
    hexes_between: Whole
    unit: Whole | None = None
    roll: Whole | None = None


EVENTS: tuple[type[Event], ...] = (
    *SIMPLE_EVENTS,
    Compound,
    ArrivalRolled,
    DelayRolled,
    Battle,
    Sortie,
    Dropped,
)
