"""The form that describes an air counter."""

from typing import ClassVar

from htpy import Node

from assistant.games.red_tide.map.counters import AirCounter
from assistant.ui.games.red_tide.piece_form import PieceForm


class AirCounterForm(PieceForm):
    name = "air counter form"
    defaults: ClassVar = {"nation": "soviet", "helicopter": False, "shift": 1, "modifier": 0, "turn": None}

    def counter(self) -> AirCounter:
        hex = self.typed_hex("base") if self.typed("base") else None
        return AirCounter.parse({**self.values, **self.arrival(hex), "name": self.typed("name") or None})

    def render(self) -> Node:
        return [
            self.nation_fields(),
            self.listed("helicopter", "Kind", {False: "Fixed-wing", True: "Helicopter"}),
            self.listed("shift", "Shift", {each: str(each) for each in range(5)}),
            self.listed("modifier", "Air superiority modifier", {each: f"+{each}" for each in range(7)}),
            self.arrival_field(),
            None
            if self["turn"]
            else self.field("base", "Its base", digits=True, hint="empty if its counter says Any"),
            self.field("name", "Designation", hint="optional"),
        ]
