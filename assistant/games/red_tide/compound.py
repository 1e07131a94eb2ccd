"""Actions with several effects, which are saved and undone as one."""

from typing import Annotated

from pydantic import Field

from assistant.core.hexes import Hex
from assistant.core.values import Whole
from assistant.games.red_tide import event as base
from assistant.games.red_tide.air import events as air
from assistant.games.red_tide.air.missions import Mission
from assistant.games.red_tide.civilians import events as civilians
from assistant.games.red_tide.combat import events as combat
from assistant.games.red_tide.combat.attack import Air
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.movement import events as units
from assistant.games.red_tide.nuclear import events as nuclear
from assistant.games.red_tide.state import AirSupport, State
from assistant.games.red_tide.turn import events as turn_events
from assistant.games.red_tide.victory import events as score
from assistant.wargame.counters.piece_events import Ids
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import Side
from assistant.wargame.procedures import compound
from assistant.wargame.procedures.compound import MOST_PARTS, Part, reads_parts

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
    units.UnitsRostered,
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


class Compound(compound.Compound):
    """An action made of several of Red Tide's simple events."""

    kind = "compound"

    parts: tuple[Annotated[Part, reads_parts(SIMPLE_EVENTS)], ...] = Field(max_length=MOST_PARTS)

    @property
    def is_roll(self) -> bool:  # type: ignore[override]
        """Whether it is a nuclear marker's roll with its effects, which the Nuclear view can open again."""
        return bool(self.parts) and isinstance(self.parts[0], nuclear.MarkerRolled)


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


class Procedure(Compound, compound.Procedure):
    """An action of several rolls and choices, whose parts are Red Tide's simple events."""

    is_roll = True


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
        after: State = super().fold(state)
        if self.finished and self.mission.over_combat and (hex := self.mission.hex):
            support = AirSupport((state.turn, state.step), hex, self.attacker_air, self.defender_air)
            after = after.but(last_support=support)
        return after.but(flown={**state.flown, **more})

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
