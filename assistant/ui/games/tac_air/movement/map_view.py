"""Tac Air's map: its paints, and its tools for reach, spans and areas."""

from typing import Any, ClassVar

from htpy import Node

from assistant.core.ruling import Ruling
from assistant.core.words import mixed
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.movement.areas import MOST_CORNERS, Area, lettered_rows
from assistant.games.tac_air.movement.on_the_map import MOST_UNITS, ZONES, Reach, Span
from assistant.games.tac_air.pieces.command import cut_off
from assistant.games.tac_air.setting_up.obstacles import for_a_move_from
from assistant.games.tac_air.state import State
from assistant.games.tac_air.teaching.coach import TUTOR
from assistant.ui.framework.actions import action
from assistant.ui.framework.fields import simple_fields
from assistant.ui.framework.parts import fold
from assistant.ui.games.tac_air.air.airspace_tool import AirspaceTool
from assistant.ui.games.tac_air.air.flight_tool import FlightTool
from assistant.ui.games.tac_air.combat.attack_tool import AttackTool
from assistant.ui.games.tac_air.facts_form import FactsForm
from assistant.ui.games.tac_air.movement.drawing import draw_counter
from assistant.ui.games.tac_air.movement.move_tool import TacAirMove
from assistant.ui.games.tac_air.pieces.counters_tool import TacAirCounters
from assistant.ui.games.tac_air.setting_up.drawing import draw_pieces
from assistant.ui.games.tac_air.setting_up.set_up_tool import SetUpTool
from assistant.ui.map.map_view import MapView
from assistant.ui.map.marks import Marks
from assistant.ui.map.paint.paint_tool import PaintTool
from assistant.ui.map.paint.palette import Paint, Palette
from assistant.ui.map.spec import Layer, MapSpec
from assistant.ui.map.tools.question_tool import QuestionTool, Role, Shown, TappedHexes
from assistant.ui.map.tools.range_tool import RangeTool
from assistant.ui.play.part import Page
from assistant.ui.views.learn.coached_map import CoachedMap
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.filling import Fields, Filled
from assistant.wargame.pact_and_nato import SIDES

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
OBJECTIVES = Layer(
    "Objectives",
    "Show the scenario's objectives",
    "threat",
    lambda state, context, enemy: state.scenario.hexes,
    lambda open_game: bool(open_game.saved and open_game.state.scenario.hexes),
    starts_on=True,
)
ENEMY_ZONES = Layer(
    "Zones",
    "Show {enemy}'s zones of control",
    "zone",
    lambda state, context, enemy: ZONES.around(
        context.board, state.position.enemies_of(SIDES.enemy[enemy], True)
    ),
    lambda open_game: bool(open_game.state.position.stacks),
)
CUT_OFF = Layer(
    "Cut off",
    "Show the units that are out of command or supply",
    "choice",
    lambda state, context, enemy: hexes_under(cut_off(state, context)),
    lambda open_game: bool(open_game.state.position.stacks and open_game.context.options.advanced),
)
MAP_SPEC = MapSpec(
    PALETTE,
    centres=["Q15"],
    counter=draw_counter,
    pieces=draw_pieces,
    layers=[OBJECTIVES, ENEMY_ZONES, CUT_OFF],
)

UNIT, CORNER = Role("The unit", most=1), Role("A corner", most=MOST_CORNERS)
ENEMY = Role("An enemy", "target", has_zone=True, most=MOST_UNITS)
WITHOUT_ZONE = Role("One with no zone", "barred", most=MOST_UNITS)


class FactsTool(QuestionTool[State]):
    """A tool whose controls are made from its question's fields."""

    asked: ClassVar[type[TacAirQuestion]]

    def __init__(self, page: Page[State], tapped: TappedHexes[State]) -> None:
        super().__init__(page, tapped)
        self.facts = FactsForm(page, self.asked, self.title)


class SpanTool(FactsTool):
    name, title, roles = "span", "Span", (UNIT, ENEMY, WITHOUT_ZONE)
    asked: ClassVar[type[TacAirQuestion]] = Span
    invitation = "Tap the unit's hex", "Paint the terrain first, with the Terrain tool."

    def inputs(self) -> Node:
        return self.facts.controls(("kind", "span"))

    def answer(self, marks: Marks) -> Shown:
        enemy = {"enemies": self.hexes(ENEMY), "enemies_without_zone": self.hexes(WITHOUT_ZONE)}
        given = {**self.facts.facts(), **enemy, "from": self.hexes(UNIT)[0]}
        ruling = self.ruling_on(given)
        hexes, blank = ruling.answer.hexes, ruling.answer.blank
        marks.shades |= {"reach": list(hexes), "passing": blank}
        marks.labels = dict.fromkeys(blank, "?") | {hex: mixed(cost) for hex, cost in hexes.items()}
        return Shown(ruling, len(hexes), f"{len(blank)} dashed: no terrain entered" if blank else None)

    def ruling_on(self, given: Fields) -> Ruling[Any]:
        return self.asked.parse(given).ask(self.context)


class ReachTool(SpanTool):
    """Shades a unit's reach, which is asked and answered in the same terms as a span."""

    name, title, asked = "reach", "Reach", Reach

    def inputs(self) -> Node:
        rare = [name for name in simple_fields(Reach) if name != "movement"]
        return [self.facts.controls(["movement"]), fold("More about it", self.facts.controls(rare))]

    def ruling_on(self, given: Fields) -> Ruling[Any]:
        return Filled(given, *for_a_move_from(given["from"], self.context, self.state)).answer(Reach)


class AreaTool(FactsTool):
    """Shades a set-up area, or an area of an airspace plan."""

    name, title, asked, roles = "area", "Area", Area, (CORNER,)
    invitation, heading = ("Tap a hex, or each corner", "Or choose a row below."), "The area"

    @property
    def _area(self) -> Area:
        return Area.parse({**self.facts.facts(), "corners": self.hexes(CORNER)})

    @property
    def is_ready(self) -> bool:
        return self._area != Area()

    def inputs(self) -> Node:
        rows = {None: "Any"} | {letters: letters for letters in lettered_rows(self.context.board.grid)}
        return [
            self.facts.controls(simple_fields(Area)),
            self.facts.listed("east_of", "East of row", rows),
            self.facts.listed("west_of", "West of row", rows),
        ]

    @action
    def clear_hexes(self) -> None:
        super().clear_hexes()
        self.facts.draft = {}

    def answer(self, marks: Marks) -> Shown:
        ruling = self._area.ask(self.context)
        marks.shades["reach"] = ruling.answer.hexes
        return Shown(ruling, len(ruling.answer.hexes))


class TacAirMap(CoachedMap[State]):
    tutor = TUTOR


def map_view(page: Page[State]) -> MapView[State]:
    units, corners = TappedHexes(page, "tapped units"), TappedHexes(page, "tapped corners")
    pieces = (tool(page, MAP_SPEC) for tool in (TacAirMove, AttackTool, FlightTool, TacAirCounters))
    marked = ReachTool(page, units), SpanTool(page, units), AreaTool(page, corners), AirspaceTool(page)
    tools = [*pieces, RangeTool(page), *marked, SetUpTool(page, MAP_SPEC), PaintTool(page, MAP_SPEC)]
    return TacAirMap(page, MAP_SPEC, tools)
