"""The game that one page has open, and the ways to act on it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import Any, Generic, TypeVar

from assistant.boards.corrections import Correction
from assistant.core.errors import BadInput
from assistant.core.house_rules import HouseRules
from assistant.core.values import Value
from assistant.core.words import capital
from assistant.store.database import Database
from assistant.store.journal.game_in_use import GameInUse
from assistant.store.journal.journals import Journals
from assistant.store.journal.moments import Moment, place_in
from assistant.store.journal.saved_game import SavedGame
from assistant.store.journal.seen_line import SeenLine
from assistant.store.journal.what_ifs import WhatIfs
from assistant.store.refusing import check_may_change
from assistant.store.user_data.rewinding import Rewind
from assistant.store.user_data.shelf import RulesFileWatch
from assistant.store.user_data.user_data import UserData
from assistant.ui.framework.lifetimes import Lifetime
from assistant.ui.play.news import News
from assistant.ui.play.notices import Notices
from assistant.ui.play.past import Past
from assistant.ui.play.seat import Seat
from assistant.ui.play.visitor import Visitor
from assistant.wargame.game import Context, Event, Game, GameState, HouseRulesChosen

StateT = TypeVar("StateT", bound=GameState)
_LOOKING_BACK = "this page is looking back. Tap Now to play on, or What if to play from here"


class OpenGame(Generic[StateT]):
    """One page's saved game. With none open the page is a calculator, until `record` starts a game."""

    has_begun = "A saved game has begun. "  # what the players are first told when an action starts one

    def __init__(
        self, game: Game, database: Database, opening: Callable[["OpenGame[StateT]"], Event], visitor: Visitor
    ) -> None:
        self.game, self.seat, self.notices = game, Seat(game, database, visitor), Notices()
        self.database, self.journals, self.user_data = database, Journals(database), UserData(database)
        self.what_ifs = WhatIfs(self.journals, self.user_data, game)
        self.in_use = GameInUse(self.user_data, game.id, visitor.device)
        self.what_if: int | None = None  # the game that this page has open in place of the table's
        self.past: Past | None = None  # while this page is looking back
        self.opening = opening
        self._rules_file = RulesFileWatch(self.user_data.shelf, game, self.notices.warn)
        self._options: Value = game.start.options
        self._house_rules: HouseRules | None = None  # the calculator's set
        self._unsaved: list[Moment] = []
        self.saved: SavedGame | None = None
        self.context: Context[Any] = self.user_data.context(game, game.start.options)
        self._board = next(iter(game.boards), "")
        self.changes_of_game = 0
        self.entries_made = 0  # counts what this page has logged or corrected
        self._unreadable: int | None = None
        self._replacements = database.replacements
        self._seen: tuple[object, frozenset[str], Any] = (None, frozenset(), None)
        self.news = News(game)
        self.refresh()

    @property
    def state(self) -> StateT:
        """The game's state, without the secrets that this seat may not see."""
        whole: StateT = (self._whole_line or self._unsaved)[-1].state
        if not self.game.has_secrets:
            return whole
        sides = self.seat.sees
        if self._seen[0] is not whole or self._seen[1] != sides:
            self._seen = whole, sides, whole.seen_by(sides)
        state: StateT = self._seen[2]
        return state

    @property
    def _whole_line(self) -> Sequence[Moment]:
        return self.past.line if self.past else self.saved.line if self.saved else []

    @property
    def line(self) -> Sequence[Moment]:
        """The line of play, without the secrets that this seat may not see. Empty with no game open."""
        line = self._whole_line
        return SeenLine(line, self.seat.sees) if self.game.has_secrets else line

    @property
    def history(self) -> Sequence[Moment]:
        """The line of play, or with no game open, the first event that a new game would have."""
        return self.line or self._unsaved

    @property
    def occasions(self) -> dict[Lifetime, Hashable]:
        """What identifies the present game, map, turn and step. Looking back changes none of them."""
        game, state = self.changes_of_game, (self.saved.line if self.saved else self._unsaved)[-1].state
        legend, played = self.game.legends.get(self._board), self.game.played_by(state.options)
        grid = self.user_data.board(self._board, played).grid if legend and legend.is_bare_grid else None
        return {
            "game": game,
            "board": (game, self._board, grid and (grid.columns, grid.rows)),  # a picked hex may be cut off
            "turn": (game, state.turn),
            "step": (game, state.when, self.seat.sees),  # so that no secret in a draft outlasts its seat
        }

    def stands(self, number: int) -> bool:
        """Whether that event is still part of the game, and not undone."""
        return place_in(self._whole_line, number) is not None

    def logged(self, number: int) -> tuple[Moment, StateT] | None:
        """Returns that event of the game as it now stands, and the state before it; None if it was undone."""
        line = SeenLine(self.saved.line if self.saved else [], self.seat.sees)
        at = place_in(self.saved.line, number) if self.saved else None
        return (line[at], line[at - 1].state) if at else None

    def context_in(self, state: Any) -> Context[Any]:
        """Returns the context that the game had in an earlier state, on the map that is in view."""
        return self.user_data.context_in(self.game, state).on(self._board)

    def refresh(self) -> None:
        """Picks up what another page has done."""
        if game := self._rules_file.changed():  # a saved game is still played by its own rules
            self.game, self._options, self._unreadable = game, game.start.options, None
            self.seat.follow(game)
        if told := self.seat.refresh():
            self.notices.say(told)
        self.news.has_seats = bool(self.seat.seated)
        if self._replacements != (replacements := self.database.replacements):
            self._replacements, self._unreadable = replacements, None
            self._open(None)
            self._follow_shared_game()
            self.news.own(self.saved)
            if not self.database.damage:
                self.notices.say(self.news.add("The host has restored a backup"))
        if self.what_if and self.what_if not in self.what_ifs.ids:
            self.what_if = None
            self.notices.say("This what-if is now the main game")
        if not (self.past or self.what_if):
            self._follow_shared_game()
        if self.saved:
            try:
                self.saved.refresh()
            except BadInput as error:
                self._unreadable = self.saved.id
                self._open(None)
                self._follow_shared_game()
                self.news.own(self.saved)
                self.notices.warn(self.news.add(f"The game was closed: {error}"))
        if not self.past and (told := self.news.of(self.saved)):
            self.notices.say(told)
        self._make_context()
        if not self.saved:
            event = self.opening(self)
            outcome = event.outcome(self.game.start, self.context)
            self._unsaved = [Moment(0, event, outcome, self.game.after(self.game.start, event, outcome))]

    def _make_context(self) -> None:
        if line := self._whole_line:
            self.context = self.user_data.context_in(self.game, line[-1].state).on(self._board)
        else:
            self._follow_kept_set()
            printed = self.user_data.context(self.game, self._options).on(self._board)
            self.context = self.game.under_if_possible(self.house_rules, printed)

    def _follow_kept_set(self) -> None:
        """Gives the calculator its set as it now stands, even under a new name, or says that it is gone."""
        if used := self._house_rules:
            kept = self.user_data.house_rules(self.game).by_name()
            renamed = (each for each in kept.values() if each.changes == used.changes)
            self._house_rules = kept.get(used.name) or next(renamed, None)
            if not self._house_rules:
                self.notices.say(f"{used.name} is deleted, so the calculator now plays as printed")

    def _open(self, saved: SavedGame | None, is_what_if: bool = False) -> None:
        self.saved, self.past = saved, None
        self.what_if = saved.id if saved and is_what_if else None
        self.news.own(saved)
        self.changes_of_game += 1
        self._make_context()

    def _follow_shared_game(self) -> None:
        """Opens this device's practice game, or else the game that all the devices share."""
        wanted = self.in_use.private or self.in_use.shared
        if wanted != self._unreadable:
            self._unreadable = None
        if wanted == (self.saved and self.saved.id) or self._unreadable:
            return
        self.changes_of_game += bool(self.saved)  # what is in a calculator carries on into a game
        self.saved = None
        try:
            self.saved = SavedGame(self.journals, self.user_data, wanted) if wanted else None
        except BadInput as error:
            self._unreadable = wanted
            self.notices.warn(f"The last game could not be opened: {error}")

    @contextmanager
    def looking_back(self) -> Iterator[Past]:
        """Yields the page's place in the past, to be moved. Every view then shows the game at that place."""
        if not self.saved:
            raise BadInput("", "there is no saved game to look back at")
        self.past, self.notices.message = self.past or Past(self.saved.line), None
        yield self.past
        self._make_context()

    def back_to_now(self) -> None:
        self.past, self.notices.message = None, None

    def check_is_what_if(self, id: int) -> None:
        if id not in self.what_ifs.ids:
            raise BadInput("", "there is no such what-if")

    def open_what_if(self, id: int) -> None:
        self.check_is_what_if(id)
        self._open(SavedGame(self.journals, self.user_data, id), is_what_if=True)

    def leave_what_if(self) -> None:
        self._open(None)
        self.notices.say("Back in the main game")
        self._follow_shared_game()
        self.news.own(self.saved)

    @property
    def refusal(self) -> str:
        """The reason why this page may change nothing, or an empty string if it may."""
        return self.seat.refusal or (_LOOKING_BACK if self.past else "")

    @property
    def is_logging(self) -> bool:
        """Whether a calculator's rolls go into a game. A spectator's stay on the screen."""
        return bool(self.saved) and not self.seat.refusal

    @property
    def is_overheard(self) -> bool:
        """Whether this is a what-if that another side's seat can open. It holds the game's real secrets."""
        return bool(self.what_if) and self.seat.sees != self.game.sides.keys()

    @property
    def board_in_view(self) -> str:
        """The id of the map that this page is on, or an empty string in a game with no map."""
        return self._board

    def look_at(self, board: str) -> None:
        self.context, self._board = self.context.on(board), board

    def _check_may_record(self, event: Event, state: StateT) -> None:
        check_may_change()
        self.news.check_was_seen()
        for side in (needed := event.needs_seats(state)):
            self.seat.check_sees(side)
        if self.is_overheard and not event.secret_of and (needed or event.reveals(state)):
            raise BadInput("", "the other side can open this what-if, so nothing is revealed in it")

    def supersede(self, number: int, event: Event) -> Moment:
        """Saves a corrected entry in the place of a logged one. Undo returns the first."""
        if not (self.saved and (logged := self.logged(number))):
            raise BadInput("", "that entry has been undone")
        self._check_may_record(event, logged[1])
        moment = self.saved.supersede(number, event, self.seat.side)
        self.entries_made += 1
        self._did(self.saved.head.outcome.headline)
        return moment

    def record(self, event: Event, instead_of: int | None = None) -> Moment:
        """Saves the action, and tells the players. With `instead_of`, it carries on that logged event."""
        logged = self.logged(instead_of) if instead_of else None
        self._check_may_record(event, logged[1] if logged else self.state)
        begun = "" if self.saved else self.has_begun
        moment = (
            self.saved.record(event, instead_of, self.seat.side) if self.saved else self._record_first(event)
        )
        self.entries_made += 1
        self._did(begun + moment.outcome.headline)
        return moment

    def _record_first(self, event: Event) -> Moment:
        event.outcome(self.state, self.context)  # a refused action leaves no file
        changes = self.changes_of_game
        with self.database.transaction():
            if (self.in_use.private or self.in_use.shared) not in (None, self._unreadable):
                raise BadInput("", "another device has just started a game, so tap again to record this")
            self.start("", self.opening(self))
            self.changes_of_game = changes  # what is on the screen carries on into it
            assert self.saved
            return self.saved.record(event, None, self.seat.side)

    @contextmanager
    def one_action(self) -> Iterator[None]:
        """Ties what the block changes in the owner's data to the event that it records, for Undo and Redo."""
        rewind, head = Rewind(self.database), self.saved and self.saved.head
        with rewind.watching():
            yield
            if self.saved and self.saved.head is not head:
                rewind.name = self.saved.rewind.name
        if self.what_if and self.saved and rewind.is_stored:
            told = self.saved.head.outcome.headline
            self.notices.say(f"{told}. What you entered is also kept for your real games, until you undo it")

    @contextmanager
    def forgetting_what_fails(self) -> Iterator[None]:
        """Puts the page back as it was if the block fails after writing, so that nothing shows the action."""
        rollbacks = self.database.rollbacks
        before = self.saved, self.what_if, self.notices.message, self.changes_of_game
        try:
            yield
        except Exception:
            if rollbacks != self.database.rollbacks:
                self.saved, self.what_if, self.notices.message, self.changes_of_game = before
                self.news.forget()
                self.refresh()
            raise

    def undo(self) -> None:
        if self.saved:
            self.news.check_was_seen()
            rewind = self.saved.rewind
            stays = rewind.is_stored and rewind.is_overtaken()
            told = self.news.undone(self.saved.undo())
            self._did(f"{told}. What it put in your charts may have stayed, so check them" if stays else told)

    def redo(self) -> None:
        if self.saved:
            self.news.check_was_seen()
            self._did(self.news.redone(self.saved.redo()))

    def _did(self, what: str) -> None:
        self.news.own(self.saved)
        self.notices.say(what)

    def choose_options_unsaved(self, options: Value) -> None:
        self._options = options

    @property
    def house_rules(self) -> HouseRules | None:
        """The set that the game or the calculator was given. `context` lacks it if it is set aside."""
        return self.state.house_rules if self.saved else self._house_rules

    def use_house_rules(self, name: str | None) -> None:
        """Puts a kept set in force, or with no name, the printed rules."""
        rules = self.user_data.house_rules(self.game).named(name) if name else None
        self.game.under(rules, self.context)
        if not self.saved:
            self._house_rules = rules
        elif rules != self.house_rules:
            self.record(HouseRulesChosen.of(rules, self.game.figures))

    def start(self, name: str, opening: Event) -> None:
        today = date.today()
        name = name.strip() or f"Game of {today.day} {today:%B}"
        with self.database.transaction():
            saved = SavedGame.start(self.journals, self.user_data, self.game, name, opening, self.seat.side)
            if not (self.saved or saved.state.practice) and (rules := self.context.house_rules):
                saved.record(HouseRulesChosen.of(rules, self.game.figures), None, self.seat.side)
            self.resume(saved.id)

    def resume(self, id: int) -> None:
        saved = SavedGame(self.journals, self.user_data, id)
        with self.database.transaction():
            self.in_use.open(id, is_private=saved.state.practice)
            self.what_ifs.adopt(id)
        self._unreadable = None
        self._open(saved)

    def close(self) -> None:
        """Closes the game on every device. Closing a what-if or a practice game returns to the shared one."""
        if self.saved and not self.what_if:
            self.in_use.close(self.saved.id)
        if self.what_if or self.in_use.shared:
            self.leave_what_if()
        else:
            self._open(None)

    def delete(self, id: int) -> None:
        with self.database.transaction():
            self.journals.delete(id)
            self.in_use.close(id)
            if self.saved and self.saved.id == id:
                self.close()

    @property
    def is_practice(self) -> bool:
        return bool(self.saved and self.saved.state.practice)

    def remember(self, name: str, value: object) -> None:
        """Stores a value for every later game on this board, unless this game is practice."""
        if not self.is_practice:
            self.user_data.remember(self._board or self.game.id, name, value)

    def recall(self, name: str) -> Any:
        return None if self.is_practice else self.user_data.recall(self._board or self.game.id, name)

    def correct(self, *corrections: Correction, board: str = "") -> None:
        """Corrects the owner's board for every game, or in a practice game, that game's board alone."""
        board = board or self._board
        if self.is_practice:
            if not self.game.board_event:
                raise BadInput("", "the practice game's made-up terrain cannot be changed")
            self.record(self.game.board_event(board, corrections))
        else:
            self.user_data.correct(self.game.played_by(self.state.options), board, corrections)
            self.notices.say(f"{capital(corrections[0].subject)} is remembered for every game")
        self.refresh()
