"""A device's seat at one game, and whose secrets it may handle."""

from collections.abc import Mapping

from assistant.core.errors import BadInput, quote
from assistant.store.database import Database
from assistant.store.seats import SHARED, SPECTATOR, Seating, Seats
from assistant.ui.play.visitor import Visitor
from assistant.wargame.game import Game


class Seat:
    def __init__(self, game: Game, database: Database, visitor: Visitor) -> None:
        self.game, self.visitor, self.seats = game, visitor, Seats(database, game)
        self._database = database
        self._seating: Seating | None = None

    def follow(self, game: Game) -> None:
        """Takes up an added game's changed rules."""
        self.game, self.seats = game, Seats(self._database, game)

    @property
    def _seats(self) -> Mapping[str, str]:
        return self._seating.seats if self._seating else {}

    @property
    def is_chosen(self) -> bool:
        """Whether the device has a seat. The host and the spectators are given theirs."""
        return self.visitor.role != "player" or self.visitor.device in self._seats

    @property
    def name(self) -> str:
        """A side's id, `SHARED` or `SPECTATOR`."""
        if self.visitor.role == "spectator":
            return SPECTATOR
        return self._seats.get(self.visitor.device, SHARED if self.visitor.is_host else SPECTATOR)

    @property
    def side(self) -> str | None:
        return self.name if self.name in self.game.sides else None

    @property
    def seated(self) -> frozenset[str]:
        """The sides that have a device."""
        return frozenset(self.game.sides.keys() & self._seats.values())

    @property
    def sees(self) -> frozenset[str]:
        """The sides whose secrets this screen may write and read."""
        if self.name == SHARED:
            return frozenset(self.game.sides).difference(self._seats.values())
        return frozenset([self.side] if self.side else [])

    def check_sees(self, side: str) -> None:
        if side not in self.sees:
            raise BadInput("", f"only the seat of {self.game.sides.get(side, quote(side))} can do that")

    def check_is_host(self) -> None:
        if not self.visitor.is_host:
            raise BadInput("", "only the host can do that")

    def take(self, seat: str) -> None:
        self.seats.take(self.visitor.device, seat)
        self._seating = self.seats.seating

    @property
    def refusal(self) -> str:
        """The reason why this seat may change nothing, or an empty string if it may."""
        return "a spectator changes nothing" if self.name == SPECTATOR else self._database.refusal

    def refresh(self) -> str:
        """Reads the seats again. Returns a sentence about any change, or else an empty string."""
        seating, self._seating = self._seating, self.seats.seating
        if not seating or self._seating.notes == seating.notes:
            return ""
        return self._seating.notes[-1][1] if self._seating.notes else "The seats have changed"
