"""Where a page that is looking back stands in a game."""

from collections.abc import Sequence

from assistant.store.journal.moments import Moment


class Past:
    """A place in a copy of the line of play, which another device's play or undo does not move."""

    def __init__(self, line: Sequence[Moment]) -> None:
        self.line = list(line)  # up to the action in view
        self._ahead: list[Moment] = []  # the nearest last
        self.length, self.end = len(line), line[-1].number

    @property
    def has_earlier(self) -> bool:
        return len(self.line) > 1

    @property
    def has_later(self) -> bool:
        return bool(self._ahead)

    def earlier(self) -> None:
        if self.has_earlier:
            self._ahead.append(self.line.pop())

    def later(self) -> None:
        if self.has_later:
            self.line.append(self._ahead.pop())

    def go_to(self, number: int) -> None:
        """Moves to that event, or to the last one before it if it is not in this line."""
        while self.has_later and self._ahead[-1].number <= number:
            self.later()
        while self.has_earlier and self.line[-1].number > number:
            self.earlier()

    def start_of_turn(self) -> None:
        while self.has_earlier and not self._has_just_turned:
            self.earlier()

    def earlier_turn(self) -> None:
        self.earlier()
        self.start_of_turn()

    def later_turn(self) -> None:
        self.later()
        while self.has_later and not self._has_just_turned:
            self.later()

    @property
    def _has_just_turned(self) -> bool:
        return bool(self.line[-2].state.turn != self.line[-1].state.turn)
