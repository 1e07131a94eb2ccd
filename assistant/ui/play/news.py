"""What other devices have done to the game, and whether this one had seen it when it acted."""

from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.store.journal.moments import Moment
from assistant.store.journal.saved_game import SavedGame
from assistant.wargame.game import Game


class News:
    def __init__(self, game: Game) -> None:
        self._sides = game.sides
        self.has_seats = False  # with none, every action is the shared screen's
        self.count = 0
        self.seen = 0  # the count on the screen when it was tapped
        self._known: tuple[int, Moment | None] | None = None  # the game, and its last action
        self._newest = 0
        self._latest = ""

    def own(self, saved: SavedGame | None) -> None:
        """This page has just brought the game to where it is."""
        self._known = (saved.id, saved.line[-1]) if saved else (0, None)
        self._newest = saved.newest if saved else 0

    def forget(self) -> None:
        """Whatever the next look finds is no news."""
        self._known = None

    def of(self, saved: SavedGame | None) -> str:
        """What has happened since the last look, if anything has."""
        known, newest = self._known, self._newest
        self.own(saved)
        if known is None or known[0] == (saved.id if saved else 0) == 0:
            return ""
        id, last = known
        if saved is None:
            told = "Another device closed the game"
        elif id != saved.id or last is None:
            told = f"Another device opened {saved.listing.name}"
        elif (head := saved.line[-1]).number == last.number:
            return ""
        elif head.number < last.number:
            told = self.undone(last)
        elif head.number <= newest:
            told = self.redone(head)
        else:
            told = f"{capital(self.whose(head) or 'another device')}: {head.outcome.headline}"
        return self.add(told)

    def add(self, told: str) -> str:
        self.count, self._latest = self.count + 1, told
        return told

    def check_was_seen(self) -> None:
        """A tap was meant for the game as it was shown, so two taps of Next at once take one step."""
        if self.seen != self.count:
            raise BadInput(
                "", f"this came first, so look and tap again if yours still stands. {self._latest}"
            )

    def whose(self, moment: Moment) -> str:
        return self._sides.get(moment.seat, "")

    def undone(self, moment: Moment) -> str:
        return self._told("Undone", moment)

    def redone(self, moment: Moment) -> str:
        return self._told("Redone", moment)

    def _told(self, verb: str, moment: Moment) -> str:
        whose = self.whose(moment) or ("the shared screen" if self.has_seats else "")
        return f"{verb}{f', an action of {whose}' if whose else ''}: {moment.outcome.headline}"
