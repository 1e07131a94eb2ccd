"""A board and counters from a VASSAL module."""

from htpy import Node

from assistant.ui.sitting import StateT
from assistant.ui.view import Part


class ModulePage(Part[StateT]):
    name = "module"

    def render(self) -> Node:
        return None
