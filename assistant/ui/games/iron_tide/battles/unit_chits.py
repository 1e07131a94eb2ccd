"""A side's own record of the chits under its counters (9.0)."""

from typing import ClassVar

from htpy import Node, b, div, p, small, span

from assistant.games.iron_tide.combat.chit_events import UnitChitKept
from assistant.games.iron_tide.combat.regiments import UnitChit
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, fold, group, sheet, submit
from assistant.ui.play.question_form import QuestionForm


class UnitChits(QuestionForm[State]):
    """The list of a side's regiments with their chits, and the dialog for the one `unit` that is open."""

    name = "unit chits"
    kept: ClassVar = ()
    _looking = per_step[tuple[Side | None, int]]((None, 0))  # whose chits, and on which visit to a view

    @property
    def showing(self) -> Side | None:
        """The side whose chits may be on the screen now. A shared screen hides them on leaving the view."""
        looked_at, visit = self._looking
        wanted = self.seat.side or (looked_at if visit == self.page.visits else None)
        return next((side for side in SIDES if side == wanted and side in self.seat.sees), None)

    @action
    def look(self, side: Side | None) -> None:
        """Shows that side's chits, or with None, hides them."""
        self._looking = side, self.page.visits

    @action
    def open(self, id: int) -> None:
        unit = self.state.position.unit(id)
        self.seat.check_sees(unit.side)
        self.draft, chit = {"unit": id}, self.state.chit_under(unit)
        for name in UnitChit.model_fields:
            self.fill(name, getattr(chit, name))

    @action
    def keep(self) -> None:
        if self["unit"]:
            unit = self.state.position.unit(self["unit"])
            typed = {name: self.typed_number(name) for name in UnitChit.model_fields if self.typed(name)}
            self.open_game.record(UnitChitKept(side=unit.side, unit=unit.id, chit=UnitChit.parse(typed)))
            self.clear()

    def render(self) -> Node:
        """Draws the list, or nothing in a game with no regiment in play."""
        units = self.state.position.units.values()
        own = [u for u in units if u.is_in_play and u.size == "regiment" and u.side in self.seat.sees]
        if not own:
            return None
        body: Node
        if side := self.showing:
            rows = (self._row(unit) for unit in sorted(own, key=str) if unit.side == side)
            hide = (
                None
                if self.seat.side
                else button("Hide", do(self.look, None), name="Hide the counters' chits")
            )
            body = [div(".scrolls.tall")[rows], hide]
        else:
            buttons = (
                button(f"Show the {SIDES.labels[each]} counters' chits", do(self.look, each))
                for each in SIDES
                if each in self.seat.sees
            )
            body = [
                group("Whose counters", buttons, style="row wraps"),
                p(".hint")["The opponent looks away."],
            ]
        return div(".card.folded", data_key=self.name)[fold("Chits under the counters", body)]

    def _row(self, unit: UnitInPlay) -> Node:
        strength = self.state.chit_strength(unit)
        about = " · ".join([unit.hex or "on the roster", *["reduced"] * unit.reduced])
        name = f"{unit}: {f'chit {strength}' if strength else 'no chit kept'}"
        face = [span[b[unit.counter.name], small[about]], b[strength or "?"]]
        return div(".option.regiment", data_key=str(unit.id))[button(face, do(self.open, unit.id), name=name)]

    def overlay(self) -> Node:
        unit = self.state.position.units.get(self["unit"])
        if not (unit and unit.side == self.showing):
            return None
        return sheet(
            f"The chit under {unit}",
            do(self.clear),
            self.form(
                "keep",
                do(self.keep),
                self.field("full", "Full", digits=True, focus=True),
                self.field("reduced", "Reduced", digits=True, hint="optional"),
                submit("Keep it hidden", "primary wide"),
            ),
        )
