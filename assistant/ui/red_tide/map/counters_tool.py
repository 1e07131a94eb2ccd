"""The Counters tool: add, flip, eliminate and rebuild counters, and set up the owner's."""

from htpy import Node, b, div, p, small, span

from assistant.core.hexes import Hex
from assistant.core.words import counted
from assistant.games.red_tide import map_moves
from assistant.games.red_tide.counters import Counter, Unit
from assistant.games.red_tide.countries import NEUTRALS, Neutral, country_name
from assistant.games.red_tide.events.units import Arrival, Fate, NeutralityChanged, UnitCorrected, UnitsAdded
from assistant.games.red_tide.state import State
from assistant.ui.maps.marks import Marks
from assistant.ui.parts import card, fold, group, key, submit, toggle
from assistant.ui.red_tide.map.counter_form import CounterForm
from assistant.ui.red_tide.map.placing import Placing
from assistant.ui.red_tide.map.tool import Tool, counter_keys, prompt
from assistant.ui.view import Page, action, do


class CountersTool(Tool):
    name = "counters tool"
    title = "Counters"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._form, self._placing = CounterForm(page), Placing(page)
        self._hex: Hex | None = None
        self._id: int | None = None
        self._editing, self._keeping = False, True

    def leave_game(self) -> None:
        self._id = None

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
        return {
            id: Counter.parse(given) for id, given in self.sitting.owner.counters(self.sitting.game).items()
        }

    @action
    def pick(self, id: int) -> None:
        self._id, self._editing = None if id == self._id else id, False

    @action
    def toggle_keeping(self) -> None:
        self._keeping = not self._keeping

    @action
    def add(self, hex: Hex) -> None:
        counter = self._form.counter(hex)
        with self.sitting.database.transaction():
            keeps = self._keeping and not self.state.practice
            source = self.sitting.owner.keep_counter(self.sitting.game, counter) if keeps else None
            self.sitting.record(
                UnitsAdded(arrivals=(Arrival(counter=counter, hex=counter.hex, source=source),))
            )
        self._form.fill("name")

    @action
    def change(self, id: int, fate: Fate) -> None:
        self.sitting.record(
            map_moves.changed(self.state, self.sitting.table, self.state.position.unit(id), fate)
        )

    @action
    def rebuild(self, id: int) -> None:
        self.sitting.record(map_moves.rebuilt(self.state, self.sitting.table, self.state.position.unit(id)))

    @action
    def edit(self, id: int) -> None:
        self._form.load(self.state.position.unit(id).counter)
        self._editing = True

    @action
    def save(self, id: int) -> None:
        unit = self.state.position.unit(id)
        counter = self._form.counter(unit.counter.hex or unit.hex)
        with self.sitting.database.transaction():
            self.sitting.record(UnitCorrected(unit=id, counter=counter))
            if unit.source in self._mine():
                self.sitting.owner.keep_counter(self.sitting.game, counter, unit.source)
        self._editing = False

    @action
    def set_up(self) -> None:
        free = self.state.options.free_deployment
        arrivals = [
            Arrival(counter=counter, hex=None if free else counter.hex, source=id)
            for id, counter in self._unused().items()
        ]
        if arrivals:
            self.sitting.record(UnitsAdded.parse({"arrivals": arrivals}))

    @action
    def forget(self, id: int) -> None:
        self.sitting.owner.forget_counter(id)

    @action
    def set_violated(self, country: Neutral, violated: bool) -> None:
        self.sitting.record(NeutralityChanged(country=country, violated=violated))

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
        neutrals = (
            toggle(
                f"{country_name(country)} is invaded",
                do(self.set_violated, country, country not in self.state.violated),
                country in self.state.violated,
            )
            for country in NEUTRALS
        )

        def keys(name: str, units: list[Unit]) -> Node:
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
            card(f"In {hex}", keys("In the hex", stack)) if stack else None,
            self._adding(hex) if hex and not self._editing else None,
            card("Waiting to enter", keys("Waiting", position.waiting)) if position.waiting else None,
            self._owners(),
            div(".card.folded", data_key="rest")[
                fold("Eliminated", keys("Eliminated", lost), aside=str(len(lost))) if lost else None,
                fold("Neutrals", group("Neutrals", neutrals), aside="6.10"),
            ],
        ], Marks(rings={hex: "picked"} if hex else {})

    def _adding(self, hex: Hex) -> Node:
        keeping = toggle(
            "Keep it for later games", do(self.toggle_keeping), self._keeping, "with this as its set-up hex"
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
                key(
                    "Flip",
                    do(self.change, unit.id, "restored" if unit.degraded else "degraded"),
                    disabled=not unit.counter.back,
                ),
                key("Rebuild", do(self.rebuild, unit.id), disabled=not unit.degraded),
                key("Eliminate", do(self.change, unit.id, "eliminated"), style="danger"),
            ]
        due = (
            f", due on turn {unit.counter.turn}"
            if unit.counter.turn and not (unit.hex or unit.eliminated)
            else ""
        )
        return [
            p[b[str(unit)], due],
            group(
                "Counter",
                on_map,
                self._placing.keys(unit),
                key("Edit", do(self.edit, unit.id)),
                key("Take out", do(self.change, unit.id, "removed"), style="danger"),
                style="thirds",
            ),
        ]

    def _owners(self) -> Node:
        mine, unused = self._mine(), self._unused()
        if not mine:
            return None
        rows = (
            div(".option", data_key=id)[
                span[b[str(Unit(id, counter, None))], small[counter.hex or f"turn {counter.turn}"]],
                key("Forget", do(self.forget, id), style="danger", name=f"Forget counter {id}"),
            ]
            for id, counter in mine.items()
        )
        return card(
            "Your counters",
            self.form(
                "set up",
                None,
                key(f"Set up {counted(len(unused), 'counter')}", do(self.set_up), style="primary wide"),
            )
            if unused
            else None,
            fold("Kept for later games", rows, aside=str(len(mine))),
        )
