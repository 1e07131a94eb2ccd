"""A strike or an interdiction: the units over one space, their loss rolls, and their attack."""

from typing import Any

from htpy import Node, b, h3, p

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.core.words import counted, percent, signed
from assistant.games.red_storm.air.events import Interdicted, Struck
from assistant.games.red_storm.air.strikes import Interdiction, Strike, loss_roll
from assistant.games.red_storm.air.units import AirUnit, check_stealth
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.movement.terrain import AGAINST_AIR
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, chance_rows, cited, columns, fold, group, verdict
from assistant.ui.games.red_storm.air.flight_form import FlightForm, loss_card
from assistant.ui.games.red_storm.air.rolls import dice_run
from assistant.ui.games.red_storm.air.wings import adding_pad, tray
from assistant.ui.games.red_storm.combat.attack_form import HITS
from assistant.ui.games.red_storm.form import refusal, working
from assistant.ui.play.form import Answered
from assistant.ui.play.part import Page


class SortiePage(FlightForm):
    def __init__(self, page: Page[State], mission: type[Strike] | type[Interdiction]) -> None:
        super().__init__(page, f"{mission.name} form", in_enemy_step=mission is Interdiction)
        self._mission, self._is_strike = mission, mission is Strike
        self._loss_roll: int | None = None

    @action
    def drop_dice(self) -> None:
        super().drop_dice()
        self._loss_roll = None

    @action
    def select(self, name: str, at: int) -> None:
        super().select(name, at)
        self._loss_roll = None

    @action
    def turn_back(self, at: int) -> None:
        self.select("units", at)
        self.remove()

    @action
    def roll_loss(self, face: int | None) -> None:
        self._loss_roll = D10.or_rolled(face)

    @action
    def roll(self, face: int | None) -> None:
        rolls = self.more_dice(face, len(self.build(self._mission).ask(self.context).answer.ratings))
        sortie = self.build(self._mission, rolls=rolls)
        if sortie.ask(self.context).answer.hits is not None:
            self.keep(
                Struck(strike=sortie) if isinstance(sortie, Strike) else Interdicted(interdiction=sortie)
            )
        self.rolls = rolls

    def render(self) -> Node:
        inputs = [self.who_and_where(), self._space()]
        if not self["units"]:
            hint = f"Up to {self._mission.most} in a space."
            return [verdict("?", b["Tap each air unit"], hint, style="waiting"), columns(inputs)]
        ruling = self._ruling()
        if isinstance(ruling, BadInput):
            return [refusal(ruling), columns(inputs, card("Not allowed", working(ruling)))]
        meanings = ("hit", "hit" if self._is_strike else "stop")
        aborted = p(".hint")["First remove any unit that did not get through."]
        dice = dice_run(
            "The attack",
            ruling.answer.ratings,
            self.rolls,
            lambda face: do(self.roll, face),
            meanings,
            aborted,
        )
        return [self._verdict(ruling), columns(inputs, [self._approach(), dice], self._chances(ruling))]

    def _ruling(self) -> Answered:
        try:
            sortie = self.build(self._mission)
            check_stealth(self["side"], sortie.units)
            return sortie.ask(self.context)
        except BadInput as error:
            return error

    def _space(self) -> Node:
        cover = (self.member("terrain", ground, signed(value)) for ground, value in AGAINST_AIR.items())
        more = (
            [self.flag("at_asset", "At an asset")]
            if self._is_strike
            else [self.flag("has_enemy", "Enemy there"), self.flag("friendly_unit", "Friend there")]
        )
        return card(
            "Over the space",
            adding_pad(self, "units", self._mission.most + 1),  # so that the rule itself refuses the next
            tray(self, "units", self["side"], "Unit", tactical=True),
            group("The space", cover, more),
            fold(
                "The target's rating",
                self.numbers("target_rating", "Target", ENDURANCE),
                self.count("target_hits", "Its hits", HITS),
            ),
        )

    def _approach(self) -> Node:
        at, count = self.selected[1] if self.selected else 0, len(self.items("units"))
        unit = AirUnit.parse(self.items("units")[at])
        space = {
            "no_enemy": not (self._is_strike or self["has_enemy"]),
            "friendly_unit": bool(self["friendly_unit"]),
        }
        return loss_card(
            f"Loss roll for unit {at + 1}",
            lambda roll: loss_roll(unit, self["superiority"], roll=roll, **space).ask(self.context),
            self._loss_roll,
            lambda face: do(self.roll_loss, face),
            group(
                "After the loss roll",
                button("Turned back: remove it", do(self.turn_back, at)),
                button("Next unit", do(self.select, "units", (at + 1) % count)) if count > 1 else None,
            ),
        )

    def _verdict(self, ruling: Ruling[Any]) -> Node:
        answer, clear = ruling.answer, button("Clear", do(self.clear, "side", "sector", "superiority"))
        kills = f"It is eliminated: {percent(answer.eliminates)}" if answer.eliminates else None
        if answer.hits is not None:
            return verdict(
                answer.hits, b[ruling.headline], kills and "It is eliminated", style=self["side"], aside=clear
            )
        chance = 1 - answer.chances.get(0, 0) if self._is_strike else answer.stops
        aim = b["to hit" if self._is_strike else "to stop a unit"]
        return verdict(percent(chance), aim, kills or "once all are through", style=self["side"], aside=clear)

    def _chances(self, ruling: Ruling[Any]) -> Node:
        def rows(chances: dict[int, Any]) -> Node:
            return chance_rows({counted(hits, "hit"): chance for hits, chance in chances.items()})

        overall = None if self.rolls else getattr(ruling.answer, "with_losses", None)
        return [
            card(
                "Chances",
                rows(ruling.answer.chances),
                [h3["Counting the loss rolls"], rows(overall)] if overall else None,
            )
            if ruling.answer.hits is None
            else None,
            card("Why", cited(ruling.steps), cited(ruling.notes, "notes")),
        ]
