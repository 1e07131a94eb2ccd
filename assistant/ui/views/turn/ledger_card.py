"""The ledger as a card, and the form that adds a line to it by hand."""

from collections.abc import Callable

from htpy import Node, b, span, table, tbody, td, th, tr

from assistant.core.errors import BadInput
from assistant.core.words import number
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import button, card, group, submit
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.wargame.game import Event
from assistant.wargame.ledger import Ledger

LEDGER_ROWS = 40


class LedgerCard(Part[StateT]):
    """Every line that has moved the tally, the newest first."""

    name = "ledger"

    _shown = per_game[int](LEDGER_ROWS)

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._ledger = Ledger()

    @property
    def ledger(self) -> Ledger:
        """The ledger of the game as it is shown."""
        return self._ledger.follow(self.open_game.history)

    @action
    def show_older(self) -> None:
        self._shown += LEDGER_ROWS

    def render(self) -> Node:
        rows = self.ledger.rows
        body = (
            tr[td[turn], td[span(".rule")[line.rule]], td[line.text], td(".number")[b[number(tally)]]]
            for turn, line, tally in reversed(rows[-self._shown :])
        )
        headings = tr[th["Turn"], th["Rule"], th["Reason"], th(".number")["Tally"]]
        return card(
            "Ledger (practice values)" if self.state.practice else "Ledger",
            table(".plain.ledger")[tbody[headings, body]],
            button("Show older", do(self.show_older)) if len(rows) > self._shown else None,
        )


class PointsForm(Part[StateT]):
    """Adds points to the tally, or deducts them, with a reason. Enter adds them."""

    name = "points"

    def __init__(self, page: Page[StateT], event: Callable[[int, str], Event]) -> None:
        """`event` makes the game's event from the points and the reason."""
        super().__init__(page)
        self._event = event

    @action
    def adjust(self, sign: int) -> None:
        """Adds the typed points for a `sign` of 1, and deducts them for -1."""
        typed = self.typed_number("adjustment")
        if typed < 0 < sign:
            raise BadInput("adjustment", "that number is negative, so tap Deduct")
        self.open_game.record(self._event(sign * abs(typed), self.typed("reason")))
        self.fill("adjustment")
        self.fill("reason")

    def render(self) -> Node:
        return self.form(
            "adjust",
            do(self.adjust, 1),
            self.field("adjustment", "Points", digits=True),
            self.field("reason", "Reason"),
            group(
                "Add or deduct", submit("Add the points"), button("Deduct the points", do(self.adjust, -1))
            ),
        )
