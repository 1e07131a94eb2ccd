"""A game's line as one seat may know it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import overload

from assistant.store.journal.moments import Moment


class SeenLine(Sequence[Moment]):
    """A line of play without the other sides' secrets. Each moment is worked out when it is asked for."""

    def __init__(self, moments: Sequence[Moment], sides: Collection[str]) -> None:
        self._moments, self._sides = moments, sides

    def __len__(self) -> int:
        return len(self._moments)

    @overload
    def __getitem__(self, at: int) -> Moment: ...

    @overload
    def __getitem__(self, at: slice) -> "SeenLine": ...

    def __getitem__(self, at: int | slice) -> "Moment | SeenLine":
        if isinstance(at, slice):
            return SeenLine(self._moments[at], self._sides)
        return self._seen(self._moments[at])

    def _seen(self, moment: Moment) -> Moment:
        event, state = moment.event, moment.state.seen_by(self._sides)
        if event.secret_of and event.secret_of not in self._sides:
            event = event.withheld()
        if event is moment.event and state is moment.state:
            return moment
        return replace(moment, event=event, state=state)
