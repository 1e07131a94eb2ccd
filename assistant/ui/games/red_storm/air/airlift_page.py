"""Flying an airborne unit onto the map."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Self

from htpy import Node, b, div, small

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.core.words import capital, percent, signed
from assistant.games.red_storm import printed
from assistant.games.red_storm.air.events import Lifted
from assistant.games.red_storm.air.transport import Transport
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.movement.terrain import HINDRANCES
from assistant.games.red_storm.roster import effects
from assistant.games.red_storm.roster.units import Harm, LandUnit
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, columns, fold, group, verdict
from assistant.ui.games.red_storm.air.flight_form import FlightForm, loss_card
from assistant.ui.games.red_storm.inputs import HITS
from assistant.ui.games.red_storm.roster.picking import RosterForm
from assistant.ui.play.question_form import refusal, way_to_chart
from assistant.wargame.game import Event

_HOLDS = {
    "nobody": "Empty space",
    "friend": "A friend",
    "dropped_friend": "A friend just dropped",
    "enemy": "An enemy",
}


class AirliftPage(FlightForm, RosterForm):
    name, title, noun = "airlift", "Airlift", "airlift"
    roles: ClassVar[Mapping[str, str]] = {"unit": ""}

    def start(self) -> Inputs:
        return {**super().start(), "kind": "paratroop", "holds": "nobody"}

    def event(self) -> Event:
        transport, unit = self.build(Transport), self["unit"]
        is_hit = unit and transport.ask(self.context).answer.result in effects.DAMAGING
        harm = Harm(unit=unit, hits=1) if is_hit else None
        return Lifted(side=self["side"], sector=self["sector"], transport=transport, unit=unit, harm=harm)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, Lifted):
            return None
        inputs = event.transport.as_json() | {"side": event.side, "sector": event.sector, "unit": event.unit}
        return inputs, {"roll": inputs.pop("roll", None)}

    @action
    def roll(self, face: int | None) -> None:
        self.enter(roll=D10.or_rolled(face))

    def _doubts(self, role: str, unit: LandUnit) -> Iterator[str]:
        turns = [turn for turn, record in self.state.records.items() if unit.id in record.lifted]
        if self.state.turn in turns:
            yield f"{unit} has already tried to fly in this turn, and may not try again."
        elif turns:
            yield f"{unit} tried to fly in on turn {max(turns)}. If it landed, it never flies again."
        yield from super()._doubts(role, unit)

    def draw(self, shown: Self) -> Node:
        flown = self.state.now.used(self["side"], "lift")
        unit = [
            self.numbers("rating", "Airborne unit", ENDURANCE),
            self.count("hits", "Hits so far", HITS),
            group(
                "Its past",
                self.flag("has_landed", "Has been on the map"),
                self.flag("aborted_this_turn", "Aborted this turn"),
            ),
        ]
        landing = card(
            "The landing space",
            self.one_of("kind", {"paratroop": "Paratroop", "airmobile": "Airmobile"}, "Kind"),
            group("Terrain", (self.member("terrain", ground) for ground in HINDRANCES), style="thirds"),
            div(".snug")[self.one_of("holds", _HOLDS, "Who is there")],
            self.picker("unit", "Airborne unit", self["side"], only_airborne=True),
            unit if self["unit"] else fold("The unit", unit),
            self.warnings("unit"),
            aside=small[f"{flown} of {printed.LIFTS_A_TURN(self.context)} airlifts used this turn"]
            if self.open_game.saved
            else None,
        )
        inputs = [self.who_and_where(), landing]
        ruling = shown.ask(Transport, lifts=shown.state.now.used(shown["side"], "lift"))
        if isinstance(ruling, BadInput):
            return [refusal(ruling), columns(inputs, way_to_chart(ruling))]
        answer = ruling.answer
        if shown["roll"]:
            said = ruling.headline.partition(": ")[2] or "Read this modified roll on your loss table"
            head = verdict(
                answer.modified_roll,
                b[capital(said)],
                style=shown["side"],
                aside=button("Next", do(self.clear), style="primary") if self.is_rolled else None,
            )
        elif answer.arrives is None:
            head = verdict(
                signed(answer.modifier), b["on the loss roll"], "It may try to land.", style=shown["side"]
            )
        else:
            head = verdict(
                percent(answer.arrives),
                b["chance to land"],
                f"The loss roll is at {signed(answer.modifier)}.",
                style=shown["side"],
            )
        dice = loss_card(
            self,
            "The opponent's loss roll",
            lambda roll: shown.build(Transport, roll=roll).ask(shown.context),
            shown["roll"],
            lambda face: do(self.roll, face),
            self.onward(),
        )
        return [head, columns(inputs, dice)]
