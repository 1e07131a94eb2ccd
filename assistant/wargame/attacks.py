"""What every game's logged attack has in common."""

from operator import not_
from typing import Annotated

from pydantic import Field, StringConstraints

from assistant.core.values import Name
from assistant.wargame.game import Event

REMARKS = ("place", "note")
Note = Annotated[str, StringConstraints(min_length=1, max_length=160)]


class AttackEvent(Event):
    """An attack, which the players may give a place and a note. Each is stored only if it is given."""

    is_roll = True

    place: Name | None = Field(default=None, exclude_if=not_)
    note: Note | None = Field(default=None, exclude_if=not_)

    @property
    def remarks(self) -> dict[str, str]:
        """The place and the note by name, without either that was not given."""
        return {name: text for name in REMARKS if (text := getattr(self, name))}

    def with_remarks(self, headline: str) -> str:
        """Returns the log's headline with the place before it and the note after it."""
        headline = f"At {self.place}: {headline}" if self.place else headline
        return f"{headline}. Note: {self.note}" if self.note else headline

    def without_remarks(self, headline: str) -> str:
        """Returns the log's headline without the place and the note."""
        return headline.removeprefix(f"At {self.place}: ").removesuffix(f". Note: {self.note}")
