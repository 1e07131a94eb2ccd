"""Which of a module's counters the owner has entered. Air units have a box of their own."""

from dataclasses import dataclass

from assistant.games.red_tide.map.counters import AirCounter, Counter
from assistant.games.red_tide.owned import air_box
from assistant.store.user_data.tray import Trays
from assistant.store.user_data.user_data import UserData


@dataclass(frozen=True)
class EnteredCounters:
    user_data: UserData
    trays: Trays
    board: str

    @property
    def _air(self) -> str:
        return air_box(self.board)

    def entered(self) -> dict[str, tuple[int, Counter | AirCounter]]:
        """Returns the id and the counter for each of the module's keys, unless the owner has forgotten it."""
        land, air = self.user_data.counters(self.board), self.user_data.counters(self._air)
        return {
            key: (id, Counter.parse(land[id]) if id in land else AirCounter.parse(air[id]))
            for key, id in self.trays.links(self.board).items()
            if id in land or id in air
        }

    def keep(self, key: str, counter: Counter | AirCounter) -> None:
        id = self.entered()[key][0] if key in self.entered() else None
        box = self._air if isinstance(counter, AirCounter) else self.board
        self.trays.link(self.board, key, self.user_data.keep_counter(box, counter, id))
