"""The points that do not come from cities: civilians, rebuilds, factories and adjustments."""

from htpy import Node

from assistant.core.errors import BadInput
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, is_south_alone
from assistant.games.red_tide.victory.events import Adjusted
from assistant.games.red_tide.victory.factories import SOUTH_PENALTIES
from assistant.games.red_tide.victory.points import Adjustment
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, fold, group, submit
from assistant.ui.games.red_tide.civilians.civilians_roll import CiviliansRoll
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.victory.rebuild_card import RebuildCard
from assistant.ui.play.part import Page


class OtherPoints(RedTidePart):
    name = "points"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._rolls, self._rebuilds = page.part(CiviliansRoll), page.part(RebuildCard)

    @action
    def eliminate(self, face: int | None) -> None:
        self.open_game.record(self._rolls.event(face))

    @action
    def take_factory(self, letter: str | None = None) -> None:
        effects, letter = Effects(self.state, self.context), letter or self.typed_letter("letter")
        if letter in self.state.factories:
            raise BadInput("letter", f"factory {letter} has fallen already, and counts once (17.0)")
        effects.lose_factory(letter)
        self.open_game.record(effects.events[0])
        self.fill("letter")

    @action
    def adjust(self, sign: int) -> None:
        typed = self.typed_number("adjustment")
        if typed < 0 < sign:
            raise BadInput("adjustment", "that number is negative, so tap Deduct")
        adjustment = Adjustment.parse({"points": sign * abs(typed), "reason": self.typed("reason")})
        self.open_game.record(Adjusted(adjustment=adjustment))
        self.fill("adjustment")
        self.fill("reason")

    def render(self) -> Node:
        return card(
            "Other points",
            fold(
                "Civilians eliminated",
                self._rolls.buttons(lambda face: do(self.eliminate, face)),
                aside=self.variant.cite("18.3"),
            ),
            self._rebuilds.folded(),
            fold("Munitions factory", self._factories(), aside="17.0"),
            fold(
                "Adjust the roll" if is_south_alone(self.context) else "Adjust the tally",
                self.form(
                    "adjust",
                    None,
                    self.field("adjustment", "Points", digits=True),
                    self.field("reason", "Reason"),
                    button("Add", do(self.adjust, 1), name="Add the points"),
                    button("Deduct", do(self.adjust, -1), name="Deduct the points"),
                ),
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
        return self.form(
            "factory", do(self.take_factory), self.field("letter", "Factory letter"), submit("It falls")
        )
