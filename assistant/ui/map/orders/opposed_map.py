"""A Map view on which the computer can play a side."""

from collections.abc import Sequence
from typing import ClassVar

from htpy import Node, p

from assistant.core.errors import BadInput, quote
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, fold, group, switch, toggle
from assistant.ui.map.attacks.battle import BattleTool
from assistant.ui.map.map_view import MapView
from assistant.ui.map.marks import Marks
from assistant.ui.map.orders.opponent_tool import OpponentTool
from assistant.ui.map.spec import MapSpec
from assistant.ui.map.tool import MapTool
from assistant.ui.map.tools.move_tool import MoveTool, Plan
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page
from assistant.wargame.opponent.situation import Action, Move

_LEVELS = {
    "random": "It moves and attacks at random.",
    "simple": "It heads for the nearest objective, and attacks at good odds.",
    "strong": "It weighs the exact odds, the threats to its units and what each place is worth.",
}


class OpposedMap(MapView[StateT]):
    """Its tools include a Move tool and an Attack tool, with which the player changes an order."""

    leaves: ClassVar[str]  # a sentence that says what the computer leaves to the player
    _chosen_at = per_step[int | None](None)  # the latest event when a side was last chosen in the fold
    _followed = per_step[object](None)  # the `step_tool` that has been opened in this step

    def __init__(self, page: Page[StateT], spec: MapSpec, tools: Sequence[MapTool[StateT]]) -> None:
        self._move_tool = next(tool for tool in tools if isinstance(tool, MoveTool))
        self._battle = next(tool.battle for tool in tools if isinstance(tool, BattleTool))
        self.computer = OpponentTool(page, self._battle, self._take_up)
        self._news = page.open_game.news.count  # how many of other devices' actions the map has shown
        super().__init__(page, spec, tools)

    @property
    def _has_news(self) -> bool:
        """Whether another device has acted since the map was last drawn."""
        return self._news != self.open_game.news.count

    @property
    def step_tool(self) -> tuple[str | None, str]:
        """What the players do in this step, and the title of the tool for it, or "" if there is none."""
        raise NotImplementedError

    @property
    def tool(self) -> MapTool[StateT]:
        """Opens each step's own tool, once. Another device's step takes away no tool that is in use."""
        if self.computer.is_in_front:
            return self.computer
        if self._followed != self.step_tool and not (self._has_news and super().tool.is_in_use):
            self.turn_to(self.step_tool[1])
        self._followed = self.step_tool
        return super().tool

    def turn_to(self, page: str) -> None:
        super().turn_to(page)
        if page in self.tools:
            self._followed = self.step_tool

    def _take_up(self, ordered: Action | None) -> None:
        self._move_tool.cancel()
        self._battle.clear()
        if isinstance(ordered, Move):
            origin = self._move_tool.position.unit(ordered.units[0]).hex
            self._move_tool.begin(Plan(origin, list(ordered.units)))
            self.turn_to(MoveTool.title)
        elif ordered:
            self._declare(ordered.target, ordered.units)

    @action
    def hand_over(self, side: str, to_computer: bool) -> None:
        sides, chosen = self.open_game.game.sides, self.computer.opponent.sides
        if side not in sides:
            raise BadInput("", f"this game has no side {quote(side)}")
        self.computer.keep(
            sides=[each for each in sides if (to_computer if each == side else each in chosen)]
        )

    @action
    def choose_side(self, side: str, to_computer: bool) -> None:
        """Hands a side over, and keeps the fold open, though the panel around it may be replaced."""
        self.hand_over(side, to_computer)
        self._chosen_at = self.computer.latest

    @action
    def set_level(self, level: str) -> None:
        self.computer.keep(level=level)

    def tool_buttons(self, is_locked: bool = False) -> Node:
        return None if self.computer.is_in_front else super().tool_buttons(is_locked)

    def draw_tool(self) -> tuple[Node, Marks]:
        panel, marks = super().draw_tool()
        computer, self._news = self.computer, self.open_game.news.count
        return [
            self._offer_to_play(),
            computer.way_back(),
            panel,
            computer.report(self.leaves),
            self._choices(),
        ], marks

    def _offer_to_play(self) -> Node:
        """Offers to play the second side, in its steps of a practice game that has no opponent yet."""
        *_, (side, name) = self.open_game.game.sides.items()
        state = self.state
        if not state.practice or state.over or state.phasing != side or self.computer.opponent.sides:
            return None
        return button(f"Let the computer play {name}", do(self.hand_over, side, True))

    def _choices(self) -> Node:
        """Draws the choice of the sides that the computer plays, and of its level."""
        if not (self.open_game.saved and self._move_tool.position.stacks) or self.state.over:
            return None
        opponent, sides = self.computer.opponent, self.open_game.game.sides
        toggles = (
            toggle(f"It plays {name}", do(self.choose_side, side, not (on := side in opponent.sides)), on)
            for side, name in sides.items()
        )
        levels = {level: level.capitalize() for level in _LEVELS}
        lacks = self.computer.situation(opponent.sides[0]).lacks if opponent.sides else None
        return fold(
            "Play against the computer",
            group("The computer's sides", toggles),
            switch("The computer's level", levels, opponent.level, lambda level: do(self.set_level, level)),
            p(".hint")[f"{_LEVELS[opponent.level]} {lacks or self.leaves}"],
            aside="both sides" if opponent.sides[1:] else "".join(sides[side] for side in opponent.sides),
            open=self._chosen_at == self.computer.latest,
        )
