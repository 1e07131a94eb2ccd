"""One page's place at the table: the open game, if there is one, and what was last said to the players."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, TypeVar

from assistant.boards.corrections import Correction
from assistant.core.errors import BadInput, quote
from assistant.core.values import Value
from assistant.core.words import capital
from assistant.games.game import Event, Game, Table
from assistant.store.database import Database
from assistant.store.journal import Journals
from assistant.store.owner import Owner
from assistant.store.saved_game import Moment, SavedGame
from assistant.store.seats import SHARED, SPECTATOR, Seating, Seats
from assistant.store.seen_line import SeenLine
from assistant.ui.sharing.news import News
from assistant.ui.sharing.visitor import Visitor

StateT = TypeVar("StateT")
_OPEN_GAME = "open game"


@dataclass(frozen=True)
class Message:
    number: int
    text: str
    is_problem: bool


class Sitting(Generic[StateT]):
    """With no game open it is a calculator, and the first thing worth keeping starts a game."""

    def __init__(
        self, game: Game, database: Database, opening: Callable[["Sitting[StateT]"], Event], visitor: Visitor
    ) -> None:
        self.game, self.database, self.visitor = game, database, visitor
        self.journals, self.owner, self.seats = Journals(database), Owner(database), Seats(database, game)
        self._opening = opening
        self._options: Value = game.start.options
        self._unsaved: list[Moment] = []
        self.saved: SavedGame | None = None
        self.message: Message | None = None
        self._messages = 0
        self.table: Table[Any] = self.owner.table(game, game.start.options)
        self._board = next(iter(game.boards), "")
        self.changes_of_game = 0
        self._unreadable: int | None = None
        self._seating: Seating | None = None
        self._seen: tuple[object, frozenset[str], Any] = (None, frozenset(), None)
        self.news = News(game)
        self.refresh()

    @property
    def state(self) -> StateT:
        """Without the secrets that this screen may not see."""
        whole, sides = self.saved.state if self.saved else self._unsaved[-1].state, self.sees
        if self._seen[0] is not whole or self._seen[1] != sides:
            self._seen = whole, sides, whole.seen_by(sides)
        state: StateT = self._seen[2]
        return state

    @property
    def _seats(self) -> Mapping[str, str]:
        return self._seating.seats if self._seating else {}

    @property
    def has_chosen_a_seat(self) -> bool:
        """The host starts at the shared screen, and a spectators' link offers no choice."""
        return self.visitor.role != "player" or self.visitor.device in self._seats

    @property
    def seat(self) -> str:
        if self.visitor.role == "spectator":
            return SPECTATOR
        return self._seats.get(self.visitor.device, SHARED if self.visitor.role == "host" else SPECTATOR)

    @property
    def side(self) -> str | None:
        return self.seat if self.seat in self.game.sides else None

    @property
    def seated(self) -> frozenset[str]:
        """The sides that have a device."""
        return frozenset(self.game.sides.keys() & self._seats.values())

    @property
    def sees(self) -> frozenset[str]:
        """The sides whose secrets this screen may write and read."""
        if self.seat == SHARED:
            return frozenset(self.game.sides.keys() - self.seated)
        return frozenset([self.side] if self.side else [])

    def check_sees(self, side: str) -> None:
        if side not in self.sees:
            raise BadInput("", f"only the seat of {self.game.sides.get(side, quote(side))} can do that")

    def take_seat(self, seat: str) -> None:
        self.seats.take(self.visitor.device, seat)
        self._seating = self.seats.seating

    @property
    def line(self) -> Sequence[Moment]:
        """Without the secrets that this screen may not see."""
        line = self.saved.line if self.saved else []
        return SeenLine(line, self.sees) if self.game.has_secrets else line

    @property
    def history(self) -> Sequence[Moment]:
        """The line, or with no game open, the opening that a new one would have."""
        return self.line or self._unsaved

    def stands(self, number: int) -> bool:
        """Whether that event is still part of the game, and not undone."""
        return bool(self.saved and self.saved.has_in_line(number))

    def refresh(self) -> None:
        """Picks up what another page has done."""
        seating, self._seating = self._seating, self.seats.seating
        if seating and self._seating.notes != seating.notes:
            self.say(self._seating.notes[-1][1] if self._seating.notes else "The seats have changed")
        self._follow_the_table()
        if self.saved:
            try:
                self.saved.refresh()
            except BadInput as error:
                self._unreadable, self.saved = self.saved.id, None
                self.changes_of_game += 1
                self.warn(f"The game was closed: {error}")
        if told := self.news.of(self.saved):
            self.say(told)
        table = self.saved.table if self.saved else self.owner.table(self.game, self._options)
        self.table = table.on(self._board)
        if not self.saved:
            event = self._opening(self)
            outcome = event.outcome(self.game.start, self.table)
            self._unsaved = [Moment(0, event, outcome, self.game.after(self.game.start, event, outcome))]

    def _follow_the_table(self) -> None:
        """Every device has the same game open."""
        wanted = self.owner.recall(self.game.id, _OPEN_GAME)
        if wanted == (self.saved and self.saved.id) or (wanted and wanted == self._unreadable):
            return
        self.changes_of_game += bool(self.saved)  # what is in a calculator carries on into a game
        self.saved = None
        try:
            self.saved = SavedGame(self.journals, self.owner, wanted) if wanted else None
        except BadInput as error:
            self._unreadable = wanted
            self.warn(f"The last game could not be opened: {error}")

    def look_at(self, board: str) -> None:
        self.table, self._board = self.table.on(board), board

    @property
    def before_last(self) -> tuple[StateT, Table[Any]]:
        """As things stood before the last event."""
        state = self.history[-2].state
        return state, self.owner.table_in(self.game, state).on(self._board)

    def say(self, text: str, is_problem: bool = False) -> None:
        self._messages += 1
        self.message = Message(self._messages, text, is_problem)

    def warn(self, text: str) -> None:
        self.say(text, is_problem=True)

    def record(self, event: Event, instead_of: int | None = None) -> Moment:
        """Saves the action, and tells the players."""
        self.news.check_was_seen()
        for side in event.needs_seats(self.state):
            self.check_sees(side)
        begun = ""
        if self.saved is None:
            event.outcome(self.state, self.table)  # a refused action starts no game
            changes = self.changes_of_game
            self.start("", self._opening(self))
            self.changes_of_game = changes  # what is on the screen carries on into it
            begun = "A saved game has begun. "
        assert self.saved
        moment = self.saved.record(event, instead_of, self.side)
        self._did(begun + moment.outcome.headline)
        return moment

    def undo(self) -> None:
        if self.saved:
            self.news.check_was_seen()
            self._did(self.news.undone(self.saved.undo()))

    def redo(self) -> None:
        if self.saved:
            self.news.check_was_seen()
            self._did(self.news.redone(self.saved.redo()))

    def _did(self, what: str) -> None:
        self.news.own(self.saved)
        self.say(what)

    def choose_options_unsaved(self, options: Value) -> None:
        self._options = options

    def start(self, name: str, opening: Event) -> None:
        today = date.today()
        name = name.strip() or f"Game of {today.day} {today:%B}"
        self.resume(SavedGame.start(self.journals, self.owner, self.game, name, opening, self.side).id)

    def resume(self, id: int) -> None:
        saved = SavedGame(self.journals, self.owner, id)
        self.owner.remember(self.game.id, _OPEN_GAME, id)
        self.saved, self._unreadable = saved, None
        self.news.own(saved)
        self.changes_of_game += 1

    def close(self) -> None:
        self.owner.remember(self.game.id, _OPEN_GAME, None)
        self.saved = None
        self.news.own(None)
        self.changes_of_game += 1

    @property
    def is_practice(self) -> bool:
        return bool(self.saved and self.saved.state.practice)

    def remember(self, name: str, value: object) -> None:
        """For every later game on this board, unless this is practice."""
        if not self.is_practice:
            self.owner.remember(self._board or self.game.id, name, value)

    def recall(self, name: str) -> Any:
        return None if self.is_practice else self.owner.recall(self._board or self.game.id, name)

    def correct(self, *corrections: Correction, board: str = "") -> None:
        """The owner's board, for every game; or in practice, this game's alone."""
        board = board or self._board
        if self.is_practice and self.game.board_event:
            self.record(self.game.board_event(board, corrections))
        else:
            self.owner.correct(self.game, board, corrections)
            self.say(f"{capital(corrections[0].subject)} is remembered for every game")
        self.refresh()
