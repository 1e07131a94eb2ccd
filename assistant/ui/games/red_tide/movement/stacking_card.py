"""The stacking check."""

from htpy import Node, b, p, small, span

from assistant.core.words import capital
from assistant.games.red_tide.movement.stacking import StackedUnit, Stacking
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import Variant
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, group, reasons
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.question_form import QuestionForm


def _kinds(variant: Variant) -> dict[str, tuple[str, StackedUnit]]:
    """Returns, for each kind of unit that stacks alike, its size symbol and a unit of that kind."""
    brigades_are_free = "brigade" in variant.free_sizes
    return {
        "Division" if brigades_are_free else "Division or brigade": ("XX", StackedUnit(size="division")),
        "The same, degraded": ("xx", StackedUnit(size="division", degraded=True)),
        f"{capital(variant.free_sizes[-1])} or smaller": (
            "X" if brigades_are_free else "III",
            StackedUnit(size="regiment"),
        ),
    }


class StackingCard(QuestionForm[State], RedTidePart):
    name = "stacking"

    @action
    def add(self, kind: str) -> None:
        self.update(
            units=self.build(Stacking, units=[*self.items("units"), _kinds(self.variant)[kind][1]]).units
        )

    def render(self) -> Node:
        stack = self.build(Stacking, units=self.items("units"))
        ruling = stack.ask(self.context)
        buttons = (
            button(
                [span[kind], small[f"{symbol} × {stack.units.count(unit)}"]],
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
                self.flag("city", "In a city"),
                button("Empty the stack", do(self.clear)),
            ),
            answer if stack.units else p(".hint")["Tap once for each land unit in the hex."],
        )
