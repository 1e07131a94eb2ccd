"""A journal's events as they are folded, kept in memory so that none is folded twice."""

import gc
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast
from weakref import WeakKeyDictionary, WeakValueDictionary

from pydantic_core import from_json

from assistant.core.errors import BadInput
from assistant.core.long_jobs import tracked
from assistant.store.database import Database
from assistant.store.journal.journals import Journals, Row
from assistant.store.journal.superseding import FURTHEST_BACK, Superseding
from assistant.store.user_data.shelf import Shelf
from assistant.wargame.game import Event, Game, Outcome

CORRECTED_TO = "Corrected to: "  # begins the headline of a correction
_MANY = 1000  # events
_TEXT = r'"(?:[^"\\\x00-\x1f]++|\\["\\nt]|\\u(?!d)[0-9a-f]{4})*+"'
_LINE = rf'\{{"rule": {_TEXT}, "text": {_TEXT}, "points": null\}}'
# A sound outcome with no points, as the journal writes it. Any other is read at once.
_PLAIN = re.compile(rf'\{{"headline": {_TEXT}, "lines": \[(?:{_LINE}(?:, {_LINE})*+)?\]\}}')


@dataclass(frozen=True)
class Moment:
    """An event, and the state that it left."""

    number: int
    event: Event
    shown: Outcome | str  # JSON if it has no points, since few of a long game's are ever looked at
    state: Any
    seat: str | None = None  # the side whose device made it
    is_corrected: bool = False  # whether a later event put this in the place of what was first entered

    @cached_property
    def outcome(self) -> Outcome:
        return self.shown if isinstance(self.shown, Outcome) else Outcome.parse(from_json(self.shown))

    @property
    def headline(self) -> str:
        """The outcome's headline, which is much quicker to read than the whole outcome."""
        return self.shown.headline if isinstance(self.shown, Outcome) else from_json(self.shown)["headline"]

    @property
    def may_score(self) -> bool:
        """False if it is certain that no line of the outcome has points."""
        return isinstance(self.shown, Outcome)


@dataclass(frozen=True)
class Rewriting(Moment):
    """An event that supersedes an earlier one, with the end of the line of play before it and after it."""

    old: tuple[Moment, ...] = ()  # from the superseded entry on
    new: tuple[Moment, ...] = ()


def place_in(line: Sequence[Moment], number: int) -> int | None:
    """Returns the index of that event in the line, or None if it is not there."""
    at = bisect_left(line, number, key=lambda moment: moment.number)
    return at if at < len(line) and line[at].number == number else None


def place_to_correct(line: Sequence[Moment], number: int) -> int:
    """Returns the index of that event in the line. Raises `BadInput` if it cannot be superseded."""
    at = place_in(line, number)
    if not at or line[at].event.secret_of:
        raise BadInput("", "that entry is no longer in the game, or cannot be corrected")
    if len(line) - at > FURTHEST_BACK:
        raise BadInput("", f"only the last {FURTHEST_BACK} actions can be corrected")
    return at


class LineOfPlay:
    """The events from a game's start to its head."""

    def __init__(self) -> None:
        self.stored: list[Moment] = []  # as the journal has them, which is the order of Undo
        self.played: list[Moment] = []  # with each corrected entry in the place of the first

    def push(self, moment: Moment) -> None:
        self.stored.append(moment)
        if isinstance(moment, Rewriting):
            self.played[-len(moment.old) :] = moment.new
        else:
            self.played.append(moment)

    def pop(self) -> None:
        if isinstance(moment := self.stored.pop(), Rewriting):
            self.played[-len(moment.new) :] = moment.old
        else:
            self.played.pop()


