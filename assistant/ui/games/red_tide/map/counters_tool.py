"""The Counters tool: add, flip, eliminate and rebuild counters, and set up the owner's."""

from htpy import Node, b, div, p, small, span

from assistant.core.hexes import Hex
from assistant.core.words import counted
from assistant.games.red_tide.map.counters import Counter, Unit
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.events import Fate, UnitCorrected
from assistant.games.red_tide.owned import US_BOUNDARY
from assistant.games.red_tide.setting_up import placing as setting_up
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, fold, group, submit, toggle
from assistant.ui.games.red_tide.map.counter_form import CounterForm
from assistant.ui.games.red_tide.map.placing import Placing
from assistant.ui.games.red_tide.map.tool import Tool, counter_keys
from assistant.ui.games.red_tide.movement.neutrals import Neutrals
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import prompt
from assistant.ui.play.part import Page


class CountersTool(Tool):
    name = "counters tool"
    title = "Counters"

    def __init__(self, page: Page[State], neutrals: Neutrals) -> None:
        super().__init__(page)
        self._form, self._placing, self._neutrals = CounterForm(page), Placing(page), neutrals
        self._hex: Hex | None = None
        self._id: int | None = None
        self._editing = False
        self._keeping: bool | None = None  # None for what is usual
        self._kept_lately: set[int] = set()

    def leave_game(self) -> None:
        self._id, self._hex, self._keeping, self._kept_lately = None, None, None, set()

    @property
    def _keeps(self) -> bool:
        """Usually, until play begins."""
        usual = (self.state.turn, self.state.step) == (1, 1)
        return not self.state.practice and (usual if self._keeping is None else self._keeping)

    @property
    def is_in_use(self) -> bool:
        return bool(self._hex or self._id or self._placing.unit)

    def catch_up(self) -> None:
        if self._id not in self.state.position.units:
            self._id, self._editing = None, False

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if self._placing.unit:
            self._placing.tap(hex)
            return
        stack = self.state.position.stack(hex)
        self._hex, self._id, self._editing = hex, stack[0].id if len(stack) == 1 else None, False

    def _mine(self) -> dict[int, Counter]:
        if self.state.practice:
            return {}
        return {id: Counter.parse(given) for id, given in self.user_data.counters(self.variant.board).items()}

    @action
    def pick(self, id: int) -> None:
        self._id, self._editing = None if id == self._id else id, False

    @action
    def toggle_keeping(self) -> None:
        self._keeping = not self._keeps

    @action
    def add(self, hex: Hex) -> None:
        counter, source = self._form.counter(hex), None
        with self.open_game.database.transaction():
            if self._keeps:
                # One that was added and undone is being entered again.
                undone = (id for id in self._unused() if id in self._kept_lately)
                source = self.user_data.keep_counter(self.variant.board, counter, next(undone, None))
            self.open_game.record(
                setting_up.added(
                    self.state, self.context, counter, source, self.open_game.recall(US_BOUNDARY)
                )
            )
        if source is not None:
            self._kept_lately.add(source)
        self._form.fill("name")

    @action
    def change(self, id: int, fate: Fate) -> None:
        self.open_game.record(map_moves.changed(self.state, self.context, self.state.position.unit(id), fate))

    @action
    def rebuild(self, id: int) -> None:
        self.open_game.record(map_moves.rebuilt(self.state, self.context, self.state.position.unit(id)))

    @action
    def edit(self, id: int) -> None:
        self._form.load(self.state.position.unit(id).counter)
        self._editing = True

    @action
    def save(self, id: int) -> None:
        unit = self.state.position.unit(id)
        self._correct(unit, self._form.counter(unit.counter.hex or unit.hex))
        self._editing = False

    @action
    def set_up_here(self, id: int) -> None:
        unit = self.state.position.unit(id)
        self._correct(unit, unit.counter.but(hex=unit.hex))

    def _correct(self, unit: Unit, counter: Counter) -> None:
        with self.open_game.database.transaction():
            self.open_game.record(UnitCorrected(unit=unit.id, counter=counter))
            if unit.source in self._mine():
                self.user_data.keep_counter(self.variant.board, counter, unit.source)

    @action
    def set_up(self) -> None:
        if unused := self._unused():
            self.open_game.record(setting_up.set_up(self.state, self.context, unused))

    @action
    def forget(self, id: int) -> None:
        self.user_data.forget_counter(id)

    def _unused(self) -> dict[int, Counter]:
        used = {unit.source for unit in self.state.position.units.values()}
        return {id: counter for id, counter in self._mine().items() if id not in used}

    def draw(self) -> tuple[Node, Marks]:
        if self._placing.unit:
            return self._placing.draw()
        hex, position = self._hex, self.state.position
        unit = position.units.get(self._id or 0)
        stack = position.stack(hex)
        lost = [each for each in position.units.values() if each.eliminated]

        def buttons(name: str, units: list[Unit]) -> Node:
            return [
                counter_keys(name, units, lambda id: do(self.pick, id), [self._id or 0]),
                self._unit(unit) if unit and unit in units else None,
            ]

        return [
            None
            if hex
            else prompt(
                "Tap a hex", "Add a counter to it, or flip one that is there. Counters are optional."
            ),
            card(f"In {hex}", buttons("In the hex", stack)) if stack else None,
            self._adding(hex) if hex and not self._editing else None,
            card("Waiting to enter", buttons("Waiting", position.waiting)) if position.waiting else None,
            self._owners(),
            div(".card.folded", data_key="rest")[
                fold("Eliminated", buttons("Eliminated", lost), aside=str(len(lost))) if lost else None,
                fold("Neutrals", group("Neutrals", self._neutrals.render()), aside=self.variant.cite("6.10")),
            ],
        ], Marks(rings={hex: "picked"} if hex else {})

    def _adding(self, hex: Hex) -> Node:
        keeping = toggle(
            "Keep it for later games", do(self.toggle_keeping), self._keeps, "with this as its set-up hex"
        )
        hint = p(".hint")["A fourth figure is a support shift, as in 2-1-6-1."]
        form = self.form(
            "add",
            do(self.add, hex),
            self._form.render(),
            hint,
            None if self.state.practice else keeping,
            submit("Add the counter", "primary wide"),
        )
        return card(f"Add a counter in {hex}", form)

    def _unit(self, unit: Unit) -> Node:
        if self._editing:
            return self.form(
                "edit",
                do(self.save, unit.id),
                self._form.render(),
                submit("Keep the counter", "primary wide"),
            )
        on_map = []
        if unit.hex:
            on_map = [
                button(
                    "Flip",
                    do(self.change, unit.id, "restored" if unit.degraded else "degraded"),
                    disabled=not unit.counter.back,
                ),
                button("Rebuild", do(self.rebuild, unit.id), disabled=not unit.degraded),
                button("Eliminate", do(self.change, unit.id, "eliminated"), style="danger"),
            ]
        due = (
            f", {_when(unit.counter, unit.due_on)}"
            if unit.is_reinforcement and not (unit.hex or unit.eliminated)
            else ""
        )
        is_misplaced = unit.source and unit.hex not in (None, unit.counter.hex) and not unit.is_reinforcement
        return [
            p[b[str(unit)], ", withdrawn (13.0)" if unit.withdrawn else due],
            group(
                "Counter",
                on_map,
                self._placing.buttons(unit),
                button("Set it up here in future", do(self.set_up_here, unit.id)) if is_misplaced else None,
                button("Edit", do(self.edit, unit.id)),
                button("Take out", do(self.change, unit.id, "removed"), style="danger"),
                style="thirds",
            ),
        ]

    def _owners(self) -> Node:
        mine, unused = self._mine(), self._unused()
        if not mine:
            return None
        rows = (
            div(".option", data_key=id)[
                span[b[str(Unit(id, counter, None))], small[_when(counter, counter.turn)]],
                button("Forget", do(self.forget, id), style="danger", name=f"Forget counter {id}"),
            ]
            for id, counter in mine.items()
        )
        return card(
            "Your counters",
            self.form(
                "set up",
                None,
                button(f"Set up {counted(len(unused), 'counter')}", do(self.set_up), style="primary wide"),
            )
            if unused
            else None,
            fold("Kept for later games", rows, aside=str(len(mine))),
        )


def _when(counter: Counter, turn: int | None) -> str:
    return (
        f"due on turn {turn}"
        if turn
        else "arrives by a roll"
        if counter.variable
        else counter.hex or "no set-up hex"
    )
