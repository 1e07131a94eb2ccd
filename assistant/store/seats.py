"""Which device has which seat in each game. A side's seat holds one device."""

from typing import Any

from pydantic import Field

from assistant.core.errors import BadInput, quote
from assistant.core.values import Value
from assistant.core.words import capital
from assistant.store.database import Database
from assistant.store.journal.journals import now
from assistant.store.schema import SEATS
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Game

SHARED, SPECTATOR = "shared", "spectator"  # the seats that are no side's
_MOST_UNSIDED, _MOST_NOTES = 50, 12


class Seating(Value):
    seats: dict[str, str] = Field(default_factory=dict)  # each device's seat, the latest last
    notes: tuple[tuple[str, str], ...] = ()  # when a side's seat changed hands, and how


class Seats:
    def __init__(self, database: Database, game: Game) -> None:
        self._database, self._user_data, self._game = database, UserData(database), game

    @property
    def seating(self) -> Seating:
        return Seating.parse(self._user_data.recall(self._game.id, SEATS) or {})

    def take(self, device: str, seat: str) -> None:
        sides = self._game.sides
        if seat not in (*sides, SHARED, SPECTATOR):
            raise BadInput("", f"there is no seat {quote(seat)}")
        with self._database.transaction():
            seats = dict(self.seating.seats)
            left = seats.pop(device, None)
            if seat in sides and seat in seats.values():
                raise BadInput("", f"another device has the seat of {sides[seat]}; the host can free it")
            moves = [
                f"{verb} the seat of {sides[at]}"
                for verb, at in (("left", left), ("took", seat))
                if at in sides
            ]
            self._keep(
                seats | {device: seat}, f"a device {' and '.join(moves)}" if moves and left != seat else ""
            )

    def free(self, side: str) -> None:
        with self._database.transaction():
            seats = {device: seat for device, seat in self.seating.seats.items() if seat != side}
            if seats != self.seating.seats:
                self._keep(seats, f"the host freed the seat of {self._game.sides[side]}")

    def _keep(self, seats: dict[str, str], note: str) -> None:
        unsided = [device for device, seat in seats.items() if seat not in self._game.sides]
        kept: dict[str, Any] = {
            "seats": {
                device: seat for device, seat in seats.items() if device not in unsided[:-_MOST_UNSIDED]
            },
            "notes": [*self.seating.notes, *([(now(), capital(note))] if note else [])][-_MOST_NOTES:],
        }
        self._user_data.remember(self._game.id, SEATS, kept)
