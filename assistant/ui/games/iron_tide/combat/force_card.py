"""One side's card in an attack: a tray of stacks, and the pads that add to it."""

from typing import Any

from htpy import Node, b, div, h3, p, section, small

from assistant.games.iron_tide.combat.chits import RATINGS
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.units import (
    TYPES,
    Colour,
    Defender,
    Rating,
)
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import button, group
from assistant.ui.games.iron_tide.combat.counters import KINDS, face, factor, symbol
from assistant.ui.games.iron_tide.combat.force import Force
from assistant.ui.play.part import Page, Part

COLOURS: tuple[Colour, ...] = ("red", "blue")


class ForceCard(Part[State]):
    def __init__(self, page: Page[State], name: str, title: str, force: Force) -> None:
        self.name, self.title, self._force = name, title, force
        super().__init__(page)
        self._kind, self._is_long, self._is_elite = 0, False, False

    @action
    def next_is(self, kind: int) -> None:
        self._kind = kind

    @action
    def lengthen(self) -> None:
        self._is_long = not self._is_long

    @action
    def add(self, strength: int) -> None:
        self._add({"strength": strength, "size": KINDS[self._kind].size})

    @action
    def set_elite(self, is_elite: bool) -> None:
        self._is_elite = is_elite

    @action
    def add_undrawn(self, colour: Colour, rating: Rating) -> None:
        self._add({"chit": {"colour": colour, "rating": rating, "elite": self._is_elite}, "size": "regiment"})
        self._is_elite = False

    def _add(self, fields: dict[str, Any]) -> None:
        self._force.add({"type": KINDS[self._kind].type} | fields)
        self._kind = 0

    @action
    def add_revealed(self, name: str) -> None:
        if face := self.state.revealed.get((self._force.side, name)):
            self._force.add_regiment(name, face.unit)

    @action
    def pick(self, at: int) -> None:
        self._force.picked = at

    def draw(self, total: object, *more: Node) -> Node:
        stacks = (
            div(".stack")[
                (self._counter(at, unit) for at, unit in enumerate(self._force.units) if unit.hex == hex)
            ]
            for hex in sorted({unit.hex for unit in self._force.units})
        )
        empty = None if self._force.units else p(".hint")["Tap each unit's strength."]
        kinds = (
            button(
                [symbol(kind.type), small[kind.caption]],
                do(self.next_is, at),
                name=f"{self.title}: {kind.title}",
                on=at == self._kind,
            )
            for at, kind in enumerate(KINDS)
        )
        return section(class_=["card force", self._force.side], data_key=self.name)[
            div(".tray")[div(".sum")[small[self.title], b[str(total)]], div(".counters")[div[stacks, empty]]],
            self._revealed(),
            group(f"{self.title}: the next unit", kinds, style="pad kinds"),
            number_pad(self.title, lambda strength: do(self.add, strength), do(self.lengthen), self._is_long),
            more,
        ]

    def _revealed(self) -> Node:
        buttons = [
            button(
                ["+", symbol(face.type), name, b[face.strength]],
                do(self.add_revealed, name),
                name=f"{self.title}: add {name}, revealed as {face.strength}",
            )
            for (side, name), face in self.state.revealed.items()
            if side == self._force.side and not self._force.holds(name)
        ]
        return group(f"{self.title}: revealed chits", buttons, style="chips revealed") if buttons else None

    def undrawn_keys(self) -> Node:
        buttons = (
            button(
                f"{colour.capitalize()} {rating}",
                do(self.add_undrawn, colour, rating),
                style=f"chit {colour}",
                name=f"{self.title}: {colour} {rating}",
                repeats=True,
            )
            for colour in COLOURS
            for rating in RATINGS
        )
        elite = button(
            "Elite", do(self.set_elite, not self._is_elite), name=f"{self.title}: elite", on=self._is_elite
        )
        return [h3[self.title], group(f"{self.title}: chits", elite, buttons, style="pad cups")]

    def _counter(self, at: int, unit: Defender) -> Node:
        name = f"{self.title} unit {at + 1}: {TYPES[unit.type].lower()} {factor(unit)}"
        return button(face(unit), do(self.pick, at), style="counter", name=name)
