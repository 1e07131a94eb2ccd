"""The log: every action of the open game, the newest first."""

from collections.abc import Callable
from itertools import groupby

from htpy import Node, details, div, p, span, summary

from assistant.store.saved_game import Moment
from assistant.ui.parts import card, cited, key
from assistant.ui.sitting import StateT
from assistant.ui.view import Page, View, action, do

AT_A_TIME = 100


class LogView(View[StateT]):
    name = "log"
    title = "Log"
    icon = "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3"
    is_secondary = True

    def __init__(self, page: Page[StateT], period: Callable[[StateT], str]) -> None:
        super().__init__(page)
        self._period = period
        self._shown = AT_A_TIME

    @action
    def show_older(self) -> None:
        self._shown += AT_A_TIME

    def render(self) -> Node:
        line = self.sitting.line
        if not line:
            empty = p(".hint")[
                "The log belongs to a saved game. Start one, and every roll and point is kept here."
            ]
            return div(".narrow")[
                card("Log", empty, key("Start a game", do(self.show, "games"), style="primary"))
            ]
        periods = groupby(reversed(line[-self._shown :]), lambda moment: self._period(moment.state))
        return div(".narrow")[
            (card(period, map(_moment, moments), style="log") for period, moments in periods),
            key("Show older", do(self.show_older)) if len(line) > self._shown else None,
        ]


def _moment(moment: Moment) -> Node:
    outcome = moment.outcome
    lines = [line for line in outcome.lines if line.text != outcome.headline]
    if not lines:
        return div(".moment", data_key=moment.number)[outcome.headline]
    return details(".moment", data_key=moment.number)[summary[span[outcome.headline]], cited(lines)]
