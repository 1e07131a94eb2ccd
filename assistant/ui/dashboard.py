"""A dashboard's frame: the header, the tabs, and the loop from a tap to the redrawn page."""

import json
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from htpy import Node, b, button, div, fragment, h1, header, main, nav, small, span
from markupsafe import Markup

from assistant.boards.board import Board
from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.games.game import Event, Game
from assistant.store.database import Database
from assistant.store.refusing import check_may_change, refusing_changes
from assistant.store.seats import SHARED
from assistant.ui.citations import with_citations
from assistant.ui.history.bar import HistoryBar
from assistant.ui.learn.entries import Why
from assistant.ui.more_view import MoreView
from assistant.ui.parts import icon, key
from assistant.ui.screen import Screen
from assistant.ui.sharing.table_view import TableView
from assistant.ui.sharing.visitor import Visitor
from assistant.ui.sitting import Sitting, StateT
from assistant.ui.transfers import Inbox, Piece
from assistant.ui.view import Page, Part, Slotted, View, action, do, sentence

log = logging.getLogger(__name__)

_FAULT = "That did not work, through a fault in the assistant. The saved game is unharmed."
_UNDO = "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11"
_REDO = "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13"
_MENU = "M4 6h16M4 12h16M4 18h16"


@dataclass(frozen=True)
class Design(Generic[StateT]):
    """What a game brings to its dashboard."""

    game: Game
    views: Callable[[Page[StateT]], Sequence[View[StateT]]]  # the first is the one that it opens on
    opening: Callable[[Sitting[StateT]], Event]  # the first event of a new game
    status: Callable[[Sitting[StateT]], str]  # a few words for the header
    styles: Path | None = None  # a stylesheet of its own
    board_picture: Callable[[Board], str] | None = None  # for the maps of notebooks


