"""The form that describes a counter. It keeps its entries, since one counter is much like the last."""

import re
from typing import Any, get_args

from htpy import Node

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.words import capital
from assistant.games.red_tide.counters import Counter, Face, Kind, kind_name
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import Side
from assistant.games.red_tide.stacking import Size
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, variant_of
from assistant.ui.parts import menu, switch
from assistant.ui.red_tide.counters import nation_choices, side_choices, usual_nation
from assistant.ui.red_tide.part import RedTidePart
from assistant.ui.view import Page, action, choose, do

VARIABLE = "?"


def arrival_choices(table: Table) -> dict[Any, str]:
    turns = {turn: f"On turn {turn}" for turn in range(1, table.options.last_turn + 1)}
    return {
        None: "At the start",
        **({VARIABLE: "By a roll (?)"} if variant_of(table.board) is SOUTH else {}),
        **turns,
    }


def arrival(chosen: object, hex: str | None) -> dict[str, object]:
    """The fields of a counter that say how it comes into play."""
    return (
        {"variable": True, "turn": None}
        if chosen == VARIABLE
        else {"turn": chosen}
        if chosen
        else {"hex": hex}
    )


class CounterForm(RedTidePart):
    name = "counter form"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._side: Side = "pact"
        self._chosen: dict[str, Any] = {
            "nation": "soviet",
            "kind": "armor",
            "size": "division",
            "turn": None,
            "edge": None,
        }

    @action
    def set_side(self, side: Side) -> None:
        self._side, self._chosen["nation"] = side, usual_nation(side, self.variant)

    @action
    def set(self, what: str, value: object) -> None:
        self._chosen[what] = value

    def load(self, counter: Counter) -> None:
        self._side = counter.side
        self._chosen = {what: getattr(counter, what) for what in self._chosen}
        self._chosen["turn"] = VARIABLE if counter.variable else counter.turn
        self.fill("name", counter.name)
        for name, face in (("front", counter.front), ("back", counter.back)):
            self.fill(name, face and f"{face}{f'-{face.support}' if face.support else ''}")
        self.fill("shift", counter.front.support)
        self.fill("movement", counter.front.movement)

    def counter(self, hex: str | None) -> Counter:
        """Set up in that hex, unless it arrives on a turn."""
        if self._chosen["kind"] == "leader":
            faces = {
                "front": Face.parse(
                    {"movement": self.typed_number("movement"), "support": self.typed_number("shift")}
                )
            }
        else:
            faces = {
                name: self._face(name) for name in ("front", "back") if name == "front" or self.typed(name)
            }
        return Counter.parse(
            {
                **self._chosen,
                **faces,
                "name": self.typed("name") or None,
                **arrival(self._chosen["turn"], hex),
            }
        )

    def _face(self, name: str) -> Face:
        text = self.typed(name)
        if not re.fullmatch(r"[0-9]{1,9}(\s*[-–−.,/ ]\s*[0-9]{1,9}){2,3}", text):
            raise BadInput(name, f"give attack, defence and movement, as in 10-8-6, not {quote(text)}")
        with in_field(name):
            figures = map(int, re.findall(r"[0-9]+", text))
            return Face.parse(dict(zip(("attack", "defense", "movement", "support"), figures, strict=False)))

    def _choice(self, what: str, caption: str, choices: dict[Any, str]) -> Node:
        return menu(caption, choices, self._chosen[what], choose(self.set, what))

    def _kinds(self) -> dict[str, str]:
        return {kind: capital(kind_name(kind)) for kind in get_args(Kind)}

    def _identity(self) -> Node:
        edges = {None: "Any edge of its own", "S": "The south (S)", "W": "The west (W)"}
        return [
            switch("Side", side_choices(), self._side, lambda side: do(self.set_side, side), sides=True),
            self._choice("nation", "Nation", nation_choices(self._side)),
            self._choice("kind", "Kind", self._kinds()),
            self._choice("turn", "Arrives", arrival_choices(self.table)),
            self._choice("edge", "Enters from", edges)
            if self._chosen["turn"] and self.variant is SOUTH
            else None,
        ]

    def _size(self) -> Node:
        return self._choice("size", "Size", {size: capital(size) for size in get_args(Size)})

    def render(self) -> Node:
        if self._chosen["kind"] == "leader":
            faces = [
                self.field("shift", "Leader's shift", digits=True),
                self.field("movement", "Movement", digits=True),
            ]
        else:
            faces = [
                self._size(),
                self.field("front", "Front", digits=True, hint="10-8-6"),
                self.field("back", "Back, if any", digits=True, hint="5-4-6"),
            ]
        return [self._identity(), faces, self.field("name", "Designation", hint="optional")]
