"""The top of every page: where the game stands, Undo and Redo, and the tabs."""

from collections.abc import Callable

from htpy import Node, b, h1, header, nav, small, span
from htpy import button as button_tag

from assistant.core.words import capital
from assistant.store.seats import SHARED
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.markup import markup
from assistant.ui.framework.parts import button, icon
from assistant.ui.framework.tabs import FRAME, GAMES, MORE, PLAY, Tab
from assistant.ui.play.open_game import OpenGame, StateT
from assistant.ui.play.part import Page, Part

_UNDO = "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11"
_REDO = "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13"
_MENU = "M4 6h16M4 12h16M4 18h16"


class Header(Part[StateT]):
    name = FRAME

    def __init__(self, page: Page[StateT], status: Callable[[OpenGame[StateT]], str]) -> None:
        """`status` says in a few words where a saved game stands."""
        super().__init__(page)
        self._drawn_tabs: dict[tuple[Tab, bool], Node] = {}  # each tab, as the open one or not
        self._status = status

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

    def render(self) -> Node:
        saved = self.open_game.saved
        title = self._status(self.open_game) if saved else "No saved game"
        seat = self.seat.name
        who = [] if seat == SHARED else [capital(self.open_game.game.sides.get(seat, seat))]
        who += ["What-if"] if self.open_game.what_if else []
        who += ["Made-up charts"] if self.state.made_up_charts else []
        if self.context.house_rules:
            who.append("House rules")
        elif (rules := self.open_game.house_rules) and rules.changes:
            who.append("House rules set aside")
        about = [*who, saved.listing.name if saved else "Calculator", self.open_game.game.title]
        status = [b[title], small[" · ".join(about)]]
        games = button_tag(".game", GAMES.link, type="button", aria_label="Games and settings")
        return header[
            games[icon(_MENU), span[status]],
            h1[self.open_game.game.title],
            self.board_button(),
            self.undo_and_redo(),
        ]

    def undo_and_redo(self) -> Node:
        live = None if self.open_game.refusal else self.open_game.saved
        return [
            button(icon(_UNDO), do(self.undo), name="Undo", disabled=not (live and live.can_undo)),
            button(icon(_REDO), do(self.redo), name="Redo", disabled=not (live and live.can_redo)),
        ]

    def board_button(self) -> Node:
        """Draws the button that switches to the next map, in a game that has several."""
        boards = list(self.context.boards.values())
        if not boards[1:]:
            return None
        following = boards[(boards.index(self.context.board) + 1) % len(boards)]
        face = [b[self.context.board.title.split()[-1]], small["⇄ map"]]
        name = f"Switch to the map of {following.title}"
        return button(face, do(self.look_at, following.id), style="toggle board-button", name=name)

    def tabs(self) -> Node:
        """Draws the row of tabs."""
        return nav(aria_label="Views")[[self._tab(tab) for tab in self.page.builders if tab.icon]]

    def _tab(self, tab: Tab) -> Node:
        is_more = tab == MORE
        current = tab.name == self.page.view or (is_more and self.page.tabs[self.page.view].is_secondary)
        if (tab, current) not in self._drawn_tabs:
            style = {"secondary": tab.is_secondary, "for-play": tab.group == PLAY, "more": is_more}
            tag = button_tag(tab.link, class_=style, type="button", aria_current="page" if current else None)
            self._drawn_tabs[tab, current] = markup(tag[icon(tab.icon), span[tab.title]])
        return self._drawn_tabs[tab, current]
