"""A strike or an interdiction: the units over one space, their loss rolls, and their attack."""

from typing import Any, Self

from htpy import Node, b, h3, p

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.core.words import counted, percent, signed
from assistant.games.red_storm import from_state
from assistant.games.red_storm.air.events import Interdicted, Struck
from assistant.games.red_storm.air.strikes import Interdiction, Strike, loss_roll
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.movement.terrain import AGAINST_AIR
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, chance_rows, cited, columns, fold, group, verdict
from assistant.ui.games.red_storm.air.flight_form import FlightForm, loss_card
from assistant.ui.games.red_storm.air.rolls import DiceRunForm, split_rolls
from assistant.ui.games.red_storm.air.wings import AirTray, air_unit, flight
from assistant.ui.games.red_storm.inputs import HITS
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import refusal, working
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES


class SortiePage(FlightForm, DiceRunForm):
    """A strike or an interdiction. Its loss rolls settle which units attack, and are not logged."""

    noun = "mission"

    def __init__(self, page: Page[State], mission: type[Strike] | type[Interdiction], title: str) -> None:
        self.name, self.title, self.asked = f"{mission.name} form", title, mission
        super().__init__(page)
        self._most, self._is_strike = mission.most, mission is Strike
        self.meanings = ("hit", "hit" if self._is_strike else "stop")
        self._tray = AirTray(self, "units", "Unit", mission.most + 1)  # the rule itself refuses one too many

    def start(self) -> Inputs:
        """Returns an empty draft. A side strikes in its own step, and interdicts in the enemy's."""
        phasing = self.state.phasing
        return {
            **super().start(),
            **({"side": SIDES.enemy[phasing]} if phasing and not self._is_strike else {}),
        }

    def facts(self) -> Inputs:
        return {**super().facts(), "units": [*map(air_unit, self.items("units"))]}

    def event(self) -> Event:
        mission, who = self.resolved()[0], {"side": self["side"], "sector": self["sector"]}
        return Struck(strike=mission, **who) if self._is_strike else Interdicted(interdiction=mission, **who)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not (isinstance(event, Struck | Interdicted) and isinstance(event.mission, self.asked)):
            return None
        who = {name: each for name, each in (("side", event.side), ("sector", event.sector)) if each}
        return split_rolls(event.mission.as_json() | who)

    @action
    def roll_loss(self, id: int, face: int | None) -> None:
        self._tray.change(id, "loss_roll", D10.or_rolled(face))

    @action
    def same_again(self) -> None:
        """Begins a mission with the same inputs, whose units have yet to make their loss rolls."""
        if self.is_rolled:
            super().same_again()
            self.update(units=[air_unit(unit).as_json() for unit in self.items("units")])

    def draw(self, shown: Self) -> Node:
        inputs = [self.who_and_where(), self._space()]
        if not shown["units"]:
            hint = f"Up to {self._most} in a space."
            return [verdict("?", b["Tap each air unit"], hint, style="waiting"), columns(inputs)]
        try:
            mission, ruling = shown.resolved()
        except BadInput as error:
            return [refusal(error, self.clear_button()), columns(inputs, card("Not allowed", working(error)))]
        if self.is_rolled:
            approach, above = None, flight(mission.units, shown["side"])
        else:
            approach, above = self._approach(), p(".hint")["First remove any unit that did not get through."]
        dice = self.dice_run("The attack", ruling.answer.ratings, mission.rolls, above)
        return [
            self._verdict(ruling, shown["side"]),
            columns(inputs, [approach, dice], self._chances(ruling, bool(mission.rolls))),
        ]

    def _adder(self) -> Node:
        """Draws the pad, under the side's tactical units in the sector if the deployment is revealed."""
        side, sector, tray = self["side"], self["sector"], self._tray
        plan = self.state.now.plans.get(side)
        if not (plan and (deployed := plan.boxes(sector).tactical)):
            return tray.adding_pad()
        free = from_state.without(deployed, map(air_unit, tray.units))
        return [
            tray.offer(side, free, "No other unit is in this sector"),
            fold("Another unit", tray.adding_pad()),
        ]

    def _space(self) -> Node:
        cover = (self.member("terrain", ground, signed(value)) for ground, value in AGAINST_AIR.items())
        more = (
            [self.flag("at_asset", "At an asset")]
            if self._is_strike
            else [self.flag("has_enemy", "Enemy there"), self.flag("friendly_unit", "Friend there")]
        )
        return card(
            "Over the space",
            self._adder(),
            self._tray.draw(self["side"], tactical=True),
            group("The space", cover, more),
            fold(
                "The target's rating",
                self.numbers("target_rating", "Target", ENDURANCE),
                self.count("target_hits", "Its hits", HITS),
            ),
        )

    def _approach(self) -> Node:
        """Draws the loss roll of the picked unit, or else of the first."""
        tray, ids = self._tray, [unit.id for unit in self._tray.units]
        unit = tray.picked or tray.units[0]
        at = ids.index(unit.id)
        space = {
            "no_enemy": not (self._is_strike or self["has_enemy"]),
            "friendly_unit": bool(self["friendly_unit"]),
        }
        return loss_card(
            f"Loss roll for unit {at + 1}",
            lambda roll: loss_roll(air_unit(unit), self.sky, roll=roll, **space).ask(self.context),
            unit.get("loss_roll"),
            lambda face: do(self.roll_loss, unit.id, face),
            group(
                "After the loss roll",
                button("Turned back: remove it", do(tray.remove, unit.id)),
                button("Next unit", do(tray.pick, ids[(at + 1) % len(ids)])) if ids[1:] else None,
            ),
        )

    def _verdict(self, ruling: Ruling[Any], side: str) -> Node:
        answer, clear = ruling.answer, self.clear_button()
        kills = f"It is eliminated: {percent(answer.eliminates)}" if answer.eliminates else None
        if answer.hits is not None:
            return verdict(
                answer.hits, b[ruling.headline], kills and "It is eliminated", style=side, aside=clear
            )
        chance = 1 - answer.chances.get(0, 0) if self._is_strike else answer.stops
        aim = b["to hit" if self._is_strike else "to stop a unit"]
        return verdict(percent(chance), aim, kills or "once all are through", style=side, aside=clear)

    def _chances(self, ruling: Ruling[Any], has_rolls: bool) -> Node:
        def rows(chances: dict[int, Any]) -> Node:
            return chance_rows({counted(hits, "hit"): chance for hits, chance in chances.items()})

        overall = None if has_rolls else getattr(ruling.answer, "with_losses", None)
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
