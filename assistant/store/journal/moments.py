"""A journal's events as they are folded, kept in memory so that none is folded twice."""

import gc
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

from pydantic_core import from_json

from assistant.core.errors import BadInput
from assistant.store.database import Database
from assistant.store.journal.journals import Journals, Row
from assistant.wargame.game import Event, Game, Outcome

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

    @cached_property
    def outcome(self) -> Outcome:
        return self.shown if isinstance(self.shown, Outcome) else Outcome.parse(from_json(self.shown))

    @property
    def may_score(self) -> bool:
        """If not, no line of its outcome has points."""
        return isinstance(self.shown, Outcome)


def is_in_line(line: Sequence[Moment], number: int) -> bool:
    at = bisect_left(line, number, key=lambda moment: moment.number)
    return at < len(line) and line[at].number == number


class Moments:
    """One game's tree. An event never changes its parent, so its moment holds good on any line."""

    def __init__(self, journals: Journals, game: Game, id: int) -> None:
        self._journals, self._game, self._id = journals, game, id
        self._rollbacks = journals.database.rollbacks
        self._events: list[Row | Moment] = []  # by number
        self.parents: list[int | None] = []
        self.newest_child: dict[int | None, int] = {}

    @classmethod
    def of(cls, journals: Journals, game: Game, id: int) -> "Moments":
        kept = _shared.get(journals.database, WeakValueDictionary())
        moments = kept.get(id)
        if moments is None or moments.is_stale:
            moments = kept[id] = cls(journals, game, id)
        return moments

    @property
    def is_stale(self) -> bool:
        return self._rollbacks != self._journals.database.rollbacks

    def read_on(self) -> None:
        with nullcontext() if self._events else _collector_resting():
            rows = self._journals.rows(self._id, after=len(self._events))
        for row in rows:
            self._events.append(row)
            self.parents.append(row.parent)
            self.newest_child[row.parent] = row.number

    def extend(self, line: list[Moment], numbers: Sequence[int]) -> None:
        """Adds those events to the line. Each must be the child of the one before."""
        with _collector_resting() if len(numbers) > _MANY else nullcontext():
            for number in numbers:
                moment = self._events[number - 1]
                if isinstance(moment, Row):
                    before = line[-1].state if line else self._game.start
                    moment = self._events[number - 1] = self._fold(moment, before)
                line.append(moment)

    def _fold(self, row: Row, before: Any) -> Moment:
        try:
            given, is_plain = from_json(row.given), _PLAIN.fullmatch(row.outcome)
            shown = None if is_plain else from_json(row.outcome)
        except (ValueError, TypeError):
            self._journals.database.check()
            raise BadInput("", f"its event {row.number} is damaged") from None
        event = self._game.event(row.kind).parse(given)
        if is_plain:
            return Moment(row.number, event, row.outcome, event.fold(before), row.seat)
        outcome = Outcome.parse(shown)
        return Moment(row.number, event, outcome, self._game.after(before, event, outcome), row.seat)


_shared: WeakKeyDictionary[Database, WeakValueDictionary[int, Moments]] = WeakKeyDictionary()


def share_moments(database: Database) -> None:
    """From now on, all who have a game of this database open use one fold of it. For a single thread."""
    _shared.setdefault(database, WeakValueDictionary())


@contextmanager
def _collector_resting() -> Iterator[None]:
    """A long fold makes no cycles, and the collector would search all that it makes several times over."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            gc.freeze()  # there and back, which puts it all in the oldest generation unsearched
            gc.unfreeze()
        if was_enabled:
            gc.enable()
