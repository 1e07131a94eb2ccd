"""Air units and their bases (3.3, 14.7 to 14.10)."""

from dataclasses import replace

from pydantic import Field

from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.values import Name, Value, Whole
from assistant.core.words import counted
from assistant.games.red_tide import from_state
from assistant.games.red_tide.air.bases import check_base, check_box
from assistant.games.red_tide.map.counters import AirCounter, Aircraft, Box
from assistant.games.red_tide.map.overlap import airfield_hexes
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.dutch import DUTCH_PENALTY
from assistant.games.red_tide.variants import WEST
from assistant.wargame.counters.piece_events import check_room_for, with_pieces
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line, told
from assistant.wargame.pact_and_nato import SIDES, Side

BOXES: dict[Box, str] = {"returning": "the Returning to Base box", "off_map": "the Off-Map Airbases box"}


class AirArrival(Value):
    counter: AirCounter
    hex: Hex | None = None
    source: Whole | None = None


class AircraftAdded(Event):
    kind = "air-units"

    arrivals: tuple[AirArrival, ...] = Field(min_length=1, max_length=MOST_COUNTERS)

    def outcome(self, state: State, context: Context) -> Outcome:
        check_room_for(len(self.arrivals), state.position)
        for arrival in self.arrivals:
            if arrival.hex:
                check_base(state, context, arrival.counter, arrival.hex)
            state = self.but(arrivals=(arrival,)).fold(state)
        if self.arrivals[1:]:
            return one_line("3.0", f"{counted(len(self.arrivals), 'air unit')} join the game")
        counter, hex = self.arrivals[0].counter, self.arrivals[0].hex
        return one_line("3.0", f"{counter} {f'is based in {hex}' if hex else 'waits to enter'}")

    def fold(self, state: State) -> State:
        numbered = enumerate(self.arrivals, state.position.added + 1)
        return with_pieces(
            state, [Aircraft(id, each.counter, each.hex, each.source) for id, each in numbered]
        )


class AircraftMoved(Event):
    """An air unit moves to a base, or into one of the boxes beside the map."""

    kind = "air-move"

    unit: Whole
    hex: Hex | None = None
    box: Box | None = None

    def outcome(self, state: State, context: Context) -> Outcome:
        aircraft = state.position.air_unit(self.unit)
        if self.hex:
            others = state.but(position=state.position.keeping(lambda piece: piece.id != self.unit))
            check_base(others, context, aircraft.counter, self.hex)
            return one_line("14.7", f"{aircraft} is based in {self.hex}")
        box = self.box or "returning"
        check_box(state, context, aircraft, box)
        return one_line("3.3" if box == "off_map" else "14.8", f"{aircraft} goes to {BOXES[box]}")

    def fold(self, state: State) -> State:
        aircraft = state.position.aircraft.get(self.unit)
        if aircraft is None:
            return state
        box = None if self.hex else self.box or "returning"
        return with_pieces(
            state, [replace(aircraft, hex=self.hex, box=box, last_base=aircraft.hex or aircraft.last_base)]
        )


class AircraftLost(Event):
    kind = "air-loss"

    counter: AirCounter
    rule: Name
    unit: Whole | None = None  # the unit's id, if the game tracks it

    def outcome(self, state: State, context: Context) -> Outcome:
        steps = [Step(self.rule, f"{self.counter} is eliminated")]
        if self.fold(state).owed != state.owed:
            steps.append(Step("13.0", "NATO takes one Dutch land unit off the map"))
        return Outcome(headline=steps[0].text, lines=told(steps))

    def fold(self, state: State) -> State:
        if aircraft := state.position.aircraft.get(self.unit or 0):
            state = with_pieces(state, [replace(aircraft, hex=None, box=None, eliminated=True)])
        if self.counter.nation != "dutch" or WEST.board not in state.boards:
            return state
        after = state.but(dutch_air_lost=state.dutch_air_lost + 1)
        leaves = from_state.dutch(after).withdrawn > from_state.dutch(state).withdrawn
        return after.but(owed=(*state.owed, DUTCH_PENALTY)) if leaves else after


class AirbaseCaptured(Event):
    kind = "airbase"

    hex: Hex
    side: Side

    def outcome(self, state: State, context: Context) -> Outcome:
        taker = SIDES.titles[self.side]
        return one_line(
            "14.9", f"{taker} captures the airfield in {self.hex}; any enemy air unit there is eliminated"
        )

    def fold(self, state: State) -> State:
        hexes = state.both_maps(airfield_hexes(self.hex))
        return state.but(airbases={**state.airbases, **dict.fromkeys(hexes, self.side)})


class AirbaseDestroyed(Event):
    kind = "airbase-destruction"

    hex: Hex

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line("14.5", f"The airfield in {self.hex} is destroyed for good, with any air unit on it")

    def fold(self, state: State) -> State:
        hexes = state.both_maps(airfield_hexes(self.hex))
        return state.but(destroyed_airbases=(*state.destroyed_airbases, *hexes))