class Dashboard(Part[StateT]):
    name = "frame"

    def __init__(
        self,
        design: Design[StateT],
        database: Database,
        query: Mapping[str, str] | None = None,
        visitor: Visitor | None = None,
    ) -> None:
        """With no `visitor`, it is in a notebook."""
        self.design = design
        self.revision = database.revision  # of what it has drawn
        self.was_used = False
        sitting = Sitting(design.game, database, design.opening, visitor or Visitor())
        super().__init__(Page(sitting, self._download, self._print, self.receive, not visitor, query or {}))
        self._why, self._inbox = Why(self.page), Inbox()
        self._history = HistoryBar(self.page)
        self._history.follow_address()
        views = [*design.views(self.page), TableView(self.page)]
        self.views = {each.name: each for each in (*views, MoreView(self.page, views))}
        self.page.view = self.page.query.get("view", "")
        if view := self.views.get(self.page.view):
            view.turn_to(self.page.query.get("page", ""))
        self._seen = self._place
        self._open_screen()

    def _open_screen(self) -> None:
        self.screen = Screen(self.receive, owns_page=not self.page.in_notebook)
        if self.design.styles:
            self.screen.stylesheets = [self.design.styles.read_text(encoding="utf-8")]
        slots = self._slots
        self.screen.slot_names, self.screen.panes = list(slots), [each.pane for each in slots.values()]
        self._draw()

    @property
    def _slots(self) -> dict[str, Slotted]:
        return dict(pair for part in self.page.parts.values() for pair in part.slots())

    def move_to_new_screen(self) -> None:
        """For a page that has loaded again. Widgets belong to one load, and all else stays."""
        self.screen.retire()
        for each in self._slots.values():
            each.renew()
        self._refresh()
        self.sitting.message = None
        self._open_screen()

    def _download(self, name: str, content: str | bytes) -> None:
        self.screen.download(name, content)

    def _print(self, document: str) -> None:
        self.screen.print(document)

    def keep_up(self) -> None:
        """Shows what another device has done."""
        self._refresh()
        self._draw(is_reply=False)

    def _refresh(self) -> None:
        with self._telling(""):
            self.revision = self.sitting.database.revision
            self.sitting.refresh()

    def receive(self, message: dict[str, Any]) -> None:
        """Carries out one tap, and redraws."""
        self.was_used = True
        self.sitting.news.seen = message.get("seen", self.sitting.news.count)
        if "poll" in message:
            self._poll()
            return
        self.page.problem = None
        form = message.get("form") or ""
        with self._telling(form):
            part, name, *arguments = message["do"]
            method = getattr(self.page.parts[part], name)
            if not method.is_action:
                raise BadInput("", "the page asked for something that is no action")
            if "piece" in message:
                with self._minding_the_seat():
                    check_may_change()
                if not (upload := self._inbox.take(Piece.parse(message["piece"]))):
                    self.screen.ask_for_more()
                    return
                arguments.append(upload)
            self._act(form, method, *arguments)
        self._draw()

    def _poll(self) -> None:
        if (work := self.page.busy_with) and work.result.done():
            self.page.busy_with = None
            with self._telling(work.form):
                self._act(work.form, work.done, work.result.result())
        self._draw()

    def _act(self, form: str, method: Callable[..., None], *arguments: object) -> None:
        self.sitting.refresh()
        self._catch_up()
        before = self.page.busy_with
        with self._minding_the_seat(), self.sitting.forgetting_what_fails():
            method(*arguments)
        if (work := self.page.busy_with) and work is not before:
            work.form = form
        self._refresh()

    def _minding_the_seat(self) -> AbstractContextManager[None]:
        return refusing_changes(self.sitting.refusal)

    @contextmanager
    def _telling(self, form: str) -> Iterator[None]:
        """Tells a refusal in that form, or else in a toast."""
        try:
            yield
        except BadInput as error:
            if form:
                self.page.problem = (form, sentence(error))
            else:
                self.sitting.warn(sentence(error))
        except Exception:
            log.exception("An action in the view %s failed", self.page.view)
            self.sitting.warn(_FAULT)

    @action
    def undo(self) -> None:
        self.sitting.undo()

    @action
    def redo(self) -> None:
        self.sitting.redo()

    @action
    def look_at(self, board: str) -> None:
        self.sitting.look_at(board)

    @property
    def _place(self) -> tuple[int, str]:
        return self.sitting.changes_of_game, self.table.in_view

    def _catch_up(self) -> None:
        (game, board), self._seen = self._seen, self._place
        for part in self.page.parts.values():
            if game != self.sitting.changes_of_game:
                part.leave_game()
            elif board != self.table.in_view:
                part.leave_board()
            part.catch_up()

    def _draw(self, is_reply: bool = True) -> None:
        if self.page.view not in self.views:
            self.page.view = next(iter(self.views))
        self._catch_up()
        html = with_citations(str(self.render()), self._why.knows)
        self.screen.param.update(html=html, answered=self.screen.answered + is_reply)

    def render(self) -> Node:
        view = self.views[self.page.view]
        try:
            content: Node = Markup(fragment[view.render()])  # now, since parts of it are generators
        except BadInput as error:
            content = div(".problem", role="alert")[sentence(error)]
        except Exception:  # the tabs and Undo must still work
            log.exception("The view %s failed", view.name)
            content = div(".problem", role="alert")[_FAULT]
        address = {"game": self.design.game.id, "view": view.name, "page": view.open_page}
        address |= self._history.address
        return div(".app", data_news=self.sitting.news.count, data_address=json.dumps(address))[
            self._header(),
            self._history.render(),
            nav(aria_label="Views")[(self._tab(each) for each in self.views.values() if each.icon)],
            main(data_key=view.name, tabindex=-1, aria_label=view.title)[content],
            (part.overlay() for part in self.page.parts.values()),
            self._message(),
            self.page.busy_with.render() if self.page.busy_with else None,
            div(".working", role="progressbar", aria_label="Working")["Working…"],
        ]

    def _header(self) -> Node:
        saved = self.sitting.saved
        title = self.design.status(self.sitting) if saved else "No saved game"
        seat = self.sitting.seat
        who = [] if seat == SHARED else [capital(self.design.game.sides.get(seat, seat))]
        who += ["What-if"] if self.sitting.what_if else []
        about = [*who, saved.listing.name if saved else "Calculator", self.design.game.title]
        status, live = [b[title], small[" · ".join(about)]], None if self.sitting.refusal else saved
        games = button(".game", do(self.show, "games"), type="button", aria_label="Games and settings")
        return header[
            games[icon(_MENU), span[status]],
            h1[self.design.game.title],
            self._board_key(),
            key(icon(_UNDO), do(self.undo), name="Undo", disabled=not (live and live.can_undo)),
            key(icon(_REDO), do(self.redo), name="Redo", disabled=not (live and live.can_redo)),
        ]

    def _board_key(self) -> Node:
        boards = list(self.table.boards.values())
        if not boards[1:]:
            return None
        following = boards[(boards.index(self.table.board) + 1) % len(boards)]
        face = [b[self.table.board.title.split()[-1]], small["⇄ map"]]
        name = f"Switch to the map of {following.title}"
        return key(face, do(self.look_at, following.id), style="toggle sheet-key", name=name)

    def _tab(self, view: View[StateT]) -> Node:
        is_more = isinstance(view, MoreView)
        current = view.name == self.page.view or (is_more and self.views[self.page.view].is_secondary)
        style = {"secondary": view.is_secondary, "more": is_more}
        return button(
            do(self.show, view.name), class_=style, type="button", aria_current="page" if current else None
        )[icon(view.icon), span[view.title]]

    def _message(self) -> Node:
        message, toast = self.sitting.message, None
        if message:
            toast = div(class_=["toast", {"bad": message.is_problem}], data_key=message.number)[message.text]
        return div(".toasts", aria_live="polite")[toast]
