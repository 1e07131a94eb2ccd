"""The Fleeing Civilians markers: counted, placed, moved and removed (8)."""

from typing import Literal

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.values import Flag, Name, Value, Whole
from assistant.core.words import counted, listed
from assistant.games.red_tide.civilians.fleeing import MOST_PACT_UNITS, Markers, PactUnit
from assistant.games.red_tide.event import OnBoard, with_flight
from assistant.games.red_tide.from_state import cities_that_can_flee
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.movement.costs import MOST_MARKERS
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import check_roll
from assistant.games.red_tide.state import Marker, State
from assistant.games.red_tide.variants import VARIANTS
from assistant.games.red_tide.victory import points as victory
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line, scored, told


class MarkersCounted(OnBoard):
    kind = "markers"

    left: Markers

    def outcome(self, state: State, context: Context) -> Outcome:
        return Outcome(headline=f"{counted(self.left, 'spare Fleeing Civilians marker')}")

    def fold(self, state: State) -> State:
        return with_flight(state, self.board, supply=state.flight(self.board).placed + self.left)


class ExodusChanged(OnBoard):
    """The players declare that the mass exodus is due, or is called off."""

    kind = "exodus"

    due: Flag

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line("8.2", f"The mass exodus is {'due' if self.due else 'called off'}")

    def fold(self, state: State) -> State:
        return with_flight(state, self.board, exodus="due" if self.due else "no")


class FrontChanged(OnBoard):
    kind = "front"

    pact_units: tuple[PactUnit, ...] = Field(max_length=MOST_PACT_UNITS)

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line(
            "8.1", f"Leading Pact units: {listed(unit.hex for unit in self.pact_units) or 'none'}"
        )

    def fold(self, state: State) -> State:
        return with_flight(state, self.board, pact_units=self.pact_units, pact_units_turn=state.turn)


class Origin(Value):
    name: Name
    hex: Hex


class CiviliansFled(OnBoard):
    """Markers are placed in the cities that the players confirmed, which may differ from those computed."""

    kind = "flight"

    cities: tuple[Origin, ...] = Field(max_length=MOST_MARKERS)
    pact_units: tuple[PactUnit, ...] = Field((), max_length=MOST_PACT_UNITS)
    exodus: Flag = False

    def outcome(self, state: State, context: Context) -> Outcome:
        left, wanted = state.flight(self.board).markers_left, len(self.cities)
        if not wanted and not self.exodus:
            raise BadInput("cities", "tick at least one city")
        if left == 0 and wanted:
            raise BadInput("cities", "no marker is left to place (8.1)")
        if left is not None and wanted > left:
            problem = (
                f"only {counted(left, 'marker')} to place, so the Pact player unticks {wanted - left} (8.2)"
            )
            raise BadInput("cities", problem)
        due = min(left or 0, len(cities_that_can_flee(state, context.on(self.board).board)))
        if self.exodus and wanted < due:
            problem = (
                f"an exodus places all {due} markers (8.2), so tick {due - wanted} more or correct the count"
            )
            raise BadInput("cities", problem)
        names = listed(city.name for city in self.cities) or "no city"
        if self.exodus:
            ended = Step("8.2", "No marker is placed after the mass exodus")
            return Outcome(headline=f"Mass exodus from {names}", lines=told([ended]))
        return Outcome(
            headline=f"Civilians flee {names}",
            lines=told([Step("8.1", f"{counted(wanted, 'marker')} placed")]),
        )

    def fold(self, state: State) -> State:
        flight, numbered = state.flight(self.board), enumerate(self.cities, state.markers_numbered + 1)
        markers = {number: Marker(city.name, city.hex) for number, city in numbered}
        return with_flight(
            state.but(markers={**state.markers, **markers}),
            self.board,
            placed=flight.placed + len(self.cities),
            placed_on_turn=state.turn,
            pact_units=self.pact_units or flight.pact_units,
            pact_units_turn=state.turn if self.pact_units else flight.pact_units_turn,
            exodus="over" if self.exodus else flight.exodus,
        )


class MarkerEvent(Event):
    marker: Whole

    def _people(self, state: State) -> str:
        if self.marker not in state.markers:
            raise BadInput("marker", f"marker {self.marker} is not on the map")
        marker = state.markers[self.marker]
        is_one_of_several = sum(each.origin == marker.origin for each in state.markers.values()) > 1
        return f"The civilians from {marker.origin}{f' at {marker.hex}' if is_one_of_several else ''}"


class MarkerMoved(MarkerEvent):
    kind = "marker-move"

    to: Hex
    correction: Flag = False  # only corrects its place, so it has still to move this turn

    def outcome(self, state: State, context: Context) -> Outcome:
        board = context.at(self.to).board
        if is_sea(board, board.grid.check(self.to, "hex")):
            raise BadInput("hex", f"{self.to} is all sea, which civilians may not enter (8.4)")
        return Outcome(
            headline=f"{self._people(state)} {'are in' if self.correction else 'move to'} {self.to}"
        )

    def fold(self, state: State) -> State:
        if self.marker not in state.markers:
            return state
        marker = state.markers[self.marker]
        moved = marker.but(hex=self.to, moved_on_turn=marker.moved_on_turn if self.correction else state.turn)
        return state.but(markers={**state.markers, self.marker: moved})


class MarkerRemoved(MarkerEvent):
    """A marker leaves the map at no cost to the Pact.

    For one that it eliminates, see `CiviliansEliminated`.
    """

    kind = "marker-removal"

    fate: Literal["escaped", "trapped"]

    def outcome(self, state: State, context: Context) -> Outcome:
        fate = "cross the border and leave play" if self.fate == "escaped" else "are eliminated, at no cost"
        gone = Step("8.3", "The marker is never placed again")
        return Outcome(headline=f"{self._people(state)} {fate}", lines=told([gone]))

    def fold(self, state: State) -> State:
        return _without(state, self.marker)


class CiviliansEliminated(OnBoard):
    kind = "civilians-eliminated"
    is_roll = True

    roll: Whole | None = None  # South has no roll for it
    marker: Whole | None = None  # the marker's number, if the game tracks it

    def outcome(self, state: State, context: Context) -> Outcome:
        if not VARIANTS[self.board].civilians_cost_a_roll:
            return one_line("6.8", "Civilians eliminated: −1 on the victory roll")
        if self.roll is None:
            raise BadInput("roll", "the Pact rolls for each marker that it eliminates (18.3)")
        entry = victory.civilians_entry(check_roll("pact", self.roll, "roll"))
        return Outcome(headline=entry.text, lines=scored([entry]))

    def fold(self, state: State) -> State:
        state = with_flight(state, self.board, eliminated=state.flight(self.board).eliminated + 1)
        return _without(state, self.marker)


def _without(state: State, gone: int | None) -> State:
    return state.but(markers={number: marker for number, marker in state.markers.items() if number != gone})
