"""A side's own record of the chits under its regiments (9.0)."""

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.games.iron_tide.combat.chit_events import ChitKept, ChitRevealed
from assistant.games.iron_tide.combat.regiments import Regiment
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.units import NATIONS, SIDES, TYPES, Side, Unit
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, fold, group, menu, sheet, submit, toggle
from assistant.ui.games.iron_tide.combat.attack_editor import AttackEditor
from assistant.ui.games.iron_tide.combat.counters import FIGHTING_TYPES, symbol
from assistant.ui.games.iron_tide.combat.force import Force
from assistant.ui.play.part import Page, Part

_TYPED = ("name", "full", "reduced")
_TYPES = {type: title for type, title in FIGHTING_TYPES.items() if type != "artillery"}


class ChitBook(Part[State]):
    """A seated side's is always open. At a shared screen one side opens its own, and hides it again."""

    name = "chits"

    def __init__(self, page: Page[State], editor: AttackEditor) -> None:
        super().__init__(page)
        self._editor = editor
        self._looking: Side | None = None
        self._writing: Side | None = None
        self._instead_of: str | None = None
        self._chosen: dict[str, object] = {}

    def catch_up(self) -> None:
        if self._looking not in self.seat.sees:
            self._looking = None
        if self._writing and self._writing not in self.seat.sees:
            self.close()

    def leave_game(self) -> None:
        self._looking = None
        self.close()

    @action
    def look(self, side: Side | None) -> None:
        self._looking = side

    def _regiment(self, side: Side, name: str) -> Regiment:
        self.seat.check_sees(side)
        if name not in (kept := self.state.regiments_of(side)):
            raise BadInput("", "no chit is kept under that regiment")
        return kept[name]

    def _force(self, side: Side) -> Force:
        return self._editor.attackers if side == self._editor.side else self._editor.defenders

    @action
    def add(self, side: Side, name: str) -> None:
        """To this screen's attack alone."""
        self._force(side).add_regiment(name, self._regiment(side, name).unit, kept_by=side)

    @action
    def reveal(self, side: Side, name: str) -> None:
        self.open_game.record(ChitRevealed(side=side, face=self._regiment(side, name).face))
        self.add(side, name)

    @action
    def write(self, side: Side, name: str | None) -> None:
        self._open(side, self._regiment(side, name).as_json() if name else {}, name)

    def begin(self, side: Side, unit: Unit, reduced: int | None) -> None:
        self._open(
            side, {"type": unit.type, "nation": unit.nation, "full": unit.strength, "reduced": reduced}
        )

    def _open(self, side: Side, given: dict[str, object], instead_of: str | None = None) -> None:
        self.seat.check_sees(side)
        self._writing, self._instead_of = side, instead_of
        fresh = {"type": "infantry", "nation": next(iter(NATIONS[side])), "is_reduced": False}
        self._chosen = {name: given.get(name) or value for name, value in fresh.items()}
        for name in _TYPED:
            self.fill(name, given.get(name))

    @action
    def close(self) -> None:
        self._writing, self._instead_of, self._chosen = None, None, {}
        for name in _TYPED:
            self.fill(name)

    @action
    def set(self, name: str, value: object) -> None:
        self._chosen[name] = value

    @action
    def keep(self) -> None:
        typed = {
            "name": self.typed("name"),
            "full": self.typed_number("full"),
            "reduced": self.typed_number("reduced") if self.typed("reduced") else None,
        }
        self._record(Regiment.parse(self._chosen | typed))

    @action
    def remove(self) -> None:
        self._record(None)

    def _record(self, regiment: Regiment | None) -> None:
        if self._writing:
            self.open_game.record(
                ChitKept(side=self._writing, instead_of=self._instead_of, regiment=regiment)
            )
            self.close()

    def render(self) -> Node:
        own = [side for side in SIDES if side in self.seat.sees]
        if not own:
            return None
        side = own[0] if self.seat.side else self._looking
        if side is None:
            buttons = (button(f"Show {SIDES[each]} chits", do(self.look, each)) for each in own)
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
                "Add", do(self.add, side, name), name=f"Add {name}", disabled=self._force(side).holds(name)
            ),
            button(
                "Reveal",
                do(self.reveal, side, name),
                name=f"Reveal {name}",
                disabled=self.state.revealed.get((side, name)) == regiment.face,
            ),
        ]

    def overlay(self) -> Node:
        if not (side := self._writing):
            return None
        chosen, is_reduced = self._chosen, bool(self._chosen["is_reduced"])
        return sheet(
            f"A hidden {SIDES[side]} chit",
            do(self.close),
            self.form(
                "keep",
                do(self.keep),
                self.field("name", "Regiment", hint="as on its counter", focus=not self._instead_of),
                self.field("full", "Full", digits=True),
                self.field("reduced", "Reduced", digits=True, hint="optional"),
                menu("Type", _TYPES, chosen["type"], choose(self.set, "type")),
                menu("Nation", NATIONS[side], chosen["nation"], choose(self.set, "nation"))
                if side == "allied"
                else None,
                toggle("Reduced side up", do(self.set, "is_reduced", not is_reduced), is_reduced),
                submit("Keep it hidden", "primary wide"),
            ),
            button("Remove the chit", do(self.remove), style="danger") if self._instead_of else None,
        )
