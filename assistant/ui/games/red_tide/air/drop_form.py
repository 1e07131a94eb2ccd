"""The form for an airborne drop: its hex, its chances and its roll."""

from typing import Self

from htpy import Node, b, p, section, small

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import capital, percent
from assistant.games.red_tide.air import airborne
from assistant.games.red_tide.air.airborne import Drop
from assistant.games.red_tide.compound import Dropped
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.sides import TEN_HIGH_DICE
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import button, card, chance_rows, cited, columns, reasons, verdict
from assistant.ui.games.red_tide.air.target_form import TargetForm
from assistant.ui.map.attacks.procedure_form import Walked
from assistant.ui.play.question_form import way_to_chart
from assistant.wargame.game import Event

_BRIEF = {"eliminated": "lost", "degraded": "flips", "landed": "lands"}


class DropForm(TargetForm):
    name = noun = "drop"
    title = "Drop"
    _has_long_pad = per_step[bool](False)

    def start(self) -> Inputs:
        return {**super().start(), "hexes_between": 0}

    def aim(self, hex: Hex | None) -> None:
        """Aims at a hex, and measures from it to the nearest enemy air unit's base, if one is tracked."""
        super().aim(hex)
        between = airborne.hexes_between(self.state, self.context, self["side"], hex) if hex else None
        if between is not None:
            self.update(hexes_between=between)

    def walk(self, choices: tuple[str, ...]) -> Walked:
        return airborne.dropped(
            self.state, self.context, self.build(Drop), self._able.get(self["unit"])
        ), None

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, Dropped):
            return None
        inputs = event.model_dump(include={"side", "hex", "hexes_between", "unit"})
        return inputs, {"roll": event.roll, "choices": ()}

    @action
    def lengthen_pad(self, is_long: bool) -> None:
        self._has_long_pad = is_long

    @action
    def roll(self, place: str, face: int | None) -> None:
        """Enters the roll, or with None makes it. After the roll, another face corrects it."""
        if place != self.place or self.takes_typed_hex("Check the chances, and tap the roll."):
            return
        roll = TEN_HIGH_DICE[self.shown["side"]].or_rolled(face)
        if self.shown.rolls:
            self.amend(True, roll=roll)
        else:
            self.set_going(roll=roll)

    @action
    def land(self) -> None:
        """Makes a drop that needs no roll."""
        if not self.takes_typed_hex("Check the chances, and make the drop."):
            self.set_going()

    @property
    def _able(self) -> dict[int, Unit]:
        """The side's airborne counters that are on the map, by id."""
        units = self.state.position.units.values()
        return {
            each.id: each
            for each in units
            if each.side == self["side"] and each.counter.kind == "airborne" and each.hex
        }

    def draw(self, shown: Self) -> Node:
        try:
            if self["hex"] and not self.is_rolled:
                airborne.check_drop_zone(self.state, self.context, self["side"], self["hex"])
            drop = shown.build(Drop, hex=None)
            ruling = drop.ask(shown.context)
        except BadInput as error:
            return [
                verdict("✕", b["This drop is not allowed"], sentence(error), style="bad"),
                columns([way_to_chart(error), self._inputs()]),
            ]
        dice, chances, place = TEN_HIGH_DICE[drop.side], ruling.answer.chances, self.place
        faces = self.dice(
            dice,
            lambda face: do(self.roll, place, face),
            lambda face: small[_BRIEF[drop.landing(shown.context, face)]],
            caption="Drop roll",
        )
        unit = shown._able.get(shown["unit"])
        warnings = cited(airborne.drop_warnings(shown.state, shown.context, unit) if unit else (), "warnings")
        result: Node = None
        certain = ruling.answer.certain if drop.roll is None else None
        if certain:
            make = button("Make the drop", do(self.land), style="primary")
            faces = [p["Every roll gives the same result."], None if shown.rolls else make]
        if landing := ruling.answer.result or (certain if shown.rolls else None):
            headline = verdict(drop.roll or "✓", b[capital(landing)], None if certain else ruling.headline)
            result = section(".card.result.neither", data_key=f"result {drop.roll}", data_reveal=True)[
                cited(ruling.steps, "orders"), self.onward()
            ]
        else:
            lost = f"Chance of being eliminated: {percent(chances.get('eliminated', 0))}"
            headline = verdict(percent(chances.get("landed", 0)), b["chance to land unharmed"], lost)
        rows = chance_rows({capital(name): chance for name, chance in chances.items()})
        return [
            headline,
            columns(
                self._inputs(),
                [
                    card(
                        "No roll is needed" if certain else "Tap the roll",
                        warnings,
                        self.form("roll", None, faces),
                        aside=small[dice.name],
                    ),
                    result,
                ],
                card("Chances", rows, reasons(ruling)),
            ),
        ]

    def _inputs(self) -> Node:
        units = {id: f"{unit}, in {unit.hex}" for id, unit in self._able.items()}
        return [
            self.side_buttons("Dropping", "drops"),
            card(
                "The drop",
                self.hex_field(),
                self.listed("unit", "Airborne unit", {None: "One that is not tracked", **units})
                if units
                else None,
                p(".hint")["Hexes between the drop and the nearest enemy air unit, counting neither end:"],
                number_pad(
                    "Hexes between",
                    lambda hexes: do(self.set, "hexes_between", hexes),
                    do(self.lengthen_pad, not self._has_long_pad),
                    self._has_long_pad,
                    self["hexes_between"],
                ),
            ),
        ]
