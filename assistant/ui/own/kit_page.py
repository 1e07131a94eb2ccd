"""The game kit."""

from htpy import Node

from assistant.ui.sitting import StateT
from assistant.ui.view import Part


class KitPage(Part[StateT]):
    name = "kit"

    def render(self) -> Node:
        return None
