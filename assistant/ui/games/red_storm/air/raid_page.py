"""A raid on an AWACS."""

from collections.abc import Sequence
from typing import Self

from htpy import Node, b, small

from assistant.core.errors import BadInput
from assistant.core.words import percent
from assistant.games.red_storm import from_state
from assistant.games.red_storm.air.combat import FATES
from assistant.games.red_storm.air.events import RaidFlown
from assistant.games.red_storm.air.raids import SURPRISE_TURN, Raid
from assistant.games.red_storm.roster import effects, stocks
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import card, chance_rows, columns, group, reasons, toggle, verdict
from assistant.ui.games.red_storm.air.rolls import DiceRunForm, split_rolls
from assistant.ui.games.red_storm.air.wings import SECTOR_NAMES, AirTray, air_unit
from assistant.ui.games.red_storm.inputs import side_names
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import refusal, way_to_chart
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES, Side


class RaidPage(DiceRunForm):
    name, title, noun = "raid", "AWACS", "raid"
    kept = ("side", "sector", "turn")

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._raiders = AirTray(self, "raiders", "Raider")
        self._interceptors = AirTray(self, "interceptors", "Interceptor")

    def start(self) -> Inputs:
        is_frail = stocks.is_awacs_frail(self.state, SIDES.enemy[self.draft.get("side", "pact")])
        return {"side": "pact", "sector": "north", "turn": self.state.turn, "target_damaged": is_frail}

    @property
    def _has_awacs(self) -> bool:
        """Whether the raider's side has an AWACS there: as the players say, or else as it deployed."""
        if self["awacs"] is not None:
            return bool(self["awacs"])
        return from_state.has_awacs(self.state, self["side"], self["sector"])

    def question(self, rolls: Sequence[int]) -> Raid:
        """Returns the raid. Raises `BadInput` if the deployment or the turn's other raids rule it out."""
        raider = next(iter(self.items("raiders")), None)
        raid = self.build(Raid, raider=raider, awacs=self._has_awacs, rolls=tuple(rolls))
        from_state.check_raid(self.state, self["sector"], raid)
        return raid

    def event(self) -> Event:
        raid, ruling = self.resolved()
        drove_off = ruling.answer.result not in (None, "unharmed")
        losses = effects.losses_in_raid(self.state, raid, self.context)
        return RaidFlown(sector=self["sector"], raid=raid, drove_off=drove_off, air_losses=losses)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, RaidFlown):
            return None
        raid = event.raid.model_dump()
        return split_rolls(raid | {"sector": event.sector, "raiders": [raid["raider"]]})

    def _adder(self, tray: AirTray, side: Side) -> Node:
        """Draws the sector's free fighters once the deployment is revealed, and until then the pad."""
        if not (fight := from_state.sector_fight(self.state, self["sector"])):
            return tray.adder(self.state, side)
        free = from_state.without(fight.wing(side), map(air_unit, tray.units))
        return tray.offer(side, free, "No fighter is free")

    def draw(self, shown: Self) -> Node:
        side: Side = self["side"]
        has_raider, has_awacs = bool(self["raiders"]), self._has_awacs
        inputs = [
            self.one_of("side", side_names("raids"), "Who raids", sides=True),
            self.one_of("sector", SECTOR_NAMES, "Sector") if self.open_game.saved else None,
            card(
                "Add any interceptors" if has_raider else "Tap the raider",
                self._adder(self._interceptors, SIDES.enemy[side])
                if has_raider
                else self._adder(self._raiders, side),
                self._raiders.draw(side, empty="No raider yet"),
                self._interceptors.draw(SIDES.enemy[side], empty="No interceptors"),
                group(
                    "The raid",
                    toggle("Raider has AWACS", do(self.set, "awacs", not has_awacs), has_awacs),
                    self.flag("target_damaged", "Target damaged"),
                    self.either("turn", SURPRISE_TURN, "First turn"),
                    style="thirds",
                ),
                style="raid",
            ),
        ]
        if not shown["raiders"]:
            waiting = verdict(
                "?", b["Tap the raider"], "Then the fighters that intercept it.", style="waiting"
            )
            return [waiting, columns(inputs)]
        try:
            raid, ruling = shown.resolved()
        except BadInput as error:
            return [refusal(error, self.clear_button()), columns(inputs, way_to_chart(error))]
        answer = ruling.answer
        head = verdict(
            "✓" if answer.result else percent(1 - answer.chances.get("unharmed", 0)),
            b[ruling.headline if answer.result else "chance to drive off the AWACS"],
            None
            if answer.result
            else f"Chance of losing the raider: {percent(answer.raider.get('eliminated', 0))}",
            style=raid.side,
            aside=self.clear_button(),
        )
        order = small["The interceptors roll first, and then the raider."] if raid.interceptors else None
        dice = self.dice_run("Tap each roll", answer.ratings, raid.rolls, order)
        chances = (
            card(title, chance_rows({FATES[fate]: chance for fate, chance in fates.items()}))
            for title, fates in (("The AWACS", answer.chances), ("The raider", answer.raider))
        )
        return [head, columns(inputs, [dice, card("Why", reasons(ruling))], chances)]
