"""A tool that asks a question about hexes that the players tap, in a game that keeps no counters."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from htpy import Node, b

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, group, reasons, toggle, verdict
from assistant.ui.map.marks import Marks, Ring
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.play.question_form import refusal, way_to_chart
from assistant.wargame.zones import adjacent


class Role(NamedTuple):
    """What a tapped hex can stand for, such as the moving unit or an enemy."""

    title: str
    ring: Ring = "picked"
    sign: str = ""  # written in the hex
    has_zone: bool = False  # whether the hexes around it are dotted
    most: int | None = None  # how many hexes may have the role; with 1, a tap moves it


class Shown(NamedTuple):
    """A tool's answer: the ruling, the large figure beside its headline, and a line beneath."""

    ruling: Ruling[Any]
    figure: Node
    remark: str | None = None
    style: str = ""


class TappedHexes(Part[StateT]):
    """The role of each tapped hex, in the order of tapping. Tools may share it, and it is never saved."""

    roles = per_board[dict[Hex, Role]]({})

    def __init__(self, page: Page[StateT], name: str) -> None:
        self.name = name
        super().__init__(page)

    def tap(self, hex: Hex, role: Role) -> None:
        """Gives the hex this role. If it has that role already, and others may too, it loses it."""
        alike = [each for each, its in self.roles.items() if its == role]
        if role.most == 1:
            self.roles = {each: its for each, its in self.roles.items() if its != role} | {hex: role}
        elif hex in alike:
            del self.roles[hex]
        elif len(alike) == role.most:
            raise BadInput("", f"the limit is {role.most} hexes of this kind")
        else:
            self.roles[hex] = role


class QuestionTool(MapTool[StateT]):
    """A game gives the roles that a tap can mark, the question's other controls, and `answer`."""

    roles: ClassVar[Sequence[Role]]  # the first is the one that the question needs
    invitation = (
        "Tap the unit's hex",
        "Then mark the other units that matter. Tap a marked hex again to unmark it.",
    )
    heading = "The unit"  # of the card with the other controls
    _marking = per_board[str](lambda tool: tool.roles[0].title)

    def __init__(self, page: Page[StateT], tapped: TappedHexes[StateT]) -> None:
        super().__init__(page)
        self._tapped = tapped

    def hexes(self, *roles: Role) -> list[Hex]:
        """Returns the tapped hexes that have any of these roles."""
        return [hex for hex, role in self._tapped.roles.items() if role in roles]

    @property
    def is_ready(self) -> bool:
        """Whether enough has been tapped to ask the question."""
        return bool(self.hexes(self.roles[0]))

    def inputs(self) -> Node:
        """Draws the controls for the question's fields that are not hexes."""
        raise NotImplementedError

    def answer(self, marks: Marks) -> Shown:
        """Asks the question, and adds the answer's hexes to the marks. It may raise `BadInput`."""
        raise NotImplementedError

    @action
    def mark(self, role: str) -> None:
        self._marking = role

    @action
    def clear_hexes(self) -> None:
        self._tapped.roles, self._marking = {}, self.roles[0].title

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        self._tapped.tap(hex, next(role for role in self.roles if role.title == self._marking))

    def draw(self) -> tuple[Node, Marks]:
        tapped, clear = self._tapped.roles, button("Clear", do(self.clear_hexes))
        zones = adjacent(self.context.board, (hex for hex, role in tapped.items() if role.has_zone))
        marks = Marks({"zone": sorted(zones)}, rings={hex: role.ring for hex, role in tapped.items()})
        headline, why = prompt(*self.invitation), None
        if self.is_ready:
            try:
                ruling, figure, remark, style = self.answer(marks)
                headline = verdict(figure, b[ruling.headline], remark, style=style, aside=clear)
                why = card("Why", reasons(ruling))
            except BadInput as error:
                headline, why = refusal(error, clear), way_to_chart(error)
        marks.labels |= {hex: role.sign for hex, role in tapped.items() if role.sign}
        choices = (
            toggle(role.title, do(self.mark, role.title), role.title == self._marking) for role in self.roles
        )
        marking = card(
            "A tap marks",
            group("Marks", choices, style="thirds"),
            aside=clear if tapped and not self.is_ready else None,
        )
        return [headline, marking if self.roles[1:] else None, card(self.heading, self.inputs()), why], marks
