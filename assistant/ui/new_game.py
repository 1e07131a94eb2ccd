"""The card that starts a saved game."""

from htpy import Node

from assistant.games.game import Event
from assistant.ui.parts import card, submit
from assistant.ui.sitting import StateT
from assistant.ui.view import Part, action, do


class NewGame(Part[StateT]):
    """A game's subclass gives the first event, and any fields that it is made from."""

    name = "new"

    def opening(self) -> Event:
        raise NotImplementedError

    def fields(self) -> Node:
        return None

    @action
    def start(self) -> None:
        self.sitting.start(self.typed("name"), self.opening())
        self.fill("name")
        self.show("")
        self.sitting.say("A saved game has begun")

    def render(self) -> Node:
        name = self.field("name", "Name of the new game", hint="optional")
        return card(
            "New game",
            self.form("start", do(self.start), name, self.fields(), submit("Start", "primary")),
        )
