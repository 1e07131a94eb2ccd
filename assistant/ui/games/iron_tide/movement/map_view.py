"""Iron Tide's map: its paints, and its tools for reach, supply, the duty to attack, and bridges."""

from dataclasses import replace
from typing import Any, ClassVar

from htpy import Node, p

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.iron_tide.engineering.events import BridgeChanged
from assistant.games.iron_tide.movement.on_the_map import ZONES, Duty, Reach, SupplyLine
from assistant.games.iron_tide.movement.pace import in_points
from assistant.games.iron_tide.movement.terrain import GROUNDS
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.teaching.coach import TUTOR
from assistant.ui.games.iron_tide.battles.attack_tool import AttackTool
from assistant.ui.games.iron_tide.form import DatedForm
from assistant.ui.games.iron_tide.movement.move_view import formation_fold, morning, mover_controls
from assistant.ui.games.iron_tide.pieces.drawing import draw_counter, pieces_picture
from assistant.ui.games.iron_tide.pieces.supply_list import SupplyMap
from assistant.ui.games.iron_tide.pieces.tools import IronTideCounters, IronTideMove
from assistant.ui.map.map_view import MapView
from assistant.ui.map.marks import Marks
from assistant.ui.map.paint.paint_tool import PaintTool
from assistant.ui.map.paint.palette import Paint, Palette
from assistant.ui.map.spec import MapSpec, zones_layer
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.map.tools.question_tool import QuestionTool, Role, Shown, TappedHexes
from assistant.ui.map.tools.range_tool import RangeTool
from assistant.ui.play.part import Page
from assistant.ui.views.learn.coached_map import CoachedMap

_INKS = (
    ("#f3eed8", "·"),
    ("#c3dbb0", "♣"),
    ("#dfc294", "∧"),
    ("#86b47c", "♣♣"),
    ("#d9d0e6", "1"),
    ("#c5dde0", "2"),
)
PALETTE = Palette(
    {ground: Paint(title, *ink) for (ground, title), ink in zip(GROUNDS.items(), _INKS, strict=True)},
    {
        "town": Paint("Town", "#d8d8d8", "▪", replaces="city"),
        "city": Paint("City", "#bdbdbd", "▦", replaces="town"),
        "westwall": Paint("Westwall", "#c9ced3", "▲"),
        "german_edge": Paint("German supply edge", "#c9ced3", "G"),
        "allied_edge": Paint("Allied supply edge", "#d3d9ad", "A"),
    },
    {
        "river": Paint("River", "#4f94cd", ""),
        "bridge": Paint("Bridge", "#8fb7d9", "=", stands_on="river"),
        "ford": Paint("Ford", "#b5d8ec", "≈", stands_on="river"),
    },
)
_ZONES_LAYER = replace(
    zones_layer(ZONES),
    hexes=lambda state, context, enemy: ZONES.around(context.board, state.position.zone_hexes(enemy)),
)
MAP_SPEC = MapSpec(
    PALETTE, centres=["3035"], counter=draw_counter, pieces=pieces_picture, layers=[_ZONES_LAYER]
)

UNIT = Role("This unit", most=1)
ENEMY, SMALL_ENEMY = (
    Role("Enemy regiment", "target", "III", has_zone=True),
    Role("Enemy, no zone", "target", "II"),
)
FRIEND, DUG_IN = Role("Friend", sign="F"), Role("Entrenched friend", sign="Fe")
EXIT = Role("German exit", sign="Exit")
GERMAN_FLAGS = {"fuel_shortage": "Short of fuel", "von_der_heydte": "Von der Heydte"}


class Mover(DatedForm):
    """The side, and the facts of the unit, that one tool's question is about."""

    defaults: ClassVar = {"type": "infantry", "allowance": 6}

    def __init__(self, page: Page[State], name: str) -> None:
        self.name = name
        super().__init__(page)


class FrontTool(QuestionTool[State]):
    """A tool whose question is about the units that the players have marked along the front."""

    def __init__(self, page: Page[State], tapped: TappedHexes[State]) -> None:
        super().__init__(page, tapped)
        self.mover = Mover(page, f"{self.name} mover")

    def front(self) -> dict[str, Any]:
        return {
            "side": self.mover["side"],
            "hex": self.hexes(UNIT)[0],
            "enemies": self.hexes(ENEMY),
            "small_enemies": self.hexes(SMALL_ENEMY),
            "turn": self.mover.turn,
        }


