"""The points that do not come from cities: civilians, rebuilds, factories and adjustments."""

from htpy import Node

from assistant.core.errors import BadInput
from assistant.games.red_tide.capturing import Effects
from assistant.games.red_tide.events.score import Adjusted
from assistant.games.red_tide.factories import SOUTH_PENALTIES
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, is_south_alone
from assistant.games.red_tide.victory import Adjustment
from assistant.ui.parts import card, fold, group, key, submit
from assistant.ui.red_tide.civilians_roll import CiviliansRoll
from assistant.ui.red_tide.part import RedTidePart
from assistant.ui.red_tide.rebuild_card import RebuildCard
from assistant.ui.view import Page, action, do


class OtherPoints(RedTidePart):
    name = "points"

    def __init__(self, page: Page[State], rolls: CiviliansRoll, rebuilds: RebuildCard) -> None:
        super().__init__(page)
        self._rolls, self._rebuilds = rolls, rebuilds

    @action
    def eliminate(self, face: int | None) -> None:
        self.sitting.record(self._rolls.event(face))

    @action
    def take_factory(self, letter: str | None = None) -> None:
        effects, letter = Effects(self.state, self.table), letter or self.typed_letter("letter")
        if letter in self.state.factories:
            raise BadInput("letter", f"factory {letter} has fallen already, and counts once (17.0)")
        effects.lose_factory(letter)
        self.sitting.record(effects.events[0])
        self.fill("letter")

    @action
    def adjust(self, sign: int) -> None:
        typed = self.typed_number("adjustment")
        if typed < 0 < sign:
            raise BadInput("adjustment", "that number is negative, so tap Deduct")
        adjustment = Adjustment.parse({"points": sign * abs(typed), "reason": self.typed("reason")})
        self.sitting.record(Adjusted(adjustment=adjustment))
        self.fill("adjustment")
        self.fill("reason")

    def render(self) -> Node:
        return card(
            "Other points",
            fold(
                "Civilians eliminated",
                self._rolls.keys(lambda face: do(self.eliminate, face)),
                aside=self.variant.cite("18.3"),
            ),
            self._rebuilds.folded(),
            fold("Munitions factory", self._factories(), aside="17.0"),
            fold(
                "Adjust the roll" if is_south_alone(self.table) else "Adjust the tally",
                self.form(
                    "adjust",
                    None,
                    self.field("adjustment", "Points", digits=True),
                    self.field("reason", "Reason"),
                    key("Add", do(self.adjust, 1), name="Add the points"),
                    key("Deduct", do(self.adjust, -1), name="Deduct the points"),
                ),
            ),
        )

    def _factories(self) -> Node:
        lost = self.state.factories
        if self.variant is SOUTH:
            keys = (
                key(
                    letter,
                    do(self.take_factory, letter),
                    name=f"Factory {letter} falls",
                    on=letter in lost,
                    disabled=letter in lost,
                )
                for letter in SOUTH_PENALTIES
            )
            return group("Factories", keys, style="chips")
        return self.form(
            "factory", do(self.take_factory), self.field("letter", "Factory letter"), submit("It falls")
        )
