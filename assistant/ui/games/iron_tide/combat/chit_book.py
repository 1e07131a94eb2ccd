"""A side's own record of the chits under its regiments (9.0)."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.games.iron_tide.combat.chit_events import ChitKept, ChitRevealed
from assistant.games.iron_tide.combat.regiments import Regiment
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.units import NATIONS, TYPES
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, fold, group, sheet, submit
from assistant.ui.games.iron_tide.combat.counters import FIGHTING_TYPES, symbol
from assistant.ui.play.part import Page, Part
from assistant.ui.play.question_form import QuestionForm

if TYPE_CHECKING:
    from assistant.ui.games.iron_tide.combat.forces import Forces

_TYPED = ("name", "full", "reduced")
_TYPES = {type: title for type, title in FIGHTING_TYPES.items() if type != "artillery"}


class ChitBook(Part[State]):
    """The list of a side's chits. A seated side's is always open; a shared screen shows one at a time."""

    name = "chits"
    _looking = per_step[Side | None](None)

    def __init__(self, page: Page[State], forces_of: Callable[[Side], "Forces"]) -> None:
        """`forces_of` returns a side's list of units in the attack."""
        super().__init__(page)
        self._forces_of, self._sheet = forces_of, page.part(ChitSheet)

    @property
    def showing(self) -> Side | None:
        """The side whose hidden chits may be on the screen now."""
        wanted = self.seat.side or self._looking
        return next((side for side in SIDES if side == wanted and side in self.seat.sees), None)

    @action
    def look(self, side: Side | None) -> None:
        """Shows that side's chits, or with None, hides them."""
        self._looking = side

    def _regiment(self, side: Side, name: str) -> Regiment:
        self.seat.check_sees(side)
        if name not in (kept := self.state.regiments_of(side)):
            raise BadInput("", "no chit is kept under that regiment")
        return kept[name]

    @action
    def add(self, side: Side, name: str) -> None:
        """Adds the regiment to the attack on this screen, and tells no other."""
        self._forces_of(side).add_regiment(name, self._regiment(side, name).unit, kept_by=side)

    @action
    def reveal(self, side: Side, name: str) -> None:
        self.open_game.record(ChitRevealed(side=side, face=self._regiment(side, name).face))
        self.add(side, name)

    @action
    def write(self, side: Side, name: str | None) -> None:
        """Opens the dialog for that regiment's chit, or with None, for a new one."""
        self._sheet.open(side, self._regiment(side, name).as_json() if name else {})

    def render(self) -> Node:
        own = [side for side in SIDES if side in self.seat.sees]
        if not own:
            return None
        if not (side := self.showing):
            buttons = (button(f"Show {SIDES.labels[each]} chits", do(self.look, each)) for each in own)
            return fold("Hidden chits", group("Whose chits", buttons), p(".hint")["The opponent looks away."])
        kept = self.state.regiments_of(side)
        return fold(
            "Hidden chits",
            div(".scrolls.tall")[(self._row(side, kept[name]) for name in sorted(kept, key=str.casefold))]
            if kept
            else None,
            group(
                "Chits",
                button("Note a chit", do(self.write, side, None)),
                None if self.seat.side else button("Hide", do(self.look, None)),
            ),
            p(".hint")[
                "Add tries a regiment in the attack on this screen alone. ",
                "In this what-if it is never revealed, and its combat is not logged."
                if self.open_game.is_overheard
                else "Reveal it once the artillery and air are committed (9.0); "
                "logging the roll shows every strength too.",
            ],
        )

    def _row(self, side: Side, regiment: Regiment) -> Node:
        name, about = regiment.name, "reduced" if regiment.is_reduced else TYPES[regiment.type].lower()
        face = [symbol(regiment.type), span[b[name], small[about]], b[regiment.face.strength]]
        return div(".option.regiment", data_key=name)[
            button(
                face, do(self.write, side, name), name=f"{name}, strength {regiment.face.strength}: change"
            ),
            button(
                "Add",
                do(self.add, side, name),
                name=f"Add {name}",
                disabled=self._forces_of(side).holds(name),
            ),
            button(
                "Reveal",
                do(self.reveal, side, name),
                name=f"Reveal {name}",
                disabled=self.state.revealed.get((side, name)) == regiment.face,
            ),
        ]


class ChitSheet(QuestionForm[State]):
    """The dialog that notes, changes or removes one hidden chit. It is open while its draft has a side."""

    name = "chit sheet"
    shows_secrets = True
    kept: ClassVar = ()

    def open(self, side: Side, given: Inputs) -> None:
        """Opens the dialog with some fields of a `Regiment`. One that has a name is being changed."""
        self.seat.check_sees(side)
        fresh = {"type": "infantry", "nation": next(iter(NATIONS[side])), "is_reduced": False}
        chosen = {name: given.get(name) or value for name, value in fresh.items()}
        self.draft = chosen | {"side": side, "instead_of": given.get("name")}
        for name in _TYPED:
            self.fill(name, given.get(name))

    @action
    def keep(self) -> None:
        reduced = self.typed_number("reduced") if self.typed("reduced") else None
        self._record(
            self.build(Regiment, name=self.typed("name"), full=self.typed_number("full"), reduced=reduced)
        )

    @action
    def remove(self) -> None:
        self._record(None)

    def _record(self, regiment: Regiment | None) -> None:
        if self["side"]:
            self.open_game.record(self.build(ChitKept, regiment=regiment))
            self.clear()

    def overlay(self) -> Node:
        if not (side := self["side"]):
            return None
        return sheet(
            f"A hidden {SIDES.labels[side]} chit",
            do(self.clear),
            self.form(
                "keep",
                do(self.keep),
                self.field("name", "Regiment", hint="as on its counter", focus=not self["instead_of"]),
                self.field("full", "Full", digits=True),
                self.field("reduced", "Reduced", digits=True, hint="optional"),
                self.listed("type", "Type", _TYPES),
                self.listed("nation", "Nation", NATIONS[side]) if side == "allied" else None,
                self.flag("is_reduced", "Reduced side up"),
                submit("Keep it hidden", "primary wide"),
            ),
            button("Remove the chit", do(self.remove), style="danger") if self["instead_of"] else None,
        )
