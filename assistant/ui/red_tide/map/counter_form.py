"""The form that describes a counter. It keeps its entries, since one counter is much like the last."""

import re
from typing import Any, get_args

from htpy import Node

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.words import capital
from assistant.games.red_tide.counters import Counter, Face, Kind
from assistant.games.red_tide.sequence import LAST_TURN
from assistant.games.red_tide.sides import NATIONS, SIDE_NAMES, Side
from assistant.games.red_tide.stacking import Size
from assistant.games.red_tide.state import State
from assistant.ui.parts import group, key, menu
from assistant.ui.red_tide.counters import nation_choices
from assistant.ui.view import Page, Part, action, choose, do


class CounterForm(Part[State]):
    name = "counter form"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._side: Side = "pact"
        self._chosen: dict[str, Any] = {"nation": "soviet", "kind": "armor", "size": "division", "turn": None}

    @action
    def set_side(self, side: Side) -> None:
        self._side, self._chosen["nation"] = side, NATIONS[side][0]

    @action
    def set(self, what: str, value: object) -> None:
        self._chosen[what] = value

    def load(self, counter: Counter) -> None:
        self._side = counter.side
        self._chosen = {what: getattr(counter, what) for what in self._chosen}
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
                "hex": None if self._chosen["turn"] else hex,
            }
        )

    def _face(self, name: str) -> Face:
        text = self.typed(name)
        if not re.fullmatch(r"[0-9]{1,9}(\s*[-–−.,/ ]\s*[0-9]{1,9}){2,3}", text):
            raise BadInput(name, f"give attack, defence and movement, as in 10-8-6, not {quote(text)}")
        with in_field(name):
            figures = map(int, re.findall(r"[0-9]+", text))
            return Face.parse(dict(zip(("attack", "defense", "movement", "support"), figures, strict=False)))

    def render(self) -> Node:
        chosen = self._chosen
        sides = (
            key(capital(name), do(self.set_side, side), style=side, on=side == self._side)
            for side, name in SIDE_NAMES.items()
        )
        turns: dict[int | None, str] = {
            None: "At the start",
            **{turn: f"On turn {turn}" for turn in range(1, LAST_TURN + 1)},
        }

        def choice(what: str, caption: str, choices: dict[Any, str]) -> Node:
            return menu(caption, choices, chosen[what], choose(self.set, what))

        if chosen["kind"] == "leader":
            faces = [
                self.field("shift", "Leader's shift", digits=True),
                self.field("movement", "Movement", digits=True),
            ]
        else:
            faces = [
                choice("size", "Size", {size: capital(size) for size in get_args(Size)}),
                self.field("front", "Front", digits=True, hint="10-8-6"),
                self.field("back", "Back, if any", digits=True, hint="5-4-6"),
            ]
        return [
            group("Side", sides, style="row switch"),
            choice("nation", "Nation", nation_choices(self._side)),
            choice("kind", "Kind", {kind: capital(kind) for kind in get_args(Kind)}),
            choice("turn", "Arrives", turns),
            faces,
            self.field("name", "Designation", hint="optional"),
        ]
