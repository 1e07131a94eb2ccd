"""A dashboard's frame: the header, the tabs, and the loop from a tap to the redrawn page."""

import json
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from htpy import Node, b, div, fragment, h1, header, main, nav, small, span
from htpy import button as button_tag
from markupsafe import Markup

from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.store.database import Database
from assistant.store.refusing import check_may_change, refusing_changes
from assistant.store.seats import SHARED
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.citations import with_citations
from assistant.ui.framework.component import Slotted, sentence
from assistant.ui.framework.parts import button, icon
from assistant.ui.framework.screen import Screen
from assistant.ui.framework.tabs import FRAME, GAMES, MORE, Tab
from assistant.ui.framework.transfers import Inbox, Piece
from assistant.ui.play.open_game import OpenGame, StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import DashboardSpec
from assistant.ui.views.games.backups_card import BackupsCard
from assistant.ui.views.history_bar import HistoryBar
from assistant.ui.views.learn.entries import Why

log = logging.getLogger(__name__)

_FAULT = "That did not work, through a fault in the assistant. The saved game is unharmed."
_UNDO = "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11"
_REDO = "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13"
_MENU = "M4 6h16M4 12h16M4 18h16"


class Dashboard(Part[StateT]):
    name = FRAME

    def __init__(
        self,
        spec: DashboardSpec[StateT],
        database: Database,
        query: Mapping[str, str] | None = None,
        visitor: Visitor | None = None,
    ) -> None:
        """With no `visitor`, it is in a notebook."""
        self.spec = spec
        self.revision = database.revision  # of what it has drawn
        self.was_used = False
        open_game = OpenGame(spec.game, database, spec.opening, visitor or Visitor())
        super().__init__(
            Page(
                open_game,
                spec.builders,
                download=self._download,
                print=self._print,
                receive=self.receive,
                in_notebook=not visitor,
                query=query or {},
            )
        )
        self.page.memory.move_to(open_game.occasions)
        self._why, self._inbox = self.page.part(Why), Inbox()
        self._history = self.page.part(HistoryBar)
        self._history.follow_address()
        self._seen = self._place
        for kind in (*spec.overlays, BackupsCard):
            self.page.part(kind)
        for tab in self.page.builders:  # Panel draws no widget that is added later
            self.page.view_at(tab)
        self.page.view = self.page.query.get("view", "")
        if asked := self.page.tabs.get(self.page.view):
            self.page.view_at(asked).turn_to(self.page.query.get("page", ""))
        self._open_screen()

    def _open_screen(self) -> None:
        self.screen = Screen(self.receive, owns_page=not self.page.in_notebook)
        if self.spec.styles:
            self.screen.stylesheets = [self.spec.styles.read_text(encoding="utf-8")]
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
        self.notices.message = None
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
            self.revision = self.open_game.database.revision
            self.open_game.refresh()

    def receive(self, message: dict[str, Any]) -> None:
        """Carries out one tap, and redraws."""
        self.was_used = True
        self.open_game.news.seen = message.get("seen", self.open_game.news.count)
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
        self.open_game.refresh()
        self._catch_up()
        before = self.page.busy_with
        with self._minding_the_seat(), self.open_game.forgetting_what_fails():
            method(*arguments)
        if (work := self.page.busy_with) and work is not before:
            work.form = form
        self._refresh()

    def _minding_the_seat(self) -> AbstractContextManager[None]:
        return refusing_changes(self.open_game.refusal)

    @contextmanager
    def _telling(self, form: str) -> Iterator[None]:
        """Tells a refusal in that form, or else in a toast."""
        try:
            yield
        except BadInput as error:
            if form:
                self.page.problem = (form, sentence(error))
            else:
                self.notices.warn(sentence(error))
        except Exception:
            log.exception("An action in the view %s failed", self.page.view)
            self.notices.warn(_FAULT)

    @action
    def show_view(self, view: str, page: str = "") -> None:
        """Follows a tab's link."""
        self.show(self.page.tabs[view].page(page))

    @action
    def undo(self) -> None:
        self.open_game.undo()

    @action
    def redo(self) -> None:
        self.open_game.redo()

    @action
    def look_at(self, board: str) -> None:
        self.open_game.look_at(board)

    @property
    def _place(self) -> tuple[int, str]:
        return self.open_game.changes_of_game, self.context.in_view

    def _catch_up(self) -> None:
        self.page.memory.move_to(self.open_game.occasions)
        (game, board), self._seen = self._seen, self._place
        for part in [each for each in self.page.parts.values() if isinstance(each, Part)]:
            if game != self.open_game.changes_of_game:
                part.leave_game()
            elif board != self.context.in_view:
                part.leave_board()
            part.catch_up()

    def _draw(self, is_reply: bool = True) -> None:
        if self.page.view not in self.page.tabs:
            self.page.view = next(iter(self.page.tabs))
        self._catch_up()
        html = with_citations(str(self.render()), self._why.knows)
        self.screen.param.update(html=html, answered=self.screen.answered + is_reply)

    def render(self) -> Node:
        tab = self.page.tabs[self.page.view]
        view = self.page.view_at(tab)
        try:
            content: Node = Markup(fragment[view.render()])  # now, since parts of it are generators
        except BadInput as error:
            content = div(".problem", role="alert")[sentence(error)]
        except Exception:  # the tabs and Undo must still work
            log.exception("The view %s failed", view.name)
            content = div(".problem", role="alert")[_FAULT]
        address = {"game": self.spec.game.id, "view": view.name, "page": view.open_page}
        address |= self._history.address
        return div(".app", data_news=self.open_game.news.count, data_address=json.dumps(address))[
            self._header(),
            self._history.render(),
            nav(aria_label="Views")[(self._tab(each) for each in self.page.builders if each.icon)],
            main(data_key=view.name, tabindex=-1, aria_label=tab.title)[content],
            [part.overlay() for part in list(self.page.parts.values())],
            self._message(),
            self.page.busy_with.render() if self.page.busy_with else None,
            div(".working", role="progressbar", aria_label="Working")["Working…"],
        ]

    def _header(self) -> Node:
        saved = self.open_game.saved
        title = self.spec.status(self.open_game) if saved else "No saved game"
        seat = self.seat.name
        who = [] if seat == SHARED else [capital(self.spec.game.sides.get(seat, seat))]
        who += ["What-if"] if self.open_game.what_if else []
        about = [*who, saved.listing.name if saved else "Calculator", self.spec.game.title]
        status, live = [b[title], small[" · ".join(about)]], None if self.open_game.refusal else saved
        games = button_tag(".game", GAMES.link, type="button", aria_label="Games and settings")
        return header[
            games[icon(_MENU), span[status]],
            h1[self.spec.game.title],
            self._board_button(),
            button(icon(_UNDO), do(self.undo), name="Undo", disabled=not (live and live.can_undo)),
            button(icon(_REDO), do(self.redo), name="Redo", disabled=not (live and live.can_redo)),
        ]

    def _board_button(self) -> Node:
        boards = list(self.context.boards.values())
        if not boards[1:]:
            return None
        following = boards[(boards.index(self.context.board) + 1) % len(boards)]
        face = [b[self.context.board.title.split()[-1]], small["⇄ map"]]
        name = f"Switch to the map of {following.title}"
        return button(face, do(self.look_at, following.id), style="toggle sheet-key", name=name)

    def _tab(self, tab: Tab) -> Node:
        is_more = tab == MORE
        current = tab.name == self.page.view or (is_more and self.page.tabs[self.page.view].is_secondary)
        style = {"secondary": tab.is_secondary, "more": is_more}
        return button_tag(tab.link, class_=style, type="button", aria_current="page" if current else None)[
            icon(tab.icon), span[tab.title]
        ]

    def _message(self) -> Node:
        message, toast = self.notices.message, None
        if message:
            toast = div(class_=["toast", {"bad": message.is_problem}], data_key=message.number)[message.text]
        return div(".toasts", aria_live="polite")[toast]
