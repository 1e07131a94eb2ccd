"""A device's seat at one game, and whose secrets it may handle."""

from collections.abc import Mapping

from assistant.core.errors import BadInput, quote
from assistant.games.game import Game
from assistant.store.database import Database
from assistant.store.seats import SHARED, SPECTATOR, Seating, Seats
from assistant.ui.sharing.visitor import Visitor


class Seated:
    def __init__(self, game: Game, database: Database, visitor: Visitor) -> None:
        self.game, self.visitor, self.seats = game, visitor, Seats(database, game)
        self._seating: Seating | None = None

    @property
    def _seats(self) -> Mapping[str, str]:
        return self._seating.seats if self._seating else {}

    @property
    def has_chosen_a_seat(self) -> bool:
        """The host starts at the shared screen, and a spectators' link offers no choice."""
        return self.visitor.role != "player" or self.visitor.device in self._seats

    @property
    def seat(self) -> str:
        if self.visitor.role == "spectator":
            return SPECTATOR
        return self._seats.get(self.visitor.device, SHARED if self.visitor.is_host else SPECTATOR)

    @property
    def side(self) -> str | None:
        return self.seat if self.seat in self.game.sides else None

    @property
    def seated(self) -> frozenset[str]:
        """The sides that have a device."""
        return frozenset(self.game.sides.keys() & self._seats.values())

    @property
    def sees(self) -> frozenset[str]:
        """The sides whose secrets this screen may write and read."""
        if self.seat == SHARED:
            return frozenset(self.game.sides.keys() - self.seated)
        return frozenset([self.side] if self.side else [])

    def check_sees(self, side: str) -> None:
        if side not in self.sees:
            raise BadInput("", f"only the seat of {self.game.sides.get(side, quote(side))} can do that")

    def check_is_host(self) -> None:
        if not self.visitor.is_host:
            raise BadInput("", "only the host can do that")

    def take_seat(self, seat: str) -> None:
        self.seats.take(self.visitor.device, seat)
        self._seating = self.seats.seating

    @property
    def seat_refusal(self) -> str:
        """Why this seat may change nothing, if it may not."""
        return "a spectator changes nothing" if self.seat == SPECTATOR else ""

    def _read_seats(self) -> str:
        """Returns what to tell of any change."""
        seating, self._seating = self._seating, self.seats.seating
        if not seating or self._seating.notes == seating.notes:
            return ""
        return self._seating.notes[-1][1] if self._seating.notes else "The seats have changed"
