"""What-ifs: saved games that begin as the line of another, up to some action."""

from collections.abc import Sequence

from assistant.core.values import LONGEST_NAME
from assistant.store.journal.journals import Journals, Listing
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Game

_WHAT_IFS = "what-ifs"


class WhatIfs:
    """A game is one from when it is branched until it is resumed for the table."""

    def __init__(self, journals: Journals, user_data: UserData, game: Game) -> None:
        self._journals, self._user_data, self._game = journals, user_data, game.id

    @property
    def ids(self) -> list[int]:
        return list(self._user_data.recall(self._game, _WHAT_IFS) or ())

    @property
    def listings(self) -> list[Listing]:
        ids = self.ids
        return [each for each in self._journals.listings(self._game) if each.id in ids] if ids else []

    def branch(self, id: int, numbers: Sequence[int], name: str) -> int:
        """It keeps both sides' secrets, sealed as they were, so that it can become the table's game."""
        with self._journals.database.transaction():
            new = self._journals.copy(id, numbers, name[:LONGEST_NAME].strip())
            self._user_data.remember(self._game, _WHAT_IFS, [*self.ids, new])
        return new

    def adopt(self, id: int) -> None:
        """It is a game like any other from now on."""
        if id in (ids := self.ids):
            self._user_data.remember(self._game, _WHAT_IFS, [each for each in ids if each != id])
