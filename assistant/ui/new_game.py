"""The card that starts a saved game."""

from htpy import Node

from assistant.games.game import Event
from assistant.ui.parts import card, submit
from assistant.ui.sitting import StateT
from assistant.ui.view import Part, action, do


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
        self.sitting.start(self.typed("name"), opening)
        self.fill("name")
        self.show(self.first_view)
        self.sitting.say("A saved game has begun")

    def render(self) -> Node:
        name = self.field("name", "Name of the new game", hint="optional")
        return card(
            "New game",
            self.form("start", do(self.start), name, self.fields(), submit("Start", "primary")),
            self.other_ways(),
        )
