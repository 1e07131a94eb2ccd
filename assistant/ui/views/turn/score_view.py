"""The Score view of a game that keeps a single tally."""

from htpy import Node, b

from assistant.core.words import number
from assistant.ui.framework.parts import card, columns, reasons, verdict
from assistant.ui.framework.tabs import SCORE
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, View
from assistant.ui.views.turn.ledger_card import LedgerCard, PointsForm
from assistant.wargame.ledger import PointsAdded


class ScoreView(View[StateT]):
    """Shows the tally and its ledger, and takes points by hand. The game's events include `PointsAdded`."""

    tab = SCORE

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._ledger = LedgerCard(page)
        self._by_hand = PointsForm(
            page, lambda points, why: PointsAdded.parse({"points": points, "reason": why})
        )

    @property
    def points(self) -> int:
        """The score, which is the tally unless a game counts more."""
        return self.state.points

    def cards(self) -> Node:
        """Any cards that a game shows above the others."""
        return None

    def render(self) -> Node:
        state = self.state
        ruling = state.standing(self.context)
        when = "The game is over" if state.over else "If the game ended now"
        why = card("How it stands", reasons(ruling)) if ruling.steps else None
        return [
            verdict(number(self.points), b[ruling.headline], when),
            columns(
                [self.cards(), why, card("Adjust the tally", self._by_hand.render())], self._ledger.render()
            ),
        ]
