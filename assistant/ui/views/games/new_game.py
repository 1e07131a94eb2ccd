"""The card that starts a saved game."""

from htpy import Node

from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, submit
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part
from assistant.wargame.game import Event


class NewGame(Part[StateT]):
    """A game's subclass gives the first event, and any fields that it is made from."""

    name = "new"
    first_view = ""  # unless it is named, the one that the dashboard opens on

    def opening(self) -> Event:
        raise NotImplementedError

    def fields(self) -> Node:
        return None

    def other_ways(self) -> Node:
        """To begin, below the usual one."""
        return None

    @action
    def start(self) -> None:
        self.begin(self.opening())

    def begin(self, opening: Event) -> None:
        self.open_game.start(self.typed("name"), opening)
        self.fill("name")
        self.show(self.first_view)
        self.notices.say("A saved game has begun")

    def render(self) -> Node:
        name = self.field("name", "Name of the new game", hint="optional")
        return card(
            "New game",
            self.form("start", do(self.start), name, self.fields(), submit("Start", "primary")),
            self.other_ways(),
        )
