"""What-ifs: saved games that begin as the line of another, up to some action."""

from collections.abc import Collection

from assistant.core.values import LONGEST_NAME
from assistant.games.game import Game
from assistant.store.game_file import entries_seen_by
from assistant.store.journal import Entry, Journals, Listing
from assistant.store.owner import Owner

_WHAT_IFS = "what-ifs"


class WhatIfs:
    """A game is one from when it is branched until it is resumed for the table."""

    def __init__(self, journals: Journals, owner: Owner, game: Game) -> None:
        self._journals, self._owner, self._game = journals, owner, game.id

    @property
    def ids(self) -> list[int]:
        return list(self._owner.recall(self._game, _WHAT_IFS) or ())

    @property
    def listings(self) -> list[Listing]:
        ids = self.ids
        return [each for each in self._journals.listings(self._game) if each.id in ids] if ids else []

    def branch(self, id: int, last: int, name: str, sides: Collection[str]) -> int:
        """From the line that ends in event `last`, with the secrets of these sides alone."""
        entries = entries_seen_by(self._journals, id, sides)
        backwards: list[Entry] = [entries[last - 1]]
        while parent := backwards[-1].parent:
            backwards.append(entries[parent - 1])
        line = [each.but(number=at + 1, parent=at or None) for at, each in enumerate(reversed(backwards))]
        with self._journals.database.transaction():
            new = self._journals.create(self._game, name[:LONGEST_NAME].strip(), line, head=len(line))
            self._owner.remember(self._game, _WHAT_IFS, [*self.ids, new])
        return new

    def adopt(self, id: int) -> None:
        """It is a game like any other from now on."""
        if id in (ids := self.ids):
            self._owner.remember(self._game, _WHAT_IFS, [each for each in ids if each != id])
