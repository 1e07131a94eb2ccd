"""The parts of a dashboard: components that show the open game, and the views that they make up."""

import re
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from assistant.core.errors import in_field
from assistant.core.hexes import Hex, hex_number
from assistant.ui.framework.actions import action
from assistant.ui.framework.component import Component, Window
from assistant.ui.play.open_game import OpenGame, StateT
from assistant.wargame.game import Context


@dataclass
class Page(Window, Generic[StateT]):
    """What the parts of one dashboard share."""

    open_game: OpenGame[StateT]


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

    def catch_up(self) -> None:
        """Called before drawing, to drop whatever an undo or another game has made stale."""

    def leave_game(self) -> None:
        """Called when another game is opened, to drop whatever belonged to the last."""

    def leave_board(self) -> None:
        """Called when the game's other map comes into view."""
        self.leave_game()

    @action
    def show(self, view: str) -> None:
        self.page.view, self.notices.message = view, None
        if isinstance(part := self.page.parts.get(view), View):
            part.arrive()

    def typed_hex(self, name: str) -> Hex:
        with in_field("hex"):
            return self.context.board.grid.read(self.typed(name))

    def typed_hexes(self, name: str, on_any_board: bool = False) -> list[Hex]:
        with in_field("hex"):
            typed = re.split(r"[\s,;.]+", self.typed(name).strip(",;. "))
            tables = (self.context.at(hex_number(each)) if on_any_board else self.context for each in typed)
            return [context.board.grid.read(each) for context, each in zip(tables, typed, strict=True)]

    def is_typed(self, name: str, hex: Hex | None) -> bool:
        """Whether the field names that hex, or is empty for None."""
        return self.typed(name).lstrip("0") == (hex or "").lstrip("0")


class View(Part[StateT]):
    """A part that fills the page. One with an icon has a tab."""

    title: ClassVar[str]
    icon: ClassVar[str] = ""  # an SVG path on a 24-unit square
    is_secondary: ClassVar[bool] = False  # on a phone, its tab is under More

    def arrive(self) -> None:
        """Called as it comes into view."""

    @property
    def open_page(self) -> str:
        """Which of its pages or tools is open. It is kept in the address, to outlast a restart."""
        return ""

    def turn_to(self, page: str) -> None:
        """Opens that one, if it has it."""
