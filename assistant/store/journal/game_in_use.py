"""Which saved game a device has open: the one that every device shares, or a practice game of its own."""

from assistant.store.schema import OPEN_GAME, PRACTICE_GAMES, PRACTISED_BY
from assistant.store.user_data.user_data import UserData


class GameInUse:
    """The stored choice of one device's saved game, among those of one title."""

    def __init__(self, user_data: UserData, game: str, device: str) -> None:
        self._user_data, self._game, self._device = user_data, game, device

    @property
    def shared(self) -> int | None:
        """The id of the game that is open on every device that is not practising."""
        id: int | None = self._user_data.recall(self._game, OPEN_GAME)
        return id

    @property
    def private(self) -> int | None:
        """The id of the practice game that this device has open."""
        return self._by_device.get(self._device)

    @property
    def private_to_others(self) -> set[int]:
        """The ids of the practice games that other devices began, whether they are open or not."""
        return {int(id) for id, device in self._begun_by.items() if device != self._device}

    @property
    def _begun_by(self) -> dict[str, str]:
        return dict(self._user_data.recall(self._game, PRACTISED_BY) or {})

    @property
    def _by_device(self) -> dict[str, int]:
        return dict(self._user_data.recall(self._game, PRACTICE_GAMES) or {})

    def open(self, id: int, is_private: bool) -> None:
        """Opens a game on this device alone, or else on every device that is not practising."""
        if is_private:
            self._user_data.remember(self._game, PRACTISED_BY, {str(id): self._device, **self._begun_by})
            self._user_data.remember(self._game, PRACTICE_GAMES, {**self._by_device, self._device: id})
            return
        if self.private:
            self.close(self.private)
        self._user_data.remember(self._game, OPEN_GAME, id)

    def close(self, id: int) -> None:
        """Closes a game on whichever devices have it open."""
        if id in (by_device := self._by_device).values():
            others = {device: each for device, each in by_device.items() if each != id}
            self._user_data.remember(self._game, PRACTICE_GAMES, others)
        if id == self.shared:
            self._user_data.remember(self._game, OPEN_GAME, None)
