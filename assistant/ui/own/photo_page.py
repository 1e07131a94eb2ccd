"""A photo or a scan, fitted under the grid."""

from htpy import Node

from assistant.ui.sitting import StateT
from assistant.ui.view import Part


class PhotoPage(Part[StateT]):
    name = "photo"

    def render(self) -> Node:
        return None
