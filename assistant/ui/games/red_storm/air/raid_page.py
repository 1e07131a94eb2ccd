"""A raid on an AWACS."""

from htpy import Node, b, small

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.core.words import percent
from assistant.games.red_storm import from_state
from assistant.games.red_storm.air.combat import FATES
from assistant.games.red_storm.air.events import RaidFlown
from assistant.games.red_storm.air.raids import SURPRISE_TURN, Raid
from assistant.games.red_storm.air.units import AirUnit
from assistant.games.red_storm.sides import ENEMY, Side
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, chance_rows, columns, group, reasons, verdict
from assistant.ui.games.red_storm.air.rolls import AT_AIRCRAFT, dice_run
from assistant.ui.games.red_storm.air.wings import SECTOR_NAMES, adding_pad, picks, side_names, tray
from assistant.ui.games.red_storm.form import DiceForm, refusal, working
from assistant.ui.play.form import Answered
from assistant.ui.play.part import Page, Part


class RaidPage(Part[State]):
    name = "raid"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._form = DiceForm(page, "raid form", side="pact", sector="north")

    def catch_up(self) -> None:
        form, turn = self._form, self.state.turn
        form.follow("turn", turn, turn=turn)
        if plan := self.state.now.plans.get(form["side"]):
            has_awacs = bool(plan.boxes(form["sector"]).command)
            form.follow("awacs", (turn, form["side"], form["sector"], has_awacs), awacs=has_awacs)

    def _raid(self, **more: object) -> Raid:
        return self._form.build(Raid, raider=self._form.items("raiders")[0], **more)

    def _ruling(self) -> Answered:
        """A raid that the saved game forbids is refused before its first die."""
        try:
            raid = self._raid()
            if not raid.rolls:
                from_state.check_raid(self.state, self._form["sector"], raid)
            return raid.ask(self.context)
        except BadInput as error:
            return error

    @action
    def roll(self, face: int | None) -> None:
        """One die at a time, since a raider that is driven off rolls none."""
        form = self._form
        if self._raid().ask(self.context).answer.result:
            from_state.check_raid(self.state, form["sector"], self._raid())
            form.drop_dice()
        rolls = form.rolls
        while True:
            rolls = (*rolls, D10.or_rolled(face))
            raid = self._raid(rolls=rolls)
            if (result := raid.ask(self.context).answer.result) or face:
                break
        if result:
            form.keep(RaidFlown(sector=form["sector"], raid=raid, drove_off=result != "unharmed"))
        form.rolls = rolls

    def _adder(self, name: str, side: Side) -> Node:
        """Once the deployment is revealed, the sector's own fighters."""
        form = self._form
        if not (fight := from_state.sector_fight(self.state, form["sector"])):
            return adding_pad(form, name)
        chosen = map(AirUnit.parse, form.items(name))
        return picks(form, name, side, from_state.without(fight.wing(side), chosen))

    def render(self) -> Node:
        form, raiders = self._form, self._form.items("raiders")
        side: Side = form["side"]
        inputs = [
            form.one_of("side", side_names("raids"), "Who raids", sides=True),
            form.one_of("sector", SECTOR_NAMES, "Sector") if self.open_game.saved else None,
            card(
                "Add any interceptors" if raiders else "Tap the raider",
                self._adder("interceptors", ENEMY[side]) if raiders else self._adder("raiders", side),
                tray(form, "raiders", side, "Raider", empty="No raider yet"),
                tray(form, "interceptors", ENEMY[side], "Interceptor", empty="No interceptors"),
                group(
                    "The raid",
                    form.flag("awacs", "Raider has AWACS"),
                    form.flag("target_damaged", "Target damaged"),
                    form.either("turn", SURPRISE_TURN, "First turn"),
                    style="thirds",
                ),
                style="raid",
            ),
        ]
        if not raiders:
            waiting = verdict(
                "?", b["Tap the raider"], "Then the fighters that intercept it.", style="waiting"
            )
            return [waiting, columns(inputs)]
        ruling, clear = self._ruling(), button("Clear", do(form.clear, "side", "sector", "turn", "awacs"))
        if isinstance(ruling, BadInput):
            return [refusal(ruling), columns(inputs, card("Not allowed", working(ruling), clear))]
        answer = ruling.answer
        head = verdict(
            "✓" if answer.result else percent(1 - answer.chances.get("unharmed", 0)),
            b[ruling.headline if answer.result else "to drive off the AWACS"],
            None if answer.result else f"The raider is lost: {percent(answer.raider.get('eliminated', 0))}",
            style=side,
            aside=clear,
        )
        order = small["The interceptors roll first, and then the raider."] if form["interceptors"] else None
        dice = dice_run(
            "Tap each roll", answer.ratings, form.rolls, lambda face: do(self.roll, face), AT_AIRCRAFT, order
        )
        chances = (
            card(title, chance_rows({FATES[fate]: chance for fate, chance in fates.items()}))
            for title, fates in (("The AWACS", answer.chances), ("The raider", answer.raider))
        )
        return [head, columns(inputs, [dice, card("Why", reasons(ruling))], chances)]
