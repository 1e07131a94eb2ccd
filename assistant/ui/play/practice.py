"""A game's practice game: the buttons that offer it, and whether its coach is on."""

from typing import Any

from htpy import Node, b, small

from assistant.core.errors import BadInput
from assistant.store.journal.opponents import Opponent
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button
from assistant.ui.play.part import Part, Practice

_COACHED = "coached game"


class PracticeOffer(Part[Any]):
    """A page has one. It draws nothing in a game that declares no `Practice`."""

    name = "practice"

    @property
    def _is_under_way(self) -> bool:
        """Whether the open game is a guided one that has not ended."""
        return self.is_coached and not self.state.over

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
        """Starts the practice game. A guided one that is under way is taken up."""
        practice = self._practice(is_larger=False)
        if not (is_guided and self._is_under_way):
            self.open_game.start(practice.name, practice.opening())
        self.show(practice.tab)
        if is_guided:
            self.switch_coach(True)

    @action
    def begin_opposed(self, is_larger: bool) -> None:
        """Starts a practice game in which the computer plays the second side."""
        practice = self._practice(is_larger)
        self.open_game.start(practice.name, practice.opening())
        assert self.open_game.saved
        Opponent(sides=tuple(self.open_game.game.sides)[1:]).keep(self.open_game.saved, self.user_data)
        self.show(practice.tab)

    def _practice(self, is_larger: bool) -> Practice:
        practice = self.page.practice
        if not (practice := practice.larger if practice and is_larger else practice):
            raise BadInput("", "this game has no such practice game")
        return practice

    def opposed_buttons(self) -> Node:
        """Draws the offers of a game against the computer, in a game that it can play."""
        practice, game = self.page.practice, self.open_game.game
        if not (practice and game.situation):
            return None
        offers = {
            "Play against the computer": (
                False,
                f"{practice.alone}; you play {next(iter(game.sides.values()))}",
            )
        }
        if larger := practice.larger:
            offers[larger.caption] = True, larger.alone
        return [
            button([b[caption], small[hint]], do(self.begin_opposed, is_larger), style="toggle", name=caption)
            for caption, (is_larger, hint) in offers.items()
        ]

    def newcomers_buttons(self) -> Node:
        return [self.guided_button(), self.opposed_buttons()]

    def guided_button(self) -> Node:
        """Draws the offer for a newcomer: the guided game, or if there is no coach, the game alone."""
        if not (practice := self.page.practice):
            return None
        if not practice.guided:
            return self._alone_button(practice)
        if self._is_under_way:
            return button("Continue the guided game", do(self.begin, True), style="primary")
        face = [b["New to the game? Start the guided game"], small[practice.guided]]
        return button(face, do(self.begin, True), style="toggle primary", name="Start the guided game")

    def buttons(self) -> Node:
        """Draws the offers of the practice game, with the coach and without."""
        if not (practice := self.page.practice):
            return None
        has_both = practice.guided and practice.alone
        return [
            self.guided_button(),
            self._alone_button(practice) if has_both else None,
            self.opposed_buttons(),
        ]

    def _alone_button(self, practice: Practice) -> Node:
        face = [b[practice.caption], small[practice.alone]]
        return button(face, do(self.begin, False), style="toggle", name=practice.caption)

    def coach_button(self) -> Node:
        """Draws the button that sends the coach away or calls it, in a practice game."""
        words = "Play on without the coach" if self.is_coached else "Call the coach"
        tap = do(self.switch_coach, not self.is_coached)
        has_coach = self.state.practice and self.page.practice and self.page.practice.guided
        return button(words, tap, style="quiet link") if has_coach else None
