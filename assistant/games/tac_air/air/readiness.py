"""The Air Unit Readiness Track (5.3). Which mission box a unit is in stays with its sealed order."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Flag, Name, Value, Whole
from assistant.core.words import counted, listed, plain
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.options import Context

MOST_FLIGHTS = 99
Designation = Annotated[Whole, Field(ge=1, le=MOST_FLIGHTS)]
Box = Literal["ready", "mission", "recovery", "refuel", "lost"]
BOXES: dict[Box, str] = {
    "ready": "Ready",
    "mission": "On a mission",
    "recovery": "Recovery",
    "refuel": "Refuel/Rearm",
    "lost": "Lost",
}
_ONWARD: dict[Box, Box] = {"refuel": "ready", "recovery": "refuel"}


class Flight(Value):
    number: Designation = fact("Designation", "The air unit's number.")
    type: Name = fact("Type", "The type of aircraft. Half flights of one type combine (5.3.2).")
    box: Box = fact("Box", "The box of the readiness track that the unit is in (5.3).", "ready")
    half_flight: Flag = fact(
        "Half flight", "The unit is a half flight, and cannot take a mission (5.3.3).", False
    )
    held: Flag = fact(
        "Kept for repair", "The unit stays in the Recovery box, to roll for repair (13.3).", False
    )

    @property
    def is_slow(self) -> bool:
        """Whether it is an A-10, the one type that the rulebook's text names as slow (17.2.2)."""
        return self.type.upper().replace("-", "").replace(" ", "").startswith("A10")


Flights = Annotated[tuple[Flight, ...], Field(max_length=MOST_FLIGHTS)]


def check_numbers(flights: tuple[Flight, ...]) -> None:
    numbers = [flight.number for flight in flights]
    if twice := [number for number in numbers if numbers.count(number) > 1]:
        raise BadInput("", f"there is already an air unit {twice[0]}")


@dataclass(frozen=True)
class ReadinessAnswer:
    boxes: dict[str, Box]  # by designation, as text
    half_flights: tuple[int, ...]


class Readiness(TacAirQuestion):
    """One side's track after its Air Allocation Step has advanced and combined the units."""

    name = "readiness"

    flights: Flights = fact("Air units", "One side's air units, before the track advances (5.3.1).")

    def work_out(self, context: Context, working: Working) -> Ruling[ReadinessAnswer]:
        check_numbers(self.flights)
        flights = self.advanced(working)
        boxes = {str(each.number): each.box for each in flights}
        halves = tuple(each.number for each in flights if each.half_flight and each.box != "lost")
        fit = sum(each.box == "ready" and not each.half_flight for each in flights)
        return working.ruling(ReadinessAnswer(boxes, halves), f"{counted(fit, 'air unit')} can fly")

    def advanced(self, working: Working) -> tuple[Flight, ...]:
        moving = [
            each
            for each in self.flights
            if each.box in _ONWARD and not (each.held and each.box == "recovery")
        ]
        for box, onward in _ONWARD.items():
            numbers = listed(each.number for each in moving if each.box == box)
            working.say("5.3.1", f"{BOXES[box]} to {BOXES[onward]}: {numbers or 'none'}")
        flights = {
            each.number: each.but(box=_ONWARD[each.box]) if each in moving else each for each in self.flights
        }
        waiting: dict[tuple[str, Box], Flight] = {}
        for flight in list(flights.values()):
            if not flight.half_flight or flight.box in ("lost", "mission"):
                continue
            if other := waiting.pop((plain(flight.type), flight.box), None):
                flights[other.number] = other.but(half_flight=False, held=False)
                flights[flight.number] = flight.but(box="lost", half_flight=False, held=False)
                working.say(
                    "5.3.2", f"Half flights {other.number} and {flight.number} combine, as {other.number}"
                )
            else:
                waiting[plain(flight.type), flight.box] = flight
        return tuple(flights.values())
