"""The counters on the map: added, moved, flipped and eliminated, and the ground that they take."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from assistant.boards.corrections import Correction
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Name, Whole
from assistant.core.words import listed
from assistant.games.red_tide.event import with_order_begun
from assistant.games.red_tide.map.counters import Counter, Unit
from assistant.games.red_tide.map.countries import Neutral, country_name
from assistant.games.red_tide.map.facts import LEGENDS, check_site
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import NATO_CHOOSES
from assistant.games.red_tide.variants import WEST, variant_at, variant_of
from assistant.wargame.counters import piece_events
from assistant.wargame.counters.piece_events import Ids, with_pieces
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line
from assistant.wargame.pact_and_nato import SIDES, Side


def check_ground(state: State, context: Context, side: Side, hex: Hex) -> None:
    """Refuses a hex that is all sea or holds an enemy unit. The players cannot overrule either."""
    check_site(context.at(hex).board, hex)
    if state.position.land_units(hex, SIDES.enemy[side]):
        raise BadInput("hex", f"{hex} holds an enemy unit (5.0)")


class Arrival(piece_events.Arrival):
    counter: Counter  # type: ignore[assignment]  # its side follows from its nation
    hex: Hex | None = None

    def as_unit(self, id: int) -> Unit:
        return Unit(id, self.counter, self.hex)


class UnitsAdded(piece_events.UnitsAdded):
    rule = "3.0"

    arrivals: tuple[Arrival, ...] = Field(min_length=1, max_length=MOST_COUNTERS)

    def check_ground(self, state: State, context: Context, side: Side, hex: Hex) -> None:
        check_ground(state, context, side, hex)


class UnitsMoved(piece_events.UnitsMoved):
    """Units are put in a hex. A move, a landing or a drop uses up their move for the turn."""

    to: Hex
    how: Literal["move", "landing", "drop", "set-up", "retreat", "advance", "overrun"] = "move"

    def check_ground(self, state: State, context: Context, side: Side, hex: Hex) -> None:
        check_ground(state, context, side, hex)

    def wording(self) -> tuple[str, str]:
        return {
            "move": ("6.2", "Moved to"),
            "landing": ("3.2", "Landed in"),
            "drop": ("7.2", "Dropped into"),
            "set-up": ("3.0", "Put in"),
            "retreat": ("10.7", "Retreated to"),
            "advance": ("10.8", "Advanced into"),
            "overrun": ("10.7", "Overran to"),
        }[self.how]

    @property
    def _uses_move(self) -> bool:
        return self.how in ("move", "landing", "drop")

    def fold(self, state: State) -> State:
        if state.step == NATO_CHOOSES and self._uses_move and variant_at(self.to) is WEST:
            unit = state.position.units.get(self.units[0])
            state = with_order_begun(state, "move_first") if unit and unit.side == "nato" else state
        after: State = super().fold(state)
        return after

    def moved(self, unit: Unit, state: State) -> Unit:
        if self.how == "advance":
            unit = unit.but(advanced_on_turn=state.turn)
        if self._uses_move:
            unit = unit.but(moved_on_turn=state.turn, acted_in=(state.turn, state.step))
        if self.how == "landing":
            unit = unit.but(landed_on_turn=state.turn)
        return unit.but(hex=self.to, eliminated=False, withdrawn=False)


class UnitsRostered(piece_events.UnitsRostered):
    rule = "3.0"

    def rostered(self, unit: Any, state: State) -> Any:
        return super().rostered(unit, state).but(withdrawn=False)


Fate = Literal["degraded", "restored", "eliminated", "withdrawn", "recalled", "removed"]


class UnitChanged(piece_events.UnitChanged):
    """Adds withdrawal and recall (13.0) to the shared fates. An air unit can only be removed."""

    words: ClassVar[dict[str, str]] = piece_events.UnitChanged.words | {
        "withdrawn": "is withdrawn",
        "recalled": "comes back as a reinforcement",
    }

    fate: Fate  # type: ignore[assignment]

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.fate == "removed" and self.unit in state.position.aircraft:
            return one_line("3.0", f"{state.position.aircraft[self.unit]} {self.words['removed']}")
        return super().outcome(state, context)

    def cited(self, unit: Unit, context: Context) -> str:
        rule = {
            "degraded": "2.4",
            "restored": "2.4",
            "eliminated": "12.6" if unit.is_leader else "10.7",
            "withdrawn": "13.0",
            "recalled": "13.0",
            "removed": "3.0",
        }[self.fate]
        return variant_of(context.at(unit.hex).board).cite(rule)

    def changed(self, unit: Any, state: State) -> Any:
        if self.fate == "withdrawn":
            return unit.but(hex=None, on_roster=False, withdrawn=True)
        if self.fate == "recalled":
            return unit.but(withdrawn=False, arrives=max(state.turn, unit.due_on or 0))
        return super().changed(unit, state)


class UnitCorrected(Event):
    kind = "counter-correction"

    unit: Whole
    counter: Counter

    def outcome(self, state: State, context: Context) -> Outcome:
        unit = state.position.unit(self.unit)
        if unit.side != self.counter.side:
            raise BadInput("nation", "a counter in play cannot change sides; take it out and add another")
        return one_line("2.2", f"{unit} is corrected to {self.fold(state).position.unit(self.unit)}")

    def fold(self, state: State) -> State:
        unit = state.position.units.get(self.unit)
        if unit is None:
            return state
        return with_pieces(
            state, [unit.but(counter=self.counter, degraded=unit.degraded and bool(self.counter.back))]
        )


class UnitsCommitted(Event):
    """These units, and the leader whose shift they used, have made their attack for the turn."""

    kind = "counter-attack"

    units: Ids
    target: Hex

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line(
            variant_at(self.target).cite("10.1"),
            f"Attacking {self.target}: {listed(map(state.position.unit, self.units))}",
        )

    def fold(self, state: State) -> State:
        units = [state.position.units[id] for id in self.units if id in state.position.units]
        now = (state.turn, state.step)
        state = with_pieces(state, [unit.but(attacked_on_turn=state.turn, acted_in=now) for unit in units])
        marks = {(self.target, unit.side): now for unit in units}
        return state.but(last_attacked={**state.last_attacked, **marks})


class ArrivalChanged(Event):
    """Sets the turn of a piece's arrival (South's 3.2, factory Q). With no turn, its roll has failed."""

    kind = "counter-arrival"

    unit: Whole
    turn: Annotated[Whole, Field(ge=1, le=999)] | None

    def outcome(self, state: State, context: Context) -> Outcome:
        piece = state.position.pieces.get(self.unit) or state.position.unit(self.unit)
        return one_line("3.1", f"{piece} {f'may arrive from turn {self.turn}' if self.turn else 'waits'}")

    def fold(self, state: State) -> State:
        piece = state.position.pieces.get(self.unit)
        return with_pieces(state, [piece.but(arrives=self.turn, rolled_on_turn=state.turn)] if piece else [])


class NeutralityChanged(Event):
    kind = "neutrality"

    country: Neutral
    violated: Flag = True

    def outcome(self, state: State, context: Context) -> Outcome:
        name = country_name(self.country)
        return one_line(
            "13.1" if self.country == "yugoslavia" else variant_of(context.board).cite("6.10"),
            f"The Pact violates the neutrality of {name}" if self.violated else f"{name} is neutral",
        )

    def fold(self, state: State) -> State:
        others = tuple(country for country in state.violated if country != self.country)
        return state.but(violated=(*others, self.country) if self.violated else others)


class ObjectiveEntered(Event):
    """A side enters one of South's objective hexes, in a game where entering last is enough (18.0)."""

    kind = "objective-hex"

    hex: Hex
    side: Side

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line("6.1", f"{SIDES.titles[self.side]} captures the objective hex {self.hex}")

    def fold(self, state: State) -> State:
        others = state.entered_last - {self.hex}
        return state.but(entered_last=others | {self.hex} if self.side == "pact" else others)


class BoardChanged(Event):
    """Corrects the board for this game only, leaving the owner's copy as it is."""

    kind = "board"

    board: Name
    corrections: tuple[Correction, ...] = Field(min_length=1, max_length=MOST_COUNTERS)

    def outcome(self, state: State, context: Context) -> Outcome:
        for correction in self.corrections:
            correction.check(context.on(self.board).board, LEGENDS[self.board])
        subjects = dict.fromkeys(correction.subject for correction in self.corrections)
        return one_line(
            "2.1", f"Changed for this game: {listed(subjects) if len(subjects) < 9 else 'the board'}"
        )

    def fold(self, state: State) -> State:
        changes = (*state.board_changes.get(self.board, ()), *self.corrections)
        return state.but(board_changes={**state.board_changes, self.board: changes})
