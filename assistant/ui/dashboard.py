"""A dashboard: one page's open game and its views, which take taps and give back HTML."""

import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Generic

from htpy import Node, div, main

from assistant.core.errors import BadInput
from assistant.store.database import Database
from assistant.store.refusing import check_may_change, refusing_changes
from assistant.ui.framework.citations import with_citations
from assistant.ui.framework.component import sentence
from assistant.ui.framework.markup import markup
from assistant.ui.framework.screen import Screen
from assistant.ui.framework.tabs import ADD_GAME, LAB, LEARN, MAP, ROSTER, SEATS, WELCOME, Tab
from assistant.ui.framework.tap_loop import FAULT, TapLoop
from assistant.ui.play.adapters import Adapters
from assistant.ui.play.cell_asker import CellAsker
from assistant.ui.play.open_game import OpenGame, StateT
from assistant.ui.play.part import Page
from assistant.ui.play.practice import PracticeOffer
from assistant.ui.play.roll_form import RollForm
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import UNREAD, DashboardSpec, find_spec
from assistant.ui.views.games.backups_card import BackupsCard
from assistant.ui.views.header import Header
from assistant.ui.views.history_bar import HistoryBar
from assistant.ui.views.learn.entries import Why
from assistant.wargame.game import Context

log = logging.getLogger(__name__)
_BUILT_FROM_THE_RULES = (LAB, LEARN, MAP, ROSTER)  # the views that keep what they read from a rules file


