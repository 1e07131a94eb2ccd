"""What other devices have done to the game, and whether this one had seen it when it acted."""

from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.store.journal.moments import CORRECTED_TO, Moment, Rewriting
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
        """Notes that this page itself brought the game to where it is, so that it is no news."""
        self._known = (saved.id, saved.head) if saved else (0, None)
        self._newest = saved.newest if saved else 0

    def forget(self) -> None:
        """Makes the next call of `of` report nothing, whatever it finds."""
        self._known = None

    def of(self, saved: SavedGame | None) -> str:
        """Returns a sentence on what other devices have done since the last call, or an empty string."""
        known, newest = self._known, self._newest
        self.own(saved)
        if known is None or known[0] == (saved.id if saved else 0) == 0:
            return ""
        id, last = known
        if saved is None:
            told = "Another device closed the game"
        elif id != saved.id or last is None:
            told = f"Another device opened {saved.listing.name}"
        elif (head := saved.head).number == last.number:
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
        """Refuses the tap if another device acted first and this page had not shown it yet."""
        if self.seen != self.count:
            raise BadInput(
                "",
                "another action came first, so yours was not recorded. "
                f"Tap again if it still stands. {self._latest}",
            )

    def whose(self, moment: Moment) -> str:
        return self._sides.get(moment.seat, "")

    def undone(self, moment: Moment) -> str:
        return self._told("Undone", moment)

    def redone(self, moment: Moment) -> str:
        return self._told("Redone", moment)

    def _told(self, verb: str, moment: Moment) -> str:
        whose = self.whose(moment) or ("the shared screen" if self.has_seats else "")
        headline = moment.outcome.headline
        if isinstance(moment, Rewriting):
            headline = f"the correction of an earlier entry to “{headline.removeprefix(CORRECTED_TO)}”"
        return f"{verb}{f', an action of {whose}' if whose else ''}: {headline}"
