"""The Move view: a path, tapped in hex by hex, and an aircraft's way home."""

from typing import Any

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.words import capital, mixed
from assistant.games.tac_air.air.air_movement import WayHome
from assistant.games.tac_air.movement.costs import Leg
from assistant.games.tac_air.movement.paths import LONGEST_PATH, Move
from assistant.games.tac_air.movement.terrain import TERRAIN_CHART, TERRAINS
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import choose, do
from assistant.ui.framework.fields import simple_fields
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, columns, fold, group, reasons, verdict
from assistant.ui.framework.tabs import MOVE
from assistant.ui.games.tac_air.calculator import Calculator
from assistant.ui.games.tac_air.facts_form import FactsForm
from assistant.ui.games.tac_air.pages import FormsView
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import refusal, way_to_chart
from assistant.ui.play.runs import PathForm

COSTS = range(1, 8)
USUAL = ("movement", "starts_in_zone", "flips_after", "night")


class PathPage(PathForm, FactsForm):
    longest_path = LONGEST_PATH

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page, Move, "Path")

    def facts(self) -> Inputs:
        return {**super().facts(), "path": [self.used(Leg, leg) for leg in self.path]}

    def render(self) -> Node:
        clear = button("New move", do(self.set, "path", []), style="narrow")
        rare = (name for name in simple_fields(Move) if name not in USUAL)
        unit = card("The unit", self.controls(USUAL), fold("More about the unit", self.controls(rare)))
        try:
            ruling = self.ruling()
        except BadInput as error:
            return [refusal(error, clear), columns([unit, way_to_chart(error)], self._hexes(0))]
        answer = ruling.answer
        figure = [mixed(answer.spent), small[f" of {answer.allowance}"]]
        said = b[ruling.headline if self.path else "Tap each hex that it enters"]
        goes_on = answer.hexes_entered == len(self.path)
        onward = str(self.build(Move).onward(self.context)) if goes_on else None
        return [
            verdict(figure, said, onward, aside=clear if self.path else None),
            columns(
                unit,
                self._hexes(answer.hexes_entered),
                [self.from_the_card(ruling), card("Working", reasons(ruling))],
            ),
        ]

    def _hexes(self, entered: int) -> Node:
        legs: dict[str, dict[str, Any]] = {each: {"terrain": each} for each in TERRAINS}
        legs["road"] = {"road": True}
        terrains = (
            button(capital(name), do(self.enter, leg), name=f"Enter {name}", repeats=True)
            for name, leg in legs.items()
        )
        costs = (
            button(cost, do(self.enter, {"cost": cost}), name=f"Enter at cost {cost}", repeats=True)
            for cost in COSTS
        )
        by_cost = [p(".hint")["Or by its cost, from your Player Card:"], group("Costs", costs, style="pad")]
        flags = (name for name in simple_fields(Leg) if name not in ("cost", "terrain"))
        last = [
            div(".path")[
                (self._hex(leg, at < entered) for at, leg in enumerate(self.path)),
                button("⌫", do(self.take_back), style="quiet", name="Take back the last hex", repeats=True),
            ],
            self.controls_for(Leg, (self.path or [{}])[-1], lambda *given: choose(self.mark, *given), flags),
        ]
        return card(
            "The path",
            group("Terrain", terrains, style="grounds"),
            by_cost if self.context.chart(TERRAIN_CHART).lacks else None,
            self.run_pad(),
            last if self.path else None,
        )

    def _hex(self, leg: dict[str, Any], is_entered: bool) -> Node:
        ground = leg.get("terrain", "")
        face = leg.get("cost") or ground[:1].upper()
        caption = (
            "zone"
            if leg.get("zone")
            else "river"
            if leg.get("river")
            else "road"
            if leg.get("road")
            else ground
        )
        return span(class_=["leg", {"unreached": not is_entered}])[
            span(class_=["hex", ground, {"road": bool(leg.get("road"))}])[span[face if is_entered else "✕"]],
            small[caption],
        ]


class MoveView(FormsView):
    tab = MOVE

    def __init__(self, page: Page[State]) -> None:
        home = Calculator(page, WayHome, "Way home", lambda answer: [answer.rounds, small[" to fly"]])
        super().__init__(page, [PathPage(page), home])