class Dashboard(TapLoop, Generic[StateT]):
    """One game's dashboard on one page. It draws itself on the adapters' screen as soon as it is made."""

    page: Page[StateT]

    def __init__(
        self,
        spec: DashboardSpec[StateT],
        database: Database,
        adapters: Adapters,
        query: Mapping[str, str] | None = None,
        visitor: Visitor | None = None,
    ) -> None:
        """`query` is that of the page's address. With no `visitor`, the dashboard is in a notebook."""
        self.spec = spec
        self.revision = database.revision  # the database's, when the page last read it
        self.was_used = False
        self.open_game = self._make_open_game(database, visitor or Visitor())
        self.notices, self._built_for = self.open_game.notices, self._rules_files
        page = Page(
            self.open_game,
            spec.builders,
            adapters.panes,
            spec.practice,
            screen=adapters.screen,
            plot=adapters.plot,
            runner=adapters.runner,
            receive=self.receive,
            in_notebook=not visitor,
            query=query or {},
        )
        super().__init__(page)
        self._drop_what_is_past()
        self._header, self._why = Header(page, spec.status), page.part(Why)
        self._history = page.part(HistoryBar)
        self._history.follow_address()
        self._drop_what_is_past()
        for kind in (*spec.overlays, BackupsCard, CellAsker, PracticeOffer):
            page.part(kind)
        page.view = next(iter(page.tabs))
        if asked := page.tabs.get(page.query.get("view", "")):
            page.view = asked.name
            with self.showing_refusals():
                page.view_at(asked).turn_to(page.query.get("page", ""))
        if unread := page.query.get(UNREAD):
            with self.showing_refusals():  # which tells why the page is not on the game that was asked for
                self.open_game.user_data.shelf.game(unread)
        self.draw()

    def _make_open_game(self, database: Database, visitor: Visitor) -> OpenGame[StateT]:
        return OpenGame(self.spec.game, database, self.spec.opening, visitor)

    @property
    def state(self) -> StateT:
        return self.open_game.state

    @property
    def context(self) -> Context[Any]:
        return self.open_game.context

    def move_to(self, screen: Screen) -> None:
        """Carries on, with every form as it was, on the new screen of a page that has loaded again."""
        self.screen = self.page.screen = screen
        screen.connect(self.receive)
        self._refresh()
        self.notices.message = None
        self.draw()

    def keep_up(self) -> None:
        """Shows what another device has done."""
        self._refresh()
        self.draw()

    def start_afresh(self) -> None:
        """Opens the game again from a database whose files were replaced, with no news of that."""
        self._refresh()
        self._drop_what_is_past()
        self.open_game.news.forget()
        self.notices.message = None

    def _refresh(self) -> None:
        with self.showing_refusals():
            self.revision = self.open_game.database.revision
            self.open_game.refresh()

    def receive(self, message: dict[str, Any]) -> None:
        """Carries out one message. Its `seen` is how much of the other devices' news the page had shown."""
        self.was_used = True
        self.open_game.news.seen = message.get("seen", self.open_game.news.count)
        super().receive(message)

    def component(self, name: str) -> object:
        """Returns the part that a tap names. If it has not been built, builds the views until it has."""
        unbuilt = iter(self.page.builders)
        while name not in self.page.parts and (tab := self.page.tabs.get(name) or next(unbuilt, None)):
            self.page.view_at(tab)
        return self.page.parts[name]

    def act(self, action: Callable[[], None]) -> None:
        self.open_game.refresh()
        self._drop_what_is_past()
        with refusing_changes(self.open_game.refusal), self.open_game.forgetting_what_fails():
            action()
        self._refresh()

    def check_may_upload(self) -> None:
        with refusing_changes(self.open_game.refusal):
            check_may_change()

    def warn(self, text: str) -> None:
        self.notices.warn(text)

    def _follow_rules_file(self) -> None:
        """Gives the page the tabs and views of an added game whose rules file has changed."""
        page, game = self.page, self.open_game.game
        if game is not self.spec.game:
            self.spec = replace(self.spec, **vars(replace(find_spec(game), overlays=self.spec.overlays)))
            page.builders, page.practice = self.spec.builders, self.spec.practice
            page.view = page.view if page.view in page.tabs else next(iter(page.tabs))
        if game.rules_file and self._built_for != (files := self._rules_files):
            self._built_for = files
            with self.showing_refusals():
                page.rebuild(_BUILT_FROM_THE_RULES)

    @property
    def _rules_files(self) -> tuple[str, str]:
        """An added game's rules as they are on the shelf, and as the open game is played."""
        game = self.open_game.game
        return game.rules_file, game.played_by(self.state.options).rules_file

    def _drop_what_is_past(self) -> None:
        """Drops the values that belonged to a step, turn, map or game that has gone.

        If a new step or seat empties a form that the players had begun, they are told. So they are of a
        correction that is not saved, since the log still has the first entry.
        """
        self._follow_rules_file()
        memory, occasions = self.page.memory, self.open_game.occasions
        if memory.has_moved_on("step", occasions) and not memory.has_moved_on("game", occasions):
            forms = [part for part in self.page.parts.values() if isinstance(part, RollForm)]
            if nouns := [form.noun for form in forms if form.draft_lasts == "step" and form.is_begun]:
                what = "entries were" if nouns[1:] else f"{nouns[0]} was"
                self.notices.add(f"Your unfinished {what} cleared.")
            for form in forms:
                if form.is_changed:
                    self.notices.add(f"Your correction of the {form.noun} is not saved yet.")
        memory.move_to(occasions)

    def html(self) -> str:
        self._drop_what_is_past()
        if not self.open_game.seat.is_chosen:
            self.page.view_at(SEATS)  # for its dialog, which offers a seat
        return with_citations(str(markup(self._render())), self._why.knows, self._why.open)

    def _render(self) -> Node:
        tab, open_page = self.page.tabs[self.page.view], ""
        try:
            view = self.page.view_at(tab)
            open_page = view.open_page
            content: Node = markup(view.render())  # now, since parts of it are generators
            open_page = view.open_page  # again, since a view may follow the game to another page as it draws
        except BadInput as error:
            content = div(".problem", role="alert")[sentence(error)]
        except Exception:  # the tabs and Undo must still work
            log.exception("The view %s failed", tab.name)
            content = div(".problem", role="alert")[FAULT]
        address = {"game": self.spec.game.id, "view": tab.name, "page": open_page, **self._history.address}
        return div(".app", data_news=self.open_game.news.count, data_address=json.dumps(address))[
            self._frame(tab),
            main(data_key=tab.name, tabindex=-1, aria_label=tab.title)[content],
            [part.overlay() for part in list(self.page.parts.values())],
            self._message(),
            div(".working", role="progressbar", aria_label="Working")["Working…"],
        ]

    def _frame(self, tab: Tab) -> Node:
        """Draws what stands around that tab's view."""
        if tab in (WELCOME, ADD_GAME):
            return self._history.render()
        return [self._header.render(), self._history.render(), self._header.tabs()]

    def _message(self) -> Node:
        message, toast = self.notices.message, None
        if message:
            toast = div(class_=["toast", {"bad": message.is_problem}], data_key=message.number)[message.text]
        return div(".toasts", aria_live="polite")[toast]
