"""An airborne drop: its chances, and its roll."""

from htpy import Node, b, p, section, small

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import capital, percent
from assistant.games.red_tide.air import airborne
from assistant.games.red_tide.air.airborne import Drop
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.sides import TEN_HIGH_DICE, Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import phase
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    cited,
    dice_buttons,
    menu,
    reasons,
    submit,
    switch,
    verdict,
)
from assistant.ui.games.red_tide.counters import side_choices
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page


class DropPage(RedTidePart):
    name = "drop"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._between, self._long_pad = 0, False
        self._roll: int | None = None
        self._logged: int | None = None
        self.leave_game()

    def leave_game(self) -> None:
        self.begin(phase(self.state.step), None)

    def catch_up(self) -> None:
        if self._logged and not self.open_game.stands(self._logged):
            self._roll = self._logged = None

    @action
    def begin(self, side: Side, hex: Hex | None) -> None:
        self._side, self._hex = side, hex
        self._id: int | None = None
        self._roll = self._logged = None
        self.fill("hex", hex)
        if hex and (between := airborne.hexes_between(self.state, self.context, side, hex)) is not None:
            self._between = between

    def follow(self, side: Side) -> None:
        """Turns to the side whose phase it is, unless a drop is half entered."""
        if side != self._side and (self._roll is not None or not self.searched("hex")):
            self.begin(side, None)

    @action
    def set_hex(self) -> None:
        id = self._id
        self.begin(self._side, self.typed_hex("hex") if self.typed("hex") else None)
        self._id = id

    @action
    def set_unit(self, id: int | None) -> None:
        self._id = id

    @action
    def set_between(self, hexes: int) -> None:
        self._between = hexes

    @action
    def extend_pad(self) -> None:
        self._long_pad = not self._long_pad

    @action
    def roll(self, face: int | None) -> None:
        if self._roll is not None:
            return
        if not self.is_typed("hex", self._hex):
            self.set_hex()
            self.notices.say("The hex is set. Check the chances, and tap the roll.")
            return
        roll = TEN_HIGH_DICE[self._side].or_rolled(face)
        event = airborne.dropped(self.state, self.context, self._drop.but(roll=roll), self._unit)
        self._logged = self.open_game.record(event).number if self.open_game.is_logging else None
        self._roll = roll

    @property
    def _drop(self) -> Drop:
        return Drop(side=self._side, hexes_between=self._between, hex=self._hex, roll=self._roll)

    @property
    def _able(self) -> dict[int, Unit]:
        units = self.state.position.units.values()
        return {
            each.id: each
            for each in units
            if each.side == self._side and each.counter.kind == "airborne" and each.hex
        }

    @property
    def _unit(self) -> Unit | None:
        return self._able.get(self._id or 0)

    def draw(self) -> tuple[Node, list[Node]]:
        drop = self._drop
        try:
            if self._hex and self._roll is None:
                airborne.check_drop_zone(self.state, self.context, self._side, self._hex)
            ruling = drop.but(hex=None).ask(self.context)
        except BadInput as error:
            return verdict("✕", b["No drop there"], style="bad"), [
                [p(".problem")[sentence(error)], self._form()]
            ]
        if result := ruling.answer.result:
            onward = button("Next drop", do(self.begin, self._side, None), style="primary")
            return verdict(self._roll, b[capital(result)], ruling.headline), [
                section(".card.result.neither", data_reveal=True)[cited(ruling.steps, "orders"), onward]
            ]
        dice, chances = TEN_HIGH_DICE[self._side], ruling.answer.chances
        buttons = dice_buttons(
            "Drop roll",
            dice,
            lambda face: do(self.roll, face),
            under=lambda face: small[_BRIEF[drop.landing(face)]],
        )
        warnings = (
            cited(airborne.drop_warnings(self.state, self.context, self._unit), "warnings")
            if self._unit
            else None
        )
        return verdict(
            percent(chances.get("landed", 0)),
            b["To land unharmed"],
            f"Eliminated: {percent(chances.get('eliminated', 0))}",
        ), [
            self._form(),
            card("Tap the roll", warnings, self.form("roll", None, buttons), aside=small[dice.name]),
            card(
                "Chances",
                chance_rows({capital(name): chance for name, chance in chances.items()}),
                reasons(ruling),
            ),
        ]

    def _form(self) -> Node:
        units: dict[int | None, str] = {
            None: "One that is not tracked",
            **{id: f"{unit}, in {unit.hex}" for id, unit in self._able.items()},
        }
        return [
            switch(
                "Dropping",
                side_choices("drops"),
                self._side,
                lambda side: do(self.begin, side, self._hex),
                sides=True,
            ),
            card(
                "The drop",
                self.form(
                    "hex",
                    do(self.set_hex),
                    self.field("hex", "Hex", digits=True, hint="optional"),
                    submit("Set the hex"),
                ),
                menu("Airborne unit", units, self._id, choose(self.set_unit)) if self._able else None,
                p(".hint")["Hexes between it and the nearest enemy air unit's base, counting neither end:"],
                number_pad(
                    "Hexes between",
                    lambda hexes: do(self.set_between, hexes),
                    do(self.extend_pad),
                    self._long_pad,
                    self._between,
                ),
            ),
        ]


_BRIEF = {"eliminated": "lost", "degraded": "flips", "landed": "lands"}
