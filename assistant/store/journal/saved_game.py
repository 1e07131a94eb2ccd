"""An open game: its journal folded into its state, with record, undo and redo."""

from typing import Any

from assistant.core.errors import BadInput
from assistant.games import find_game
from assistant.store.journal.journals import Entry, Journals, now
from assistant.store.journal.moments import Moment, Moments
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Context, Event, Game, Outcome


class SavedGame:
    """Every change is written first and read back after, so what is shown is what is on disk."""

    def __init__(self, journals: Journals, user_data: UserData, id: int) -> None:
        self._journals, self._user_data, self.id = journals, user_data, id
        self.listing = journals.listing(id)
        self.game = find_game(self.listing.game)
        self._forget()
        self.refresh()

    def _forget(self) -> None:
        self.line: list[Moment] = []  # from the start to the head
        self._moments = Moments.of(self._journals, self.game, self.id)
        self.newest = 0  # the number of the last event that was recorded, undone or not

    @classmethod
    def start(
        cls,
        journals: Journals,
        user_data: UserData,
        game: Game,
        name: str,
        first: Event,
        seat: str | None = None,
    ) -> "SavedGame":
        outcome = first.outcome(game.start, user_data.context(game, game.start.options))
        return cls(
            journals,
            user_data,
            journals.create(game.id, name, [_entry(1, None, first, outcome, seat)], head=1),
        )

    @property
    def state(self) -> Any:
        return self.line[-1].state

    @property
    def context(self) -> Context[Any]:
        return self._user_data.context_in(self.game, self.state)

    @property
    def can_undo(self) -> bool:
        return len(self.line) > 1

    @property
    def can_redo(self) -> bool:
        return self.line[-1].number in self._moments.newest_child

    def record(self, event: Event, instead_of: int | None = None, seat: str | None = None) -> Moment:
        """Plays the event. It takes the place of event number `instead_of` if that is still the last."""
        with self._journals.database.transaction():
            self.refresh()
            parent = self.line[-2 if self.can_undo and self.line[-1].number == instead_of else -1]
            if parent.event.unfinished:
                raise BadInput("", parent.event.unfinished)
            outcome = event.outcome(parent.state, self._user_data.context_in(self.game, parent.state))
            self._journals.append(self.id, _entry(self.newest + 1, parent.number, event, outcome, seat))
        self.refresh()
        return self.line[-1]

    def undo(self) -> Moment:
        """Returns what was taken back."""
        with self._journals.database.transaction():
            self.refresh()
            if not self.can_undo:
                raise BadInput("", "there is nothing to undo")
            undone = self.line[-1]
            self._journals.move_head(self.id, self.line[-2].number)
        self.refresh()
        return undone

    def redo(self) -> Moment:
        with self._journals.database.transaction():
            self.refresh()
            if not self.can_redo:
                raise BadInput("", "there is nothing to redo")
            self._journals.move_head(self.id, self._moments.newest_child[self.line[-1].number])
        self.refresh()
        return self.line[-1]

    def refresh(self) -> None:
        """Catches up with the disk, which another page may have changed. Folds only what is new."""
        self.listing = self._journals.listing(self.id)
        if self._moments.is_stale:
            self._forget()
        self._moments.read_on()
        self.newest = len(self._moments.parents)

        # Numbers rise along a line, so stepping back from whichever end is higher finds where the two meet.
        ahead: list[int] = []
        number: int | None = self.listing.head
        while number is not None and not (self.line and self.line[-1].number == number):
            if self.line and self.line[-1].number > number:
                self.line.pop()
            else:
                ahead.append(number)
                number = self._moments.parents[number - 1]
        self._moments.extend(self.line, ahead[::-1])


def _entry(number: int, parent: int | None, event: Event, outcome: Outcome, seat: str | None) -> Entry:
    fields = {"number": number, "parent": parent, "seat": seat, "visible_to": event.secret_of, "at": now()}
    return Entry.parse(fields | {"kind": event.kind, "given": event.as_json(), "outcome": outcome})
