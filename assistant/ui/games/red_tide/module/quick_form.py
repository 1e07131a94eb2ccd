"""The counter form for going through a whole tray: every figure in one field, and the rest carried over."""

import re

from htpy import Node, p

from assistant.core.errors import BadInput, quote
from assistant.games.red_tide.map.counters import AirCounter, Counter
from assistant.ui.games.red_tide.map.counter_form import LandCounterForm, dotted
from assistant.ui.games.red_tide.piece_form import VARIABLE

_AIR = {"fixed_wing": "Air: fixed-wing", "helicopter": "Air: helicopter"}
# An example, what to type, and how many figures that can be.
_UNIT = (
    dotted(10, 8, 6, 5, 4, 6),
    "attack, defence and movement, and then the same for the counter's back, if it has one",
    (3, 4, 6, 7, 8),
)
_LEADER = dotted(1, 8), "the leader's column shift and movement allowance", (2,)
_AIRCRAFT = dotted(1, 2), "the column shift, and then the air combat modifier, if it has one", (1, 2)


def figures(counter: Counter | AirCounter) -> str:
    """Writes a counter's figures as they are typed into the form."""
    if isinstance(counter, AirCounter):
        return f"{counter.shift} {counter.modifier}"
    if counter.kind == "leader":
        return f"{counter.front.support} {counter.front.movement}"
    faces = [face for face in (counter.front, counter.back) if face]
    supports = any(face.support for face in faces)
    return " ".join(f"{face}-{face.support}" if supports else str(face) for face in faces)


class QuickForm(LandCounterForm):
    name = "quick counter form"

    @property
    def _asked(self) -> tuple[str, str, tuple[int, ...]]:
        kind = self["kind"]
        return _AIRCRAFT if kind in _AIR else _LEADER if kind == "leader" else _UNIT

    def _kinds(self) -> dict[str, str]:
        return super()._kinds() | _AIR

    def begin(self, name: str, entered: Counter | AirCounter | None, is_on_the_map: bool) -> None:
        if isinstance(entered, Counter):
            self.load(entered)
        elif entered:
            self.update(
                nation=entered.nation,
                kind="helicopter" if entered.helicopter else "fixed_wing",
                turn=VARIABLE if entered.variable else entered.turn,
            )
        elif is_on_the_map:
            self.update(turn=None, edge=None)
        self.fill("name", entered.name if entered else name)
        self.fill("figures", entered and figures(entered))

    def printed(self, hex: str | None) -> Counter | AirCounter:
        text, (example, wanted, counts) = self.typed("figures"), self._asked
        numbers = re.findall(r"[0-9]+", text)
        if len(numbers) not in counts or not re.fullmatch(r"([0-9]{1,9}\b[-–−.,/;()\s]*)+", text.lstrip("(")):
            raise BadInput("figures", f"give {wanted}, as in {example}" + f", not {quote(text)}" * bool(text))
        if self["kind"] in _AIR:
            fields = dict(zip(("shift", "modifier"), map(int, numbers), strict=False))
            return AirCounter.parse(
                {"nation": self["nation"], "helicopter": self["kind"] == "helicopter", **fields}
                | {"name": self.typed("name") or None, **self.arrival(hex)}
            )
        if self["kind"] == "leader":
            self._typed.update({"shift": numbers[0], "movement": numbers[1]})
        else:
            front = 3 if len(numbers) in (3, 6) else 4
            self._typed.update({"front": "-".join(numbers[:front]), "back": "-".join(numbers[front:])})
        return self.counter(hex)

    def figures_field(self) -> Node:
        return self.field("figures", "Figures", digits=True, hint=self._asked[0])

    def render(self) -> Node:
        is_unit = self._asked is _UNIT
        support = " If the counter has a support shift, type it as a fourth figure." * is_unit
        return [
            self._identity(),
            self._size() if is_unit else None,
            self.field("name", "Designation", hint="optional"),
            p(".hint")[f"Type {self._asked[1]}. Put a dot between the figures.{support}"],
        ]
