"""What is said when a grid that was taken from a picture lies over the one in the rules file."""

from htpy import Node, p

from assistant.boards.corrections import GridCorrection
from assistant.core.hexes import Grid
from assistant.games.added.board import board_of, other_grid
from assistant.games.added.game import game_from
from assistant.games.added.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card
from assistant.ui.games.added.rules.rules_file import RulesFile
from assistant.ui.play.part import Part


class OtherGrid(Part[State]):
    name = "other grid"

    @property
    def _own(self) -> Grid:
        return self.user_data.board(self.open_game.game.id).grid

    @action
    def use_the_files(self) -> None:
        self.seat.check_is_host()
        file = self.page.part(RulesFile)
        correction = GridCorrection.between(self._own, board_of(file.rules).grid)
        self.user_data.correct(game_from(file.text), file.rules.id, [correction])
        self.open_game.refresh()
        self.notices.say("Your map now has the grid of the rules file. Check that its picture still fits")

    def render(self) -> Node:
        file = self.page.part(RulesFile)
        if not (said := other_grid(file.rules, self._own)):
            return None
        offer = button("Use the grid of the rules file", do(self.use_the_files)) if file.may_change else None
        return card("The two grids differ", p[said], offer, style="warning")
