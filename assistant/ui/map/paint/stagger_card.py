"""Asks which way a grid is staggered, where the rulebook does not say."""

from typing import Literal

from htpy import Node, p

from assistant.boards.corrections import GridCorrection
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, switch
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part


class StaggerCard(Part[StateT]):
    name = "stagger"

    @action
    def set_stagger(self, raised: Literal["odd", "even"]) -> None:
        if raised != self.context.board.grid.raised:
            self.open_game.correct(GridCorrection(raised=raised))

    def render(self) -> Node:
        grid = self.context.board.grid
        if not self.open_game.game.legends[self.context.board.id].owner_gives_stagger:
            return None
        odd, even = (next(hex for hex in grid.hexes if grid.column(hex) % 2 == rest) for rest in (1, 0))
        return card(
            "The grid's stagger",
            p(".hint")[
                "The rulebook does not say how the hexes line up. Ranges depend on it. "
                f"Which hex lies further {'west' if grid.pointy else 'north'} on your map?"
            ],
            switch(
                "Stagger",
                {"odd": odd, "even": even},
                grid.raised,
                lambda raised: do(self.set_stagger, raised),
            ),
        )
