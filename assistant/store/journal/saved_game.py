"""An open game: its journal folded into its state, with record, undo and redo."""

from itertools import pairwise
from typing import Any

from assistant.core.errors import BadInput
from assistant.store.journal.journals import Journals, StoredEvent, now
from assistant.store.journal.moments import LineOfPlay, Moment, Moments, Rewriting, place_in, place_to_correct
from assistant.store.journal.superseding import Superseding
from assistant.store.user_data.rewinding import Rewind
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Context, Event, Game, Outcome, marked_outcome

_FINISHED = "the game is over, so nothing was recorded. To change it, tap Reopen the game, in Turn"


class SavedGame:
    """One open game. Every change is written first and read back after, so what is shown is on disk."""

    def __init__(self, journals: Journals, user_data: UserData, id: int) -> None:
        self._journals, self._user_data, self.id = journals, user_data, id
        self.listing = journals.listing(id)
        self.game = user_data.shelf.game(self.listing.game)
        self._forget()
        self.refresh()

    def _forget(self) -> None:
        self._line = LineOfPlay()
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
    def line(self) -> list[Moment]:
        """The line of play: every action from the start, with corrected entries as they now stand."""
        return self._line.played

    @property
    def head(self) -> Moment:
        """The last action, which Undo takes back. It may be a correction of an earlier one."""
        return self._line.stored[-1]

    @property
    def state(self) -> Any:
        return self.line[-1].state

    @property
    def context(self) -> Context[Any]:
        return self._user_data.context_in(self.game, self.state)

    @property
    def can_undo(self) -> bool:
        return self.head is not self._line.stored[0]

    @property
    def can_redo(self) -> bool:
        return self.head.number in self._moments.newest_child

    def record(self, event: Event, instead_of: int | None = None, seat: str | None = None) -> Moment:
        """Plays the event, and returns it as it stands in the line of play.

        With `instead_of`, it carries on that event, as one more die does, and takes its place. If that event
        is still the last action, one Undo takes back the whole of it.
        """
        with self._journals.database.transaction():
            self.refresh()
            actions, rewind = len(self._line.stored), self.rewind
            moment = self._record(event, instead_of, seat)
            if len(self._line.stored) == actions:  # it took the last action's place
                self.rewind.take_over(rewind)
        return moment

    def _record(self, event: Event, instead_of: int | None, seat: str | None) -> Moment:
        carries_on = instead_of is not None and place_in(self.line, instead_of)
        if carries_on and instead_of and self.head.number != instead_of:
            return self._supersede(instead_of, event, seat, carries_on=True)
        before, parent = self.line[-1], self.head
        if carries_on:
            before, parent = self.line[-2], self._line.stored[-2]
        if before.event.unfinished:
            raise BadInput("", before.event.unfinished)
        entry = _entry(self.newest + 1, parent.number, event, self._outcome(event, before), seat)
        self._journals.append(self.id, entry)
        self.refresh()
        return self.line[-1]

    def supersede(self, number: int, event: Event, seat: str | None = None) -> Moment:
        """Puts the event in the place of an earlier one, and takes back that one's effects."""
        with self._journals.database.transaction():
            self.refresh()
            return self._supersede(number, event, seat)

    def _supersede(self, number: int, event: Event, seat: str | None, carries_on: bool = False) -> Moment:
        at, head = place_to_correct(self.line, number), self.head
        if self.state.over and not self.line[at].state.over:  # the roll that ended it can still be corrected
            raise BadInput("", _FINISHED)
        if self.line[at + 1 :] and (unfinished := self.line[-1].event.unfinished or event.unfinished):
            raise BadInput("", unfinished)
        superseding = Superseding(number=number, kind=event.kind, given=event.as_json())
        superseding.event(self.game)  # refuses what could not be loaded again
        outcome = self._outcome(event, self.line[at - 1])
        self._check_later_entries(at, self.game.after(self.line[at - 1].state, event, outcome))
        is_same_action = carries_on and isinstance(head, Rewriting) and head.new[0].number == number
        parent = self._line.stored[-2] if is_same_action else head
        entry = _entry(self.newest + 1, parent.number, event, outcome, seat)
        self._journals.append(self.id, entry.but(kind=superseding.KIND, given=superseding.as_json()))
        self.refresh()
        return self.line[at]

    def _check_later_entries(self, at: int, state: Any) -> None:
        """Raises `BadInput` if an entry after place `at` would not hold once that one leaves this state."""
        for before, moment in pairwise(self.line[at:]):
            if state == before.state:
                return
            has_ended = state.over and not before.state.over
            if has_ended or self._gist(moment.event, state) != self._gist(moment.event, before.state):
                raise BadInput(
                    "",
                    f"a later entry rests on this one, so undo back to it first: {moment.outcome.headline}",
                )
            state = self.game.after(state, moment.event, moment.outcome)

    def _gist(self, event: Event, state: Any) -> tuple[str, int] | None:
        """Returns the headline and points that today's rules give the event, or None if they refuse it."""
        try:
            outcome = event.outcome(state, self._user_data.context_in(self.game, state))
        except (BadInput, NotImplementedError):  # the stand-in for a withheld secret has no rules
            return None
        return outcome.headline, outcome.points

    def _outcome(self, event: Event, before: Moment) -> Outcome:
        if before.state.over and not event.may_follow_the_end(before.state):
            raise BadInput("", _FINISHED)
        return marked_outcome(event, before.state, self._user_data.context_in(self.game, before.state))

    @property
    def rewind(self) -> Rewind:
        """What the last action changed in the owner's data, which Undo and Redo change with it."""
        return Rewind(self._journals.database, f"game {self.id}, {self.head.event.kind} {self.head.number}")

    def undo(self) -> Moment:
        """Takes back the last action, and returns it."""
        with self._journals.database.transaction():
            self.refresh()
            if not self.can_undo:
                raise BadInput("", "there is nothing to undo")
            undone = self.head
            self.rewind.take_back()
            self._journals.move_head(self.id, self._line.stored[-2].number)
        self.refresh()
        return undone

    def redo(self) -> Moment:
        with self._journals.database.transaction():
            self.refresh()
            if not self.can_redo:
                raise BadInput("", "there is nothing to redo")
            self._journals.move_head(self.id, self._moments.newest_child[self.head.number])
            self.refresh()
            self.rewind.make_again()
        return self.head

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
        stored = self._line.stored
        while number is not None and not (stored and stored[-1].number == number):
            if stored and stored[-1].number > number:
                self._line.pop()
            else:
                ahead.append(number)
                number = self._moments.parents[number - 1]
        self._moments.extend(self._line, ahead[::-1])


def _entry(number: int, parent: int | None, event: Event, outcome: Outcome, seat: str | None) -> StoredEvent:
    fields = {"number": number, "parent": parent, "seat": seat, "visible_to": event.secret_of, "at": now()}
    return StoredEvent.parse(fields | {"kind": event.kind, "given": event.as_json(), "outcome": outcome})
