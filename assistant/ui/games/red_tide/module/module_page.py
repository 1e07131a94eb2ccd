"""The VASSAL page of a game that keeps counters."""

from htpy import Node, div, li, ul

from assistant.games.red_tide.state import State
from assistant.ui.framework.parts import card, columns
from assistant.ui.games.red_tide.module.set_ups_card import SetUpsCard
from assistant.ui.games.red_tide.module.tray_cards import TrayCards
from assistant.ui.play.part import Page
from assistant.ui.views.my_copy.module_page import ModulePage
from assistant.ui.views.my_copy.my_copy_view import MyCopyView


class RedTideModulePage(ModulePage[State]):
    keeps_counters = True

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._set_ups = SetUpsCard(page, self.trays)
        self._counters = TrayCards(page, self.trays, self._set_ups.hexes)

    def render(self) -> Node:
        tray = self.trays.tray(self.context.board.id)
        if not tray or all(each.is_photographed for each in tray.counters):
            return super().render()
        entry, counters = self._counters.cards(tray)
        notes = (
            card("Left out of the import", ul(".hint")[(li[note] for note in tray.notes)])
            if tray.notes
            else None
        )
        board = div(data_key="module", data_reveal=self.is_open)[self.board_card()]
        return columns(
            [board if self.is_open else None, entry],
            counters,
            [self._set_ups.card(tray), notes, None if self.is_open else board],
        )


def my_copy_view(page: Page[State]) -> MyCopyView[State]:
    return MyCopyView(page, RedTideModulePage(page))
