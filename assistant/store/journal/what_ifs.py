"""What-ifs: saved games that begin as the line of another, up to some action."""

from collections.abc import Sequence

from assistant.core.values import LONGEST_NAME
from assistant.store.journal.journals import Journals, SavedGameInfo
from assistant.store.journal.moments import Moment
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Game

_WHAT_IFS = "what-ifs"


class WhatIfs:
    """One title's what-ifs. A game is a what-if from when it is branched until it is resumed."""

    def __init__(self, journals: Journals, user_data: UserData, game: Game) -> None:
        self._journals, self._user_data, self._game = journals, user_data, game.id

    @property
    def ids(self) -> list[int]:
        return list(self._user_data.recall(self._game, _WHAT_IFS) or ())

    @property
    def listings(self) -> list[SavedGameInfo]:
        ids = self.ids
        return [each for each in self._journals.listings(self._game) if each.id in ids] if ids else []

    def branch(self, id: int, line: Sequence[Moment], name: str) -> int:
        """Copies the line as a what-if, and returns its id. Both sides' secrets stay in it, still sealed."""
        with self._journals.database.transaction():
            new = self._journals.copy(id, [each.number for each in line], name[:LONGEST_NAME].strip())
            for number, moment in enumerate(line, 1):
                if moment.is_corrected:
                    self._journals.overwrite(new, number, moment.event, moment.outcome)
            self._user_data.remember(self._game, _WHAT_IFS, [*self.ids, new])
        return new

    def adopt(self, id: int) -> None:
        """Makes a what-if an ordinary saved game."""
        if id in (ids := self.ids):
            self._user_data.remember(self._game, _WHAT_IFS, [each for each in ids if each != id])
