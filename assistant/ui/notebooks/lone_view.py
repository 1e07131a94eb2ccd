"""One of a dashboard's views by itself, on a copy in memory of the owner's data and of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from htpy import Node, b, div, header, small

from assistant.boards.corrections import Correction
from assistant.core.house_rules import HouseRules
from assistant.store.database import Database, data_folder
from assistant.store.journal.moments import Moments, share_moments
from assistant.store.user_data.rehearsal import scratch_copy
from assistant.store.user_data.shelf import Shelf
from assistant.ui.dashboard import Dashboard
from assistant.ui.framework.tabs import FRAME, Tab
from assistant.ui.play.adapters import Adapters
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Page, View
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import DashboardSpec
from assistant.ui.views.log.chronicle import PlayedGame

Builder = Callable[[Page[Any]], View[Any]]


@dataclass(frozen=True)
class Subject:
    """What a lone view shows. With no `played` game, that is a game that has not begun."""

    spec: DashboardSpec[Any]
    played: PlayedGame[Any] | None = None
    house_rules: HouseRules | None = None  # in place of the game's own


class _ScratchGame(OpenGame[Any]):
    """An open game whose database is in memory. It logs no calculator's rolls."""

    has_begun = ""

    def __init__(self, subject: Subject, database: Database) -> None:
        self._overriding = subject.house_rules
        if text := subject.spec.game.rules_file:  # a loaded game's rules may not be those on the shelf
            Shelf(database).keep(text)
        super().__init__(subject.spec.game, database, subject.spec.opening, Visitor("widget"))
        if played := subject.played:
            share_moments(database)
            moments = Moments.carrying_on(self.journals, self.game, played.line)
            moments.saved_as(id := self.journals.create(self.game.id, played.name, [], len(played.line)))
            self.resume(id)

    def _make_context(self) -> None:
        super()._make_context()
        if self._overriding:
            self.context = self.game.under(self._overriding, self.context)

    @property
    def is_logging(self) -> bool:
        return False

    def correct(self, *corrections: Correction, board: str = "") -> None:
        super().correct(*corrections, board=board)
        self.notices.say("The board is corrected in this widget only")


@dataclass(frozen=True)
class _OneView(DashboardSpec[Any]):
    only: Mapping[Tab, Builder] | None = None

    @property
    def builders(self) -> dict[Tab, Builder]:
        return dict(self.only or {})


class LoneView(Dashboard[Any]):
    """A dashboard with one view and no tabs. Whatever is done in it, nothing is stored."""

    def __init__(
        self, subject: Subject, adapters: Adapters, tab: Tab, builder: Builder, has_undo: bool = False
    ) -> None:
        self._subject, self._has_undo = subject, has_undo
        self.drawn: Callable[[], None] = lambda: None  # called after each drawing
        stored = Database(data_folder())
        try:
            database = scratch_copy(stored)
        finally:
            stored.close()
        super().__init__(_OneView(**vars(subject.spec), only={tab: builder}), database, adapters)
        self.view = self.page.view_at(tab)

    def _make_open_game(self, database: Database, visitor: Visitor) -> OpenGame[Any]:
        return _ScratchGame(self._subject, database)

    def _tap(self, message: dict[str, Any]) -> bool:
        """Answers a link to another view by saying where that view is."""
        match message.get("do"):
            case [part, "show_view", view, *_] if part == FRAME and view not in self.page.tabs:
                self.warn("Do that in the dashboard, and then make this widget again.")
                return True
        return super()._tap(message)

    def draw(self) -> None:
        super().draw()
        self.drawn()

    def _frame(self, tab: Tab) -> Node:
        game, played, rules = self.open_game, self._subject.played, self.context.house_rules
        title = self.spec.status(game) if played else game.game.title
        about = [
            "Nothing here is saved",
            f"House rules: {rules.name}" if rules else "",
            played.name if played else "",
        ]
        return header[
            div(".lone-title")[b[title], small[" · ".join(filter(None, about))]],
            self._header.board_button(),
            self._header.undo_and_redo() if self._has_undo else None,
        ]
