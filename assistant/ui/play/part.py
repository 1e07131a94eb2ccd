"""The parts of a dashboard: components that show the open game, and the views that they make up."""

import re
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar, cast

from assistant.core.errors import in_field
from assistant.core.hexes import Hex, hex_number
from assistant.store.journal.moments import Moments, is_worth_folding_aside
from assistant.ui.framework.component import Component, Window
from assistant.ui.framework.tabs import MAP, Tab, TabPage
from assistant.ui.play.adapters import Panes
from assistant.ui.play.open_game import OpenGame, StateT
from assistant.wargame.game import Context, Event, Game

PartT = TypeVar("PartT", bound="Part[Any]")


@dataclass(frozen=True)
class Practice:
    """What a game declares about its practice game."""

    name: str
    opening: Callable[[], Event]  # makes its first event
    guided: str  # a few words under the button that starts it with the coach; empty if it has no coach
    alone: str = ""  # the same without the coach; if empty, that is not offered
    tab: Tab = MAP  # where the coach is
    caption: str = "Try the practice game"  # of the button that starts it without the coach
    larger: "Practice | None" = None  # a longer game with more counters, and no coach


@dataclass
class Page(Window, Generic[StateT]):
    """What the parts of one dashboard share. It builds each view, and loads its code, on first use."""

    open_game: OpenGame[StateT]
    builders: Mapping[Tab, Callable[["Page[StateT]"], "View[StateT]"]]  # in the order of the tabs
    panes: Panes
    practice: Practice | None = None
    visits: int = 0  # counts the views and pages that have been opened
    _homes: dict[str, Tab] = field(default_factory=dict)  # the tab of the view that built each part

    @property
    def tabs(self) -> dict[str, Tab]:
        """The dashboard's tabs in order, by name."""
        return {tab.name: tab for tab in self.builders}

    @property
    def in_pocket(self) -> bool:
        """Whether this is the pocket edition. What it cannot do, a view says with `needs_main_edition`."""
        return self.open_game.seat.visitor.in_pocket

    def view_at(self, tab: Tab) -> "View[StateT]":
        """Returns the view of this tab, without opening it."""
        if tab.name not in self.parts:
            for name in self._build(self.builders[tab]):
                self._homes.setdefault(name, tab)
        return cast("View[StateT]", self.parts[tab.name])

    def rebuild(self, tabs: Container[Tab]) -> None:
        """Has these views built afresh. Their drafts stay, and the open one stays on its page."""
        shown = self.parts.get(self.view)
        open_page = shown.open_page if shown else ""
        for name in [name for name, home in self._homes.items() if home in tabs]:
            del self.parts[name], self._homes[name]
        if shown and self.view not in self.parts:
            self.view_at(self.tabs[self.view]).turn_to(open_page)

    def part(self, kind: type[PartT]) -> PartT:
        """Returns the page's one view or part of this class, which is built from the page if need be."""
        if issubclass(kind, View):
            self.view_at(kind.tab)
        elif kind.name not in self.parts:
            self._build(kind)
        return cast(PartT, self.parts[kind.name])

    def find(self, kind: type[PartT]) -> Iterator[tuple[Tab, PartT]]:
        """Yields every part of this class that a view holds, with the view's tab.

        It builds the views in order as it goes, so stop at the first part that will do.
        """
        for tab in self.builders:
            self.view_at(tab)
            for name, home in list(self._homes.items()):
                if home == tab and isinstance(part := self.parts[name], kind):
                    yield tab, part

    def when_folded(self, id: int, open: Callable[[], None]) -> None:
        """Calls `open` once a saved game is quick to open. A long one is first folded aside."""
        journals = self.open_game.journals

        def done(moments: Moments) -> None:
            moments.share()
            open()

        if is_worth_folding_aside(journals, id):
            self.work("Opening the game", lambda _: Moments.unshared(journals, id), done)
        else:
            open()

    def _build(self, builder: Callable[["Page[StateT]"], object]) -> list[str]:
        """Runs the builder, and returns the names of the parts that it added."""
        before = set(self.parts)
        try:
            builder(self)
        except Exception:  # a part that is half built must not be found later
            for name in self.parts.keys() - before:
                del self.parts[name]
                self._homes.pop(name, None)
            raise
        return [name for name in self.parts if name not in before]


class Part(Component, Generic[StateT]):
    """A component that shows the open game, or adds to it."""

    page: Page[StateT]

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        game = self.open_game = page.open_game
        self.seat, self.notices, self.user_data = game.seat, game.notices, game.user_data

    @property
    def state(self) -> StateT:
        return self.open_game.state

    @property
    def context(self) -> Context[Any]:
        return self.open_game.context

    @property
    def game_as_played(self) -> Game:
        """The game whose reference, drills and lab follow the open game's rules."""
        return self.open_game.game.played_by(self.state.options)

    @property
    def real_context(self) -> Context[Any]:
        """The context for the rules and the aid, in which nothing is made up."""
        if self.state.made_up_charts:
            return self.user_data.context(self.open_game.game, self.state.options)
        return self.context

    def show(self, target: Tab | TabPage) -> None:
        """Opens a view, or one of its pages. A button does the same with `target.link`."""
        tab, title = target if isinstance(target, TabPage) else (target, "")
        view = self.page.view_at(tab)
        self.page.view, self.notices.message = tab.name, None
        if title:
            view.turn_to(title)
        self.page.visits += 1
        view.arrive()

    def typed_hex(self, name: str) -> Hex:
        """Reads a field as a hex of the board in view."""
        with in_field("hex"):
            return self.context.board.grid.read(self.typed(name))

    def typed_hexes(self, name: str, on_any_board: bool = False) -> list[Hex]:
        """Reads a field as hexes, with spaces or punctuation between them."""
        with in_field("hex"):
            typed = re.split(r"[\s,;.]+", self.typed(name).strip(",;. "))
            contexts = (self.context.at(hex_number(each)) if on_any_board else self.context for each in typed)
            return [context.board.grid.read(each) for context, each in zip(contexts, typed, strict=True)]

    def is_typed(self, name: str, hex: Hex | None) -> bool:
        """Returns whether the field names that hex, or for None, whether it is empty."""
        return self.typed(name).lstrip("0") == (hex or "").lstrip("0")


class View(Part[StateT]):
    """A part that fills the page under one tab. It is built from the page alone, on first use."""

    tab: ClassVar[Tab]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "tab" in vars(cls):
            cls.name = cls.tab.name

    def arrive(self) -> None:
        """Called each time that the view is opened."""

    @property
    def open_page(self) -> str:
        """The title of the view's open page or tool. It is kept in the address, to outlast a restart."""
        return ""

    def turn_to(self, page: str) -> None:
        """Opens the page or tool with this title, if the view has one."""
