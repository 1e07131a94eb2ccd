"""The map's tools: reach, supply, the duty to attack, and bridges."""

from typing import Any, ClassVar, Literal

from htpy import Node, b, p

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.iron_tide.engineering.events import BridgeChanged
from assistant.games.iron_tide.movement.on_the_map import Duty, Reach, SupplyLine
from assistant.games.iron_tide.movement.pace import in_points
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import button, card, group, reasons, toggle, verdict
from assistant.ui.games.iron_tide.form import Clock, DatedForm
from assistant.ui.games.iron_tide.movement.move_view import formation_fold, morning, mover_controls
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.part import Page

Role = Literal["unit", "enemy", "small", "friend", "dug_in", "exit"]
Sketch = dict[Hex, Role]
_ROLES: dict[Role, tuple[str, str]] = {  # its key, and its sign on the map
    "unit": ("This unit", ""),
    "enemy": ("Enemy regiment", "III"),
    "small": ("Enemy, no zone", "II"),
    "friend": ("Friend", "F"),
    "dug_in": ("Entrenched friend", "Fe"),
    "exit": ("German exit", "Exit"),
}


class FrontTool(DatedForm, MapTool[State]):
    """The tools share one sketch of the units nearby, which is not saved."""

    roles: ClassVar[tuple[Role, ...]]
    invitation = "Tap the unit's hex"

    def __init__(self, page: Page[State], clock: Clock, sketch: Sketch) -> None:
        super().__init__(page, clock)
        self._sketch, self._role = sketch, self.roles[0]

    @action
    def mark(self, role: Role) -> None:
        self._role = role

    @action
    def clear(self) -> None:
        self._sketch.clear()

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if self._sketch.pop(hex, None) == self._role:
            return
        if self._role == "unit":
            for old in self.hexes("unit"):
                del self._sketch[old]
        self._sketch[hex] = self._role

    def hexes(self, *roles: Role) -> list[Hex]:
        return [hex for hex, role in self._sketch.items() if role in roles]

    def front(self) -> dict[str, Any]:
        return {
            "hex": self.hexes("unit")[0],
            "enemies": self.hexes("enemy"),
            "small_enemies": self.hexes("small"),
            "turn": self.clock.turn,
        }

    def controls(self) -> Node:
        return self.sides()

    def answer(self, marks: Marks) -> tuple[Node, Node]:
        """The verdict and the reasons. It adds to the marks."""
        raise NotImplementedError

    def is_ready(self) -> bool:
        return bool(self.hexes("unit"))

    def draw(self) -> tuple[Node, Marks]:
        grid, marks = self.context.board.grid, Marks()
        marks.shades["zone"] = sorted(
            {near for hex in self.hexes("enemy") for near in grid.neighbours(hex).values()}
        )
        headline: Node = prompt(
            self.invitation, "Then mark the other units that matter. A second tap removes one."
        )
        why: Node = None
        if self.is_ready():
            try:
                headline, why = self.answer(marks)
            except BadInput as error:
                headline = p(".problem")[sentence(error)]
        for hex, role in self._sketch.items():
            marks.rings.setdefault(hex, "target" if role in ("enemy", "small") else "picked")
            marks.labels[hex] = _ROLES[role][1]
        buttons = [toggle(_ROLES[role][0], do(self.mark, role), role == self._role) for role in self.roles]
        brushes = card(
            "A tap marks",
            group("Marks", buttons, style="thirds"),
            aside=button("Clear", do(self.clear), style="quiet"),
        )
        return [headline, brushes, card("The unit", self.controls(), why)], marks


class ReachTool(FrontTool):
    name, title, roles = "reach", "Reach", ("unit", "enemy", "small")
    defaults: ClassVar = {"side": "german", "type": "infantry", "allowance": 6}

    def controls(self) -> Node:
        return [mover_controls(self), formation_fold(self)]

    def answer(self, marks: Marks) -> tuple[Node, Node]:
        ruling = Reach.parse(self.values | morning(self) | self.front()).ask(self.context)
        reached, unknown = ruling.answer.hexes, ruling.answer.unknown
        marks.shades["reach"] = list(reached)
        marks.labels |= {hex: in_points(cost) for hex, cost in reached.items()} | dict.fromkeys(unknown, "?")
        rim = "A ? has no terrain or no cost entered." if unknown else "" if reached else ruling.steps[0].text
        return verdict(len(reached), b[ruling.headline], rim, style=self.values["side"]), reasons(ruling)


class SupplyTool(FrontTool):
    name, title, roles = "line", "Supply", ("unit", "enemy", "small", "friend", "exit")
    defaults: ClassVar = {"side": "german"}

    def answer(self, marks: Marks) -> tuple[Node, Node]:
        others = {"friends": self.hexes("friend", "dug_in"), "closed_exits": self.hexes("exit")}
        ruling = SupplyLine.parse(self.values | self.front() | others).ask(self.context)
        marks.shades["reach"], marks.path = ruling.answer.sources, ruling.answer.path
        figure = "✕" if ruling.answer.supply else "✓"
        return verdict(
            figure, b[ruling.headline], "The open supply roads are shaded.", style=self.values["side"]
        ), reasons(ruling)


class AttackTool(FrontTool):
    name, title, roles = "duty", "Attack", ("friend", "dug_in", "enemy")
    defaults: ClassVar = {"side": "german"}
    invitation = "Tap each hex that attacks"

    def is_ready(self) -> bool:
        return bool(self.hexes("unit", "friend", "dug_in"))

    def controls(self) -> Node:
        return self.sides(dated=False)

    def answer(self, marks: Marks) -> tuple[Node, Node]:
        forces = {
            "attackers": self.hexes("unit", "friend", "dug_in"),
            "enemies": self.hexes("enemy", "small"),
            "sheltered": self.hexes("dug_in"),
        }
        ruling = Duty.parse(self.values | forces).ask(self.context)
        marks.shades["threat"] = owed = ruling.answer.must_attack
        return verdict(len(owed), b[ruling.headline], ", ".join(owed), style=self.values["side"]), reasons(
            ruling
        )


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
