"""The points that do not come from cities: civilians, rebuilds, factories and adjustments."""

from htpy import Node

from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, is_south_alone
from assistant.games.red_tide.victory.events import Adjusted, FactoryLost
from assistant.games.red_tide.victory.factories import SOUTH_PENALTIES
from assistant.games.red_tide.victory.points import Adjustment
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, fold, group, submit
from assistant.ui.games.red_tide.civilians.civilians_roll import CiviliansRoll
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.victory.rebuild_card import RebuildCard
from assistant.ui.play.part import Page
from assistant.ui.views.turn.ledger_card import PointsForm


def _adjusted(points: int, reason: str) -> Adjusted:
    return Adjusted(adjustment=Adjustment.parse({"points": points, "reason": reason}))


class OtherPoints(RedTidePart):
    name = "other points"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._rolls, self._rebuilds = page.part(CiviliansRoll), page.part(RebuildCard)
        self._by_hand = PointsForm(page, _adjusted)

    @action
    def take_factory(self, letter: str | None = None, bombed: bool = False) -> None:
        self.open_game.record(FactoryLost.of(letter or self.typed_letter("letter"), self.context, bombed))
        self.fill("letter")

    def render(self) -> Node:
        return card(
            "Other points",
            fold(
                "Civilians eliminated",
                self._rolls.render(),
                aside=self.variant.cite("18.3"),
                open=bool(self._rolls.shown.rolls),
            ),
            self._rebuilds.folded(),
            fold("Munitions factory", self._factories(), aside="17.0"),
            fold(
                "Adjust the roll" if is_south_alone(self.context) else "Adjust the tally",
                self._by_hand.render(),
            ),
        )

    def _factories(self) -> Node:
        lost = self.state.factories
        if self.variant is SOUTH:
            buttons = (
                button(
                    letter,
                    do(self.take_factory, letter),
                    name=f"Factory {letter} falls",
                    on=letter in lost,
                    disabled=letter in lost,
                )
                for letter in SOUTH_PENALTIES
            )
            return group("Factories", buttons, style="chips")
        ways: Node = (
            [submit("The Pact captures it"), button("The Pact bombs it", do(self.take_factory, None, True))]
            if self.state.options.factories_need_capture
            else submit("It falls")
        )
        return self.form("factory", do(self.take_factory), self.field("letter", "Factory letter"), ways)
