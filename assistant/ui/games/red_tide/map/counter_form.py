"""The form that describes a land counter."""

import re
from typing import ClassVar, get_args

from htpy import Node, p

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.words import capital
from assistant.games.red_tide.map.counters import Counter, Face, Kind, Size, kind_name
from assistant.games.red_tide.variants import SOUTH
from assistant.ui.games.red_tide.piece_form import VARIABLE, PieceForm


def dotted(*figures: int) -> str:
    """Writes figures as they can be typed on a phone's number pad, which has a dot and no hyphen."""
    return ".".join(map(str, figures))


class LandCounterForm(PieceForm):
    """Unlike other games' `CounterForm`, its fields follow the kind, and it can load a counter to edit."""

    name = "counter form"
    defaults: ClassVar = {"nation": "soviet", "kind": "armor", "size": "division", "turn": None, "edge": None}

    def load(self, counter: Counter) -> None:
        self.draft = {what: getattr(counter, what) for what in self.defaults}
        self.update(turn=VARIABLE if counter.variable else counter.turn)
        self.fill("name", counter.name)
        for name, face in (("front", counter.front), ("back", counter.back)):
            self.fill(name, face and f"{face}{f'-{face.support}' if face.support else ''}")
        self.fill("shift", counter.front.support)
        self.fill("movement", counter.front.movement)

    def counter(self, hex: str | None) -> Counter:
        """Returns the counter that is entered. It is set up in that hex, unless it arrives on a turn."""
        if self["kind"] == "leader":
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
                **self.values,
                **faces,
                "name": self.typed("name") or None,
                **self.arrival(hex),
            }
        )

    def _face(self, name: str) -> Face:
        text = self.typed(name)
        if not re.fullmatch(r"[0-9]{1,9}(\s*[-–−.,/ ]\s*[0-9]{1,9}){2,3}", text):
            raise BadInput(
                name, f"give attack, defence and movement, as in {dotted(10, 8, 6)}, not {quote(text)}"
            )
        with in_field(name):
            figures = map(int, re.findall(r"[0-9]+", text))
            return Face.parse(dict(zip(("attack", "defense", "movement", "support"), figures, strict=False)))

    def _kinds(self) -> dict[str, str]:
        return {kind: capital(kind_name(kind)) for kind in get_args(Kind)}

    def _identity(self) -> Node:
        edges = {None: "Any edge of its own", "S": "The south (S)", "W": "The west (W)"}
        return [
            self.nation_fields(),
            self.listed("kind", "Kind", self._kinds()),
            self.arrival_field(),
            self.listed("edge", "Enters from", edges) if self["turn"] and self.variant is SOUTH else None,
        ]

    def _size(self) -> Node:
        return self.listed("size", "Size", {size: capital(size) for size in get_args(Size)})

    def render(self) -> Node:
        if self["kind"] == "leader":
            faces = [
                self.field("shift", "Leader's shift", digits=True),
                self.field("movement", "Movement", digits=True),
            ]
        else:
            faces = [
                self._size(),
                self.field("front", "Front", digits=True, hint=dotted(10, 8, 6)),
                self.field("back", "Back, if any", digits=True, hint=dotted(5, 4, 6)),
                p(".hint")[
                    "Type attack, defence and movement, with dots between them. "
                    "If the counter has a support shift, type it as a fourth figure, as in "
                    f"{dotted(2, 1, 6, 1)}."
                ],
            ]
        return [self._identity(), faces, self.field("name", "Designation", hint="optional")]


class EditedCounterForm(LandCounterForm):
    """Edits a counter that is in the game. It has its own inputs, so the Add form is left alone."""

    name = "edited counter form"