class ReachTool(FrontTool):
    name, title, roles = "reach", "Reach", (UNIT, ENEMY, SMALL_ENEMY)

    @property
    def is_offered(self) -> bool:
        """The Move tool takes its place once there are counters on the map."""
        return not self.state.position.stacks

    def inputs(self) -> Node:
        return [mover_controls(self.mover), formation_fold(self.mover)]

    def answer(self, marks: Marks) -> Shown:
        ruling = Reach.parse({**self.mover.values, **morning(self.mover), **self.front()}).ask(self.context)
        reached, unknown = ruling.answer.hexes, ruling.answer.unknown
        marks.shades["reach"] = list(reached)
        marks.labels |= {hex: in_points(cost) for hex, cost in reached.items()} | dict.fromkeys(unknown, "?")
        rim = "A ? has no terrain or no cost entered." if unknown else "" if reached else ruling.steps[0].text
        return Shown(ruling, len(reached), rim, self.mover["side"])


class SupplyTool(FrontTool):
    name, title, roles = "line", "Supply", (UNIT, ENEMY, SMALL_ENEMY, FRIEND, EXIT)

    def __init__(self, page: Page[State], tapped: TappedHexes[State]) -> None:
        super().__init__(page, tapped)
        self._counters = page.part(SupplyMap)

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        (self._counters.tap if self.state.position.stacks else super().tap)(hex, beside)

    def draw(self) -> tuple[Node, Marks]:
        """Follows the counters if there are any on the map, and otherwise the hexes that are marked."""
        return self._counters.draw() if self.state.position.stacks else super().draw()

    def inputs(self) -> Node:
        flags = self.mover.flags(**GERMAN_FLAGS) if self.mover["side"] == "german" else None
        return [self.mover.sides(), flags]

    def answer(self, marks: Marks) -> Shown:
        others: dict[str, Any] = {"friends": self.hexes(FRIEND, DUG_IN), "closed_exits": self.hexes(EXIT)}
        if self.mover["side"] == "german":
            others |= {name: bool(self.mover[name]) for name in GERMAN_FLAGS}
        ruling = SupplyLine.parse(self.front() | others).ask(self.context)
        marks.shades["reach"], marks.path = ruling.answer.sources, ruling.answer.path
        figure = "✕" if ruling.answer.supply else "✓"
        return Shown(ruling, figure, "The open supply roads are shaded.", self.mover["side"])


class DutyTool(FrontTool):
    name, title, roles = "duty", "Must attack", (FRIEND, DUG_IN, ENEMY)
    invitation = "Tap each hex that attacks", FrontTool.invitation[1]

    @property
    def is_offered(self) -> bool:
        """The Attack tool takes its place once there are counters on the map."""
        return not self.state.position.stacks

    @property
    def is_ready(self) -> bool:
        return bool(self.hexes(UNIT, FRIEND, DUG_IN))

    def inputs(self) -> Node:
        return self.mover.sides(dated=False)

    def answer(self, marks: Marks) -> Shown:
        forces = {
            "side": self.mover["side"],
            "attackers": self.hexes(UNIT, FRIEND, DUG_IN),
            "enemies": self.hexes(ENEMY, SMALL_ENEMY),
            "sheltered": self.hexes(DUG_IN),
        }
        ruling = Duty.parse(forces).ask(self.context)
        marks.shades["threat"] = owed = ruling.answer.must_attack
        return Shown(ruling, len(owed), ", ".join(owed), self.mover["side"])


class BridgeTool(MapTool[State]):
    name = "bridges"
    title = "Bridge"

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if beside is None:
            raise BadInput("", "tap closer to the hexside")
        is_down = self.context.board.hexside(hex, beside).across != "bridge"
        self.open_game.record(BridgeChanged(hexes=(hex, beside), standing=is_down))

    def draw(self) -> tuple[Node, Marks]:
        erratum = p(".hint")["The errata add a bridge beside hex 1046. Paint it with the Terrain tool."]
        return [
            prompt("Tap a river hexside", "Its bridge falls, or is built, in this saved game alone."),
            erratum,
        ], Marks()


class IronTideMap(CoachedMap[State]):
    tutor = TUTOR


def map_view(page: Page[State]) -> MapView[State]:
    tapped = TappedHexes(page, "tapped units")
    tools = (tool(page, tapped) for tool in (ReachTool, SupplyTool, DutyTool))
    playing = IronTideMove(page, MAP_SPEC), AttackTool(page, MAP_SPEC)
    first = *playing, RangeTool(page), IronTideCounters(page, MAP_SPEC)
    return IronTideMap(page, MAP_SPEC, [*first, *tools, BridgeTool(page), PaintTool(page, MAP_SPEC)])