class Moments:
    """One game's tree of events. An event never changes its parent, so each is folded only once."""

    def __init__(self, journals: Journals, game: Game, id: int) -> None:
        self._journals, self._game, self._id = journals, game, id
        self._rollbacks = journals.database.rollbacks
        self._events: list[Row | Moment] = []  # by number
        self.parents: list[int | None] = []
        self.newest_child: dict[int | None, int] = {}

    @classmethod
    def of(cls, journals: Journals, game: Game, id: int) -> "Moments":
        """Returns the game's tree, which is shared if `share_moments` was called for its database."""
        kept = _shared.get(journals.database, WeakValueDictionary())
        moments = kept.get(id)
        if moments is None or moments.is_stale:
            moments = kept[id] = cls(journals, game, id)
        return moments

    @classmethod
    def unsaved(cls, journals: Journals, game: Game, rows: Iterable[Row], head: int) -> "Moments":
        """Returns the tree of a game that is not yet stored, folded to its head. Safe on any thread."""
        moments = cls(journals, game, 0)
        moments._add(rows)
        moments.line_to(head)
        return moments

    @classmethod
    def carrying_on(cls, journals: Journals, game: Game, line: Sequence[Moment]) -> "Moments":
        """Returns a tree that begins with a line of play that is already folded, numbered afresh."""
        moments = cls(journals, game, 0)
        for at, each in enumerate(line):
            moments._events.append(Moment(at + 1, each.event, each.shown, each.state, each.seat))
            moments.parents.append(at or None)
            moments.newest_child[at or None] = at + 1
        return moments

    @classmethod
    def unshared(cls, journals: Journals, id: int) -> "Moments":
        """Returns a saved game's tree, folded to its head, which no page has yet. Safe on any thread."""
        listing = journals.listing(id)
        moments = cls(journals, Shelf(journals.database).game(listing.game), id)
        moments.read_on()
        moments.line_to(listing.head)
        return moments

    def line_to(self, head: int) -> list[Moment]:
        """Returns the line of play that ends at that event, folding whatever has not been folded."""
        line, numbers = LineOfPlay(), [head]
        while parent := self.parents[numbers[-1] - 1]:
            numbers.append(parent)
        self.extend(line, numbers[::-1])
        return line.played

    def share(self) -> None:
        """Makes this the tree that pages get when they open its game, for as long as anything holds it."""
        _shared.get(self._journals.database, WeakValueDictionary())[self._id] = self

    def saved_as(self, id: int) -> None:
        """Makes an `unsaved` tree the one that pages share for the game that has just been stored."""
        self._id, self._rollbacks = id, self._journals.database.rollbacks
        self.share()

    @property
    def is_stale(self) -> bool:
        return self._rollbacks != self._journals.database.rollbacks

    def read_on(self) -> None:
        """Reads the events that have been stored since the last call."""
        with nullcontext() if self._events else _collector_resting():
            self._add(self._journals.rows(self._id, after=len(self._events)))

    def _add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self._events.append(row)
            self.parents.append(row.parent)
            self.newest_child[row.parent] = row.number

    def extend(self, line: LineOfPlay, numbers: Sequence[int]) -> None:
        """Adds those events to the line. Each must be the child of the one before."""
        with _collector_resting() if len(numbers) > _MANY else nullcontext():
            for start in range(0, len(numbers), _MANY):
                batch = [self._events[number - 1] for number in numbers[start : start + _MANY]]
                # Reading many and then folding them is quicker than doing both by turns.
                read = {row.number: self._read(row) for row in batch if isinstance(row, Row)}
                for moment in tracked(
                    batch, "replaying its actions", start // _MANY, 1 + len(numbers) // _MANY
                ):
                    if isinstance(moment, Row):
                        number = moment.number
                        moment = self._events[number - 1] = self._fold(moment, *read[number], line.played)
                    line.push(moment)

    def _read(self, row: Row) -> tuple[Event | Superseding, Outcome | str]:
        """Returns what was entered and what was shown. An outcome with no points is left as JSON."""
        try:
            given, is_plain = from_json(row.given), _PLAIN.fullmatch(row.outcome)
            shown = None if is_plain else from_json(row.outcome)
        except (ValueError, TypeError):
            self._journals.database.check()
            raise BadInput("", f"its event {row.number} is damaged") from None
        kind = Superseding if row.kind == Superseding.KIND else self._game.event(row.kind)
        return kind.parse(given), row.outcome if is_plain else Outcome.parse(shown)

    def _fold(
        self, row: Row, event: Event | Superseding, shown: Outcome | str, line: Sequence[Moment]
    ) -> Moment:
        if type(event) is Superseding:
            return self._rewrite(row, event, line)
        event, before = cast(Event, event), line[-1].state if line else self._game.start
        state = event.fold(before) if isinstance(shown, str) else self._game.after(before, event, shown)
        return Moment(row.number, event, shown, state, row.seat)

    def _rewrite(self, row: Row, superseding: Superseding, line: Sequence[Moment]) -> Rewriting:
        """Folds the new entry in the place of the old, and then the later events as they were shown."""
        at = place_to_correct(line, superseding.number)
        event, outcome = superseding.event(self._game), Outcome.parse(from_json(row.outcome))
        state, new = line[at - 1].state, []
        for moment in (replace(line[at], event=event, shown=outcome, is_corrected=True), *line[at + 1 :]):
            state = self._game.after(state, moment.event, moment.outcome)
            # The copy tells a cache that goes by an event's identity that this moment has changed.
            new.append(replace(moment, event=moment.event.but(), state=state))
        told = Outcome(headline=CORRECTED_TO + outcome.headline)
        return Rewriting(row.number, event, told, state, row.seat, old=tuple(line[at:]), new=tuple(new))


_shared: WeakKeyDictionary[Database, WeakValueDictionary[int, Moments]] = WeakKeyDictionary()


def share_moments(database: Database) -> None:
    """Makes all the pages that open a game of this database share one fold of it. Not safe across threads."""
    _shared.setdefault(database, WeakValueDictionary())


def is_worth_folding_aside(journals: Journals, id: int) -> bool:
    """Whether the game is long, and its pages would share a fold of it that none of them has made yet."""
    kept = _shared.get(journals.database)
    if kept is None or journals.listing(id).head <= _MANY:
        return False
    moments = kept.get(id)
    return moments is None or moments.is_stale


@contextmanager
def _collector_resting() -> Iterator[None]:
    """Pauses the garbage collector, which would search a long fold's objects several times for no cycles."""
    if was_enabled := gc.isenabled():  # if not, another thread's fold may be about to enable it
        gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            gc.freeze()  # there and back, which puts it all in the oldest generation unsearched
            gc.unfreeze()
        if was_enabled:
            gc.enable()
