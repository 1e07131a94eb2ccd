"""One side's units in an attack: a tray of stacks, a pad that adds to it, and an editor for one counter."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from htpy import Node, b, div, h3, p, section, small, span
from pydantic import Field

from assistant.core.charts import MissingChart
from assistant.core.errors import BadInput
from assistant.games.iron_tide.chits import ELITE, RATINGS, Chit, cup
from assistant.games.iron_tide.events.fighting import ChitMoved
from assistant.games.iron_tide.stacking import STACK
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.units import (
    ARMIES,
    NATIONS,
    REGIMENT_STEPS,
    SUPPLY,
    TYPES,
    Colour,
    Defender,
    Nation,
    Rating,
    Side,
    Unit,
)
from assistant.ui.iron_tide.counters import FIGHTING_TYPES, KINDS, SIZES, face, factor, symbol
from assistant.ui.number_pad import number_pad
from assistant.ui.parts import group, key, menu, sheet, toggle
from assistant.ui.view import Page, Part, action, choose, do

HEXES = range(1, 7)
COLOURS: tuple[Colour, ...] = ("red", "blue")


class Counter(Defender):
    """With what only this form knows of it, which no question or event carries."""

    name: str | None = Field(default=None, exclude=True)
    kept_by: Side | None = Field(default=None, exclude=True)  # if its strength came from a hidden chit
    reduced: int | None = Field(default=None, exclude=True)


class Force(Part[State]):
    """Both sides' units are kept as `Counter`s, whose `hex` says which stack each is in."""

    def __init__(self, page: Page[State], name: str, title: str, changed: Callable[[], None]) -> None:
        self.name, self.title, self._changed = name, title, changed
        super().__init__(page)
        self.units: list[Counter] = []
        self.on_keep: Callable[[Side, Unit, int | None], None] = lambda side, unit, reduced: None
        self.side: Side = "german"
        self._nation: Nation = "us"  # of the last Allied unit
        self._kind, self._is_long, self._is_elite = 0, False, False
        self._picked: int | None = None

    @property
    def stacks(self) -> list[list[Counter]]:
        return [stack for hex in HEXES if (stack := [unit for unit in self.units if unit.hex == hex])]

    def clear(self, side: Side) -> None:
        self.units, self.side, self._picked, self._kind = [], side, None, 0

    def catch_up(self) -> None:
        known = [unit for unit in self.units if unit.kept_by in (None, *self.sitting.sees)]
        if len(known) < len(self.units):
            self.units, self._picked = known, None
            self._changed()

    def holds(self, name: str) -> bool:
        return any(unit.name == name for unit in self.units)

    def change_sides(self, side: Side) -> None:
        self.side = side
        self.units = [unit.but(nation=self._own_nation, army=None, name=None) for unit in self.units]

    @property
    def _own_nation(self) -> Nation:
        return "german" if self.side == "german" else self._nation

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

    def add_regiment(self, name: str, unit: Unit, kept_by: Side | None = None) -> None:
        if not self.holds(name):
            self._add(dict(unit) | {"name": name, "kept_by": kept_by})

    @action
    def add_revealed(self, name: str) -> None:
        if face := self.state.revealed.get((self.side, name)):
            self.add_regiment(name, face.unit)

    @action
    def keep_chit(self) -> None:
        if self._picked is not None:
            unit, self._picked = self.units[self._picked], None
            self.on_keep(self.side, unit, unit.reduced)

    def _add(self, fields: dict[str, Any]) -> None:
        """It joins the last stack if it could fight from there, and otherwise starts the next."""
        unit = Counter.parse({"type": KINDS[self._kind].type, "nation": self._own_nation} | fields)
        last = self.stacks[-1] if self.units else []
        joins = (
            last and len(last) < STACK and not (unit.is_regiment and any(each.is_regiment for each in last))
        )
        hex = (
            last[0].hex
            if joins
            else next((hex for hex in HEXES if all(each.hex != hex for each in self.units)), None)
        )
        if hex is None:
            raise BadInput("", f"no more than {len(HEXES)} hexes touch one (11.1)")
        self.units.append(unit.but(hex=hex))
        self._kind = 0
        self._changed()

    @action
    def pick(self, at: int | None) -> None:
        self._picked = at

    @action
    def edit(self, name: str, value: object) -> None:
        self._edit({name: value})
        if name == "nation" and value in NATIONS["allied"]:
            self._nation = "uk" if value == "uk" else "us"

    @action
    def set_strength(self, strength: int) -> None:
        self._edit({"strength": strength, "chit": None})
        self._picked = None

    @action
    def drew(self, row: int, strength: int, steps: int, reduced: int | None = None) -> None:
        if self.sitting.saved:
            self.sitting.record(ChitMoved(row=row))
        self._edit({"steps": steps, "reduced": reduced})
        self.set_strength(strength)

    def _edit(self, fields: dict[str, object]) -> None:
        if self._picked is not None:
            self.units[self._picked] = Counter.parse(dict(self.units[self._picked]) | fields)
            self._changed()

    @action
    def remove(self) -> None:
        if self._picked is not None:
            del self.units[self._picked]
            self._picked = None
            self._changed()

    def draw(self, total: object, *more: Node) -> Node:
        stacks = (
            div(".stack")[(self._counter(at, unit) for at, unit in enumerate(self.units) if unit.hex == hex)]
            for hex in sorted({unit.hex for unit in self.units})
        )
        empty = None if self.units else p(".hint")["Tap each unit's strength."]
        kinds = (
            key(
                [symbol(kind.type), small[kind.caption]],
                do(self.next_is, at),
                name=f"{self.title}: {kind.title}",
                on=at == self._kind,
            )
            for at, kind in enumerate(KINDS)
        )
        return section(class_=["card force", self.side], data_key=self.name)[
            div(".tray")[div(".sum")[small[self.title], b[str(total)]], div(".counters")[div[stacks, empty]]],
            self._revealed(),
            group(f"{self.title}: the next unit", kinds, style="pad kinds"),
            number_pad(self.title, lambda strength: do(self.add, strength), do(self.lengthen), self._is_long),
            more,
        ]

    def _revealed(self) -> Node:
        keys = [
            key(
                ["+", symbol(face.type), name, b[face.strength]],
                do(self.add_revealed, name),
                name=f"{self.title}: add {name}, revealed as {face.strength}",
            )
            for (side, name), face in self.state.revealed.items()
            if side == self.side and not self.holds(name)
        ]
        return group(f"{self.title}: revealed chits", keys, style="chips revealed") if keys else None

    def undrawn_keys(self) -> Node:
        keys = (
            key(
                f"{colour.capitalize()} {rating}",
                do(self.add_undrawn, colour, rating),
                style=f"chit {colour}",
                name=f"{self.title}: {colour} {rating}",
            )
            for colour in COLOURS
            for rating in RATINGS
        )
        elite = key(
            "Elite", do(self.set_elite, not self._is_elite), name=f"{self.title}: elite", on=self._is_elite
        )
        return [h3[self.title], group(f"{self.title}: chits", elite, keys, style="pad cups")]

    def _counter(self, at: int, unit: Defender) -> Node:
        name = f"{self.title} unit {at + 1}: {TYPES[unit.type].lower()} {factor(unit)}"
        return key(face(unit), do(self.pick, at), style="counter", name=name)

    def overlay(self) -> Node:
        if self._picked is None:
            return None
        unit = self.units[self._picked]

        def field(name: str, caption: str, choices: dict[Any, str]) -> Node:
            return menu(caption, choices, getattr(unit, name), choose(self.edit, name))

        steps = {None: "Fresh"} | {left: str(left) for left in range(REGIMENT_STEPS, 0, -1)}
        can_keep = unit.is_regiment and unit.strength and not unit.name and self.side in self.sitting.sees
        supply = (
            toggle(text, do(self.edit, "supply", value), unit.supply == value)
            for value, text in SUPPLY.items()
        )
        return sheet(
            f"{TYPES[unit.type]} {factor(unit)}",
            do(self.pick, None),
            self._cup(unit),
            number_pad(
                "Strength",
                lambda strength: do(self.set_strength, strength),
                do(self.lengthen),
                self._is_long,
                unit.strength,
            ),
            group("Supply", supply),
            div(".controls")[
                field("type", "Type", FIGHTING_TYPES),
                field("size", "Size", SIZES),
                field("hex", "Stack", {hex: f"Hex {hex}" for hex in HEXES}),
                field("steps", "Steps left", steps) if unit.is_regiment else None,
                field("nation", "Nation", NATIONS["allied"]) if self.side == "allied" else None,
                field("army", "Army", {None: "Not given"} | ARMIES[self.side])
                if self.table.options.army_command
                else None,
            ],
            group(
                "Unit",
                key("Remove", do(self.remove), style="danger"),
                key("Keep its chit", do(self.keep_chit)) if can_keep else None,
                key("Done", do(self.pick, None), style="primary"),
            ),
        )

    def _cup(self, unit: Defender) -> Node:
        if not (box := unit.chit):
            return None
        chits: tuple[Chit, ...] = ()
        with suppress(MissingChart):
            chits = cup(self.table, box.colour, self.state.drawn)
        keys = (
            key(
                [(b if rating == box.rating else span)[chit.strength(rating)] for rating in RATINGS],
                do(
                    self.drew,
                    chit.row,
                    chit.strength(box.rating),
                    REGIMENT_STEPS - chit.is_two_step(box.rating),
                    chit.reduced[RATINGS.index(box.rating)],
                ),
                style=f"chit {box.colour}",
                name=f"Drew chit {chit.row}",
            )
            for chit in chits
            if chit.copies
        )
        about = (
            f"Tap the {'chit' if chits else 'strength'} that was drawn. Elite units draw two (9.1): {ELITE}."
        )
        return [p(".hint")[about], group("Cup", keys, style="chips")]
