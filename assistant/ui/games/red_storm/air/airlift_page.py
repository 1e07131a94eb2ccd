"""Flying an airborne unit onto the map."""

from htpy import Node, b, div, small

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.core.words import capital, percent, signed
from assistant.games.red_storm.air.events import Lifted
from assistant.games.red_storm.air.transport import LIFTS_A_TURN, Transport
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.movement.terrain import AGAINST_LAND
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, columns, fold, group, verdict
from assistant.ui.games.red_storm.air.flight_form import FlightForm, loss_card
from assistant.ui.games.red_storm.combat.attack_form import HITS
from assistant.ui.games.red_storm.form import refusal, working
from assistant.ui.play.part import Page

_HOLDS = {"nobody": "Empty", "friend": "A friend", "dropped_friend": "Just dropped", "enemy": "The enemy"}


class AirliftPage(FlightForm):
    def __init__(self, page: Page[State]) -> None:
        super().__init__(page, "airlift", kind="paratroop", holds="nobody")

    @action
    def roll(self, face: int | None) -> None:
        roll = D10.or_rolled(face)
        self.keep(Lifted(side=self["side"], transport=self.build(Transport, roll=roll)))
        self.rolls = (roll,)

    @action
    def next_lift(self) -> None:
        self.drop_dice()
        self._in_hand = None

    def render(self) -> Node:
        flown = self.state.now.used(self["side"], "lift")
        landing = card(
            "The landing",
            self.one_of("kind", {"paratroop": "Paratroop", "airmobile": "Airmobile"}, "Kind"),
            group("Terrain", (self.member("terrain", ground) for ground in AGAINST_LAND), style="thirds"),
            div(".snug")[self.one_of("holds", _HOLDS, "Who is there")],
            fold(
                "The unit",
                self.numbers("rating", "Airborne unit", ENDURANCE),
                self.count("hits", "Its hits", HITS),
                group(
                    "Its past",
                    self.flag("has_landed", "Has been on the map"),
                    self.flag("aborted_this_turn", "Aborted this turn"),
                ),
            ),
            aside=small[f"{flown} of {LIFTS_A_TURN} this turn"] if self.open_game.saved else None,
        )
        inputs, ruling = (
            [self.who_and_where(), landing],
            self.ask(Transport, lifts=0 if self.rolls else flown),
        )
        if isinstance(ruling, BadInput):
            return [refusal(ruling), columns(inputs, card("Not allowed", working(ruling)))]
        answer = ruling.answer
        if self.rolls:
            said = ruling.headline.partition(": ")[2] or "Read it on your own table"
            head = verdict(
                answer.modified_roll,
                b[capital(said)],
                style=self["side"],
                aside=button("Next", do(self.next_lift), style="primary"),
            )
        elif answer.arrives is None:
            head = verdict(
                signed(answer.modifier), b["on the loss roll"], "It may try to land.", style=self["side"]
            )
        else:
            head = verdict(
                percent(answer.arrives),
                b["to land"],
                f"The loss roll is at {signed(answer.modifier)}.",
                style=self["side"],
            )
        dice = loss_card(
            "The opponent rolls",
            lambda roll: self.build(Transport, roll=roll).ask(self.context),
            min(self.rolls, default=None),
            lambda face: do(self.roll, face),
        )
        return [head, columns(inputs, dice)]
