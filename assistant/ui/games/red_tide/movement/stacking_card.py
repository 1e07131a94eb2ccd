"""The stacking check."""

from htpy import Node, b, p, small, span

from assistant.core.words import capital
from assistant.games.red_tide.movement.stacking import StackedUnit, Stacking
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import Variant
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, group, reasons, toggle
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page


def _kinds(variant: Variant) -> dict[str, tuple[str, StackedUnit]]:
    """The size symbol on the counter, and a unit that stands for the kind."""
    brigades_are_free = "brigade" in variant.free_sizes
    return {
        "Division" if brigades_are_free else "Division or brigade": ("XX", StackedUnit(size="division")),
        "The same, degraded": ("xx", StackedUnit(size="division", degraded=True)),
        f"{capital(variant.free_sizes[-1])} or smaller": (
            "X" if brigades_are_free else "III",
            StackedUnit(size="regiment"),
        ),
    }


class StackingCard(RedTidePart):
    name = "stacking"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._stack = Stacking(units=())

    @action
    def add(self, kind: str) -> None:
        self._stack = Stacking.parse(
            {"units": [*self._stack.units, _kinds(self.variant)[kind][1]], "city": self._stack.city}
        )

    @action
    def toggle_city(self) -> None:
        self._stack = self._stack.but(city=not self._stack.city)

    @action
    def clear(self) -> None:
        self._stack = Stacking(units=())

    def render(self) -> Node:
        ruling = self._stack.ask(self.context)
        buttons = (
            button(
                [span[kind], small[f"{symbol} × {self._stack.units.count(unit)}"]],
                do(self.add, kind),
                style="toggle",
                name=kind,
                repeats=True,
            )
            for kind, (symbol, unit) in _kinds(self.variant).items()
        )
        answer = [
            p(class_=["finding", {"bad": not ruling.answer.legal}], role="status")[b[ruling.headline]],
            reasons(ruling),
        ]
        return card(
            "Stacking",
            group("Add a unit", buttons),
            group(
                "Stack",
                toggle("In a city", do(self.toggle_city), self._stack.city),
                button("Clear", do(self.clear), name="Clear the stack"),
            ),
            answer if self._stack.units else p(".hint")["Tap once for each land unit in the hex."],
        )
