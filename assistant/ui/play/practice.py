"""A game's practice game: the buttons that offer it, and whether its coach is on."""

from typing import Any

from htpy import Node, b, small

from assistant.core.errors import BadInput
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button
from assistant.ui.play.part import Part

_COACHED = "coached game"


class PracticeOffer(Part[Any]):
    """A page has one. It draws nothing in a game that declares no `Practice`."""

    name = "practice"

    @property
    def _is_under_way(self) -> bool:
        return bool(self.state.practice and not self.state.over)

    @property
    def is_coached(self) -> bool:
        saved = self.open_game.saved
        return bool(
            saved and self.state.practice and self.user_data.recall(saved.game.id, _COACHED) == saved.id
        )

    @action
    def switch_coach(self, on: bool) -> None:
        saved = self.open_game.saved
        self.user_data.remember(self.open_game.game.id, _COACHED, saved.id if saved and on else None)

    @action
    def begin(self, is_guided: bool) -> None:
        """Starts the practice game. The guided one takes up any that is under way."""
        if not (practice := self.page.practice):
            raise BadInput("", "this game has no practice game")
        if not (is_guided and self._is_under_way):
            self.open_game.start(practice.name, practice.opening())
        self.show(practice.tab)
        if is_guided:
            self.switch_coach(True)

    def guided_button(self) -> Node:
        if not (practice := self.page.practice):
            return None
        if self._is_under_way:
            return button("Continue the guided game", do(self.begin, True), style="primary")
        face = [b["New to the game? Start the guided game"], small[practice.guided]]
        return button(face, do(self.begin, True), style="toggle primary", name="Start the guided game")

    def buttons(self) -> Node:
        """Draws the offers of the practice game, with the coach and without."""
        if not (practice := self.page.practice):
            return None
        name = "Try the practice game"
        alone = button([b[name], small[practice.alone]], do(self.begin, False), style="toggle", name=name)
        return [self.guided_button(), alone if practice.alone else None]

    def coach_button(self) -> Node:
        """Draws the button that sends the coach away or calls it, in a practice game."""
        words = "Play on without the coach" if self.is_coached else "Call the coach"
        tap = do(self.switch_coach, not self.is_coached)
        return button(words, tap, style="quiet link") if self.state.practice else None
