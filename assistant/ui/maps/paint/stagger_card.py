"""Asks which way a grid is staggered, where the rulebook does not say."""

from typing import Literal

from htpy import Node, p

from assistant.boards.corrections import GridCorrection
from assistant.ui.parts import card, switch
from assistant.ui.sitting import StateT
from assistant.ui.view import Part, action, do


class StaggerCard(Part[StateT]):
    name = "stagger"

    @action
    def set_stagger(self, raised: Literal["odd", "even"]) -> None:
        if raised != self.table.board.grid.raised:
            self.sitting.correct(GridCorrection(raised=raised))

    def render(self) -> Node:
        grid = self.table.board.grid
        if not self.sitting.game.legends[self.table.board.id].owner_gives_stagger:
            return None
        first, second = grid.hexes[0], next(hex for hex in grid.hexes if grid.column(hex) == 2)
        return card(
            "The grid's stagger",
            p(".hint")[
                "The rulebook does not give it, and ranges depend on it. "
                f"Which hex lies further {'west' if grid.pointy else 'north'} on your map?"
            ],
            switch(
                "Stagger",
                {"odd": first, "even": second},
                grid.raised,
                lambda raised: do(self.set_stagger, raised),
            ),
        )
