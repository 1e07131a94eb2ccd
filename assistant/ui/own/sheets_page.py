"""Spreadsheets."""

from htpy import Node

from assistant.ui.sitting import StateT
from assistant.ui.view import Part


class SheetsPage(Part[StateT]):
    name = "sheets"

    def render(self) -> Node:
        return None
