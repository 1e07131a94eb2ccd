"""The points that do not come from cities: civilians, rebuilds, factories and adjustments."""

from htpy import Node

from assistant.boards.board import Factory
from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.games.red_tide.events.score import Adjusted, FactoryTaken, Rebuilt
from assistant.games.red_tide.nuclear_effects import detonation
from assistant.games.red_tide.sides import SIDE_NAMES, Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.victory import Adjustment
from assistant.ui.parts import card, fold, key, submit
from assistant.ui.red_tide.civilians_roll import CiviliansRoll
from assistant.ui.view import Page, Part, action, do


class OtherPoints(Part[State]):
    name = "points"

    def __init__(self, page: Page[State], rolls: CiviliansRoll) -> None:
        super().__init__(page)
        self._rolls = rolls

    @action
    def detonate(self) -> None:
        self.sitting.record(detonation(self.state, self.sitting.table, self.typed_hex("hex")))
        self.fill("hex")

    @action
    def eliminate(self, face: int | None) -> None:
        self.sitting.record(self._rolls.event(face))

    @action
    def rebuild(self, side: Side) -> None:
        movement = 0 if self.state.options.simplified_victory else self.typed_number("movement")
        self.sitting.record(Rebuilt.parse({"side": side, "movement": movement}))

    @action
    def take_factory(self) -> None:
        owner, game, letter = self.sitting.owner, self.sitting.game, self.typed_letter("letter")
        vp = self.typed_number("points") if self.typed("points") else owner.recall(game, f"factory {letter}")
        if vp is None:
            raise BadInput(
                "points", f"read factory {letter}'s points off the munitions chart, or enter 0 for none"
            )
        factory = Factory.parse({"letter": letter, "vp": vp})
        with self.sitting.database.transaction():
            self.sitting.remember(f"factory {letter}", vp)
            self.sitting.record(FactoryTaken(factory=factory))
        self.fill("letter")
        self.fill("points")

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
        free = self.state.options.simplified_victory
        return card(
            "Other points",
            fold(
                "Civilians eliminated",
                self._rolls.keys(lambda face: do(self.eliminate, face)),
                aside="18.3",
            ),
            fold(
                "Rebuild a unit",
                self.form(
                    "rebuild",
                    None,
                    None if free else self.field("movement", "Its printed movement", digits=True),
                    (
                        key(f"{capital(name)} rebuilds", do(self.rebuild, side))
                        for side, name in SIDE_NAMES.items()
                    ),
                ),
                aside="20.0",
            ),
            fold(
                "Munitions factory",
                self.form(
                    "factory",
                    do(self.take_factory),
                    self.field("letter", "Factory letter"),
                    self.field("points", "Chart points", digits=True, hint="asked once"),
                    submit("It falls"),
                ),
                aside="17.0",
            ),
            fold(
                "Nuclear detonation",
                self.form(
                    "detonation",
                    do(self.detonate),
                    self.field("hex", "Hex of the detonation", digits=True),
                    submit("It detonates"),
                ),
                aside="15.3",
            ),
            fold(
                "Adjust the tally",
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
