"""The Map view: reach and spans, over the terrain that the owner paints."""

from collections.abc import Sequence
from typing import Literal

from htpy import Node, b

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.movement.areas import MOST_CORNERS, Area
from assistant.games.tac_air.movement.on_the_map import MOST_UNITS, Reach, Span
from assistant.games.tac_air.movement.terrain import points_text
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.fields import simple_fields
from assistant.ui.framework.parts import button, card, fold, reasons, switch, verdict
from assistant.ui.games.tac_air.facts_form import FactsForm
from assistant.ui.map.blank.blank_map import BlankMap
from assistant.ui.map.marks import Marks, Ring
from assistant.ui.map.paint.palette import Paint, Palette
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import refusal, working

PALETTE = Palette(
    grounds={
        "clear": Paint("Clear", "#efe7c4", ""),
        "woods": Paint("Woods", "#9cc489", "♣"),
        "rough": Paint("Rough", "#d2a86f", "▲"),
        "urban": Paint("Urban", "#c4c6c9", "■"),
        "lake": Paint("Lake", "#a9d1ea", "≈"),
        "other": Paint("Other", "#dcc7e0", "?"),
    },
    features={
        "minefield": Paint("Enemy mines", "#f3c7bd", "✱"),
        "obstruction": Paint("Obstruction", "#ddd5c2", "✕"),
    },
    crossings={
        "river": Paint("River, no bridge", "#3b84c4", ""),
        "bridge": Paint("Bridge", "#7fb2dc", "=", stands_on="river"),
    },
)
Placing = Literal["unit", "enemies", "enemies_without_zone"]
_PLACING: dict[Placing, str] = {
    "unit": "The unit",
    "enemies": "An enemy",
    "enemies_without_zone": "One with no zone",
}


class AreaTool(MapTool[State]):
    """Shades the hexes that a question gives from a tapped hex. The tools share the enemy's places."""

    def __init__(
        self,
        page: Page[State],
        asked: type[TacAirQuestion],
        usual: tuple[str, ...],
        enemy: dict[Hex, Placing],
    ) -> None:
        super().__init__(page)
        self._form, self._usual, self._enemy = FactsForm(page, asked, self.title), usual, enemy
        self._start: Hex | None = None
        self._placing: Placing = "unit"

    @action
    def place(self, placing: Placing) -> None:
        self._placing = placing

    @action
    def clear(self) -> None:
        self._start, self._placing = None, "unit"
        self._enemy.clear()

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if self._placing == "unit":
            self._start = hex
        elif self._enemy.pop(hex, None) != self._placing:
            if len(self._enemy) == MOST_UNITS:
                raise BadInput("", f"the limit is {MOST_UNITS} enemy units")
            self._enemy[hex] = self._placing

    def draw(self) -> tuple[Node, Marks]:
        form, clear = self._form, button("Clear", do(self.clear))
        rings: dict[Hex, Ring] = {
            hex: "target" if kind == "enemies" else "barred" for hex, kind in self._enemy.items()
        }
        marks = Marks(rings=rings)
        rare = (
            [name for name in simple_fields(form.asked) if name not in self._usual]
            if form.asked is Reach
            else []
        )
        panel = card(
            "A tap places",
            switch("A tap places", _PLACING, self._placing, lambda placing: do(self.place, placing)),
            form.controls(self._usual),
            fold("More about it", form.controls(rare)) if rare else None,
        )
        if self._start is None:
            return [
                prompt("Tap the unit's hex", "Paint the terrain first, with the Terrain tool."),
                panel,
            ], marks
        marks.rings[self._start] = "picked"
        enemy = {
            str(kind): [hex for hex in self._enemy if self._enemy[hex] == kind] for kind in list(_PLACING)[1:]
        }
        try:
            question = form.asked.parse({**form.facts(), **enemy, "from": self._start})
            ruling = question.ask(self.context)
        except BadInput as error:
            return [refusal(error, clear), working(error), panel], marks
        hexes, blank = ruling.answer.hexes, ruling.answer.blank
        marks.shades = {"reach": list(hexes), "passing": blank}
        marks.labels = dict.fromkeys(blank, "?") | {hex: points_text(cost) for hex, cost in hexes.items()}
        unknown = f"{len(blank)} dashed: no terrain entered" if blank else None
        return [
            verdict(len(hexes), b[ruling.headline], unknown, aside=clear),
            panel,
            card("Why", reasons(ruling)),
        ], marks


class ReachTool(AreaTool):
    name, title = "reach", "Reach"


class SpanTool(AreaTool):
    name, title = "span", "Span"


class OutlineTool(MapTool[State]):
    """Shades a set-up area, or one of an airspace plan."""

    name, title = "area", "Area"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._form = FactsForm(page, Area, self.title)
        self._corners: list[Hex] = []

    @action
    def clear(self) -> None:
        self._corners, self._form.draft = [], {}

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if hex in self._corners:
            self._corners.remove(hex)
        elif len(self._corners) == MOST_CORNERS:
            raise BadInput("", f"the limit is {MOST_CORNERS} corners")
        else:
            self._corners.append(hex)

    def draw(self) -> tuple[Node, Marks]:
        area = Area.parse({**self._form.facts(), "corners": self._corners})
        panel = card(
            "The area",
            self._form.controls(name for name in simple_fields(Area) if name != "not_east_germany"),
        )
        if area == Area():
            return [prompt("Tap a hex, or each corner", "Or choose a row below."), panel], Marks()
        ruling = area.ask(self.context)
        marks = Marks(rings=dict.fromkeys(self._corners, "picked"))
        marks.shades = {"reach": ruling.answer.hexes}
        headline = verdict(
            len(ruling.answer.hexes), b[ruling.headline], aside=button("Clear", do(self.clear))
        )
        return [headline, panel, card("Why", reasons(ruling))], marks


class TacAirMap(BlankMap[State]):
    def __init__(self, page: Page[State]) -> None:
        enemy: dict[Hex, Placing] = {}
        tools = [ReachTool(page, Reach, ("movement",), enemy), SpanTool(page, Span, ("kind", "span"), enemy)]
        super().__init__(page, PALETTE, "Q15", [*tools, OutlineTool(page)])

    def pictures(self, marks: Marks) -> Sequence[str]:
        """With the objectives of the game's scenario."""
        if self.open_game.saved:
            marks.shades["threat"] = self.state.scenario.hexes
        return super().pictures(marks)
