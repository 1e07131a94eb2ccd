"""The card that starts a saved game."""

from htpy import Node

from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, submit
from assistant.ui.framework.tabs import Tab
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part
from assistant.ui.play.practice import PracticeOffer
from assistant.wargame.game import Event


class NewGame(Part[StateT]):
    """Starts a game with the spec's opening event. A subclass may make the event from its own fields."""

    name = "new"
    first_view: Tab | None = None  # shown once the game has begun; by default, the first tab

    def opening(self) -> Event:
        return self.open_game.opening(self.open_game)

    def fields(self) -> Node:
        return None

    def other_ways(self) -> Node:
        """Draws any other ways to begin a game, which show below the Start button."""
        return None

    @action
    def start(self) -> None:
        self.begin(self.opening())

    def begin(self, opening: Event) -> None:
        self.open_game.start(self.typed("name"), opening)
        self.fill("name")
        self.show(self.first_view or next(iter(self.page.builders)))
        self.notices.say("A saved game has begun")

    def render(self) -> Node:
        name = self.field("name", "Name of the new game", hint="optional")
        return card(
            "New game",
            self.form("start", do(self.start), name, self.fields(), submit("Start", "primary")),
            self.page.part(PracticeOffer).buttons(),
            self.other_ways(),
        )
