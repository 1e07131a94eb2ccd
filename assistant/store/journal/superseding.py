"""How a journal stores a corrected entry: as a later event that supersedes the first.

The first stays in the journal, so Undo returns it. The line of play shows the new one in its place.
"""

from typing import Any, ClassVar

from assistant.core.errors import BadInput
from assistant.core.values import Name, Value
from assistant.store.journal.journals import Number
from assistant.wargame.game import Event, Game

FURTHEST_BACK = 1000  # actions; every one after the corrected entry is folded again


class Superseding(Value):
    """What an event of the kind "supersede" holds. Its stored outcome is that of the new entry."""

    KIND: ClassVar[str] = "supersede"

    number: Number  # of the event that it supersedes
    kind: Name  # of the new entry
    given: dict[str, Any]

    def event(self, game: Game) -> Event:
        """Returns the new entry. A secret is refused, since a seat's export could not withhold it."""
        event = game.event(self.kind).parse(self.given)
        if event.secret_of:
            raise BadInput("kind", "a secret cannot take the place of another entry")
        return event
