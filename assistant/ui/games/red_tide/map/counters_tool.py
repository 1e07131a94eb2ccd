"""What Red Tide adds to the Counters tool: adding, editing and rebuilding, and the owner's set-up."""

from htpy import Node, b, div, small, span

from assistant.core.hexes import Hex
from assistant.core.words import counted
from assistant.games.red_tide.map.counters import Counter, Unit
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.events import Fate, UnitCorrected
from assistant.games.red_tide.owned import US_BOUNDARY
from assistant.games.red_tide.setting_up import placing as setting_up
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.reinforcements import may_land
from assistant.games.red_tide.variants import variant_at
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, fold, group, submit, toggle
from assistant.ui.games.red_tide.map.counter_form import CounterForm, EditedCounterForm
from assistant.ui.games.red_tide.map.placing import Placing
from assistant.ui.games.red_tide.map.spec import MAP_SPEC
from assistant.ui.games.red_tide.movement.neutrals import Neutrals
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.map.marks import Marks
from assistant.ui.map.tools.counters_tool import CountersTool
from assistant.ui.play.part import Page


class RedTideCountersTool(CountersTool[State], RedTidePart):
    hint = "Then add a counter to the hex, or flip one that is there. Counters are optional."
    _edited = per_board[int | None](None)  # the unit whose counter is in the form
    _keeping = per_board[bool | None](None)  # None until the players choose

    def __init__(self, page: Page[State], neutrals: Neutrals) -> None:
        super().__init__(page, MAP_SPEC)
        self._form, self._placing, self._neutrals = CounterForm(page), Placing(page, self), neutrals
        self._edit_form = EditedCounterForm(page)

    @property
    def _is_editing(self) -> bool:
        return self._edited in self.position.units

    @property
    def _keeps(self) -> bool:
        """Whether a new counter is also kept for later games. By default it is, until play begins."""
        usual = (self.state.turn, self.state.step) == (1, 1)
        return not self.state.practice and (usual if self._keeping is None else self._keeping)

    def _mine(self) -> dict[int, Counter]:
        if self.state.practice:
            return {}
        return {id: Counter.parse(given) for id, given in self.user_data.counters(self.variant.board).items()}

    @action
    def pick(self, id: int | None) -> None:
        super().pick(id)
        self._edited = None

    @action
    def begin_placing(self, id: int | None, is_landing: bool = False) -> None:
        super().begin_placing(id)
        self._placing.begin(is_landing)

    def place(self, hex: Hex) -> None:
        self._placing.tap(self.being_placed, hex)

    @action
    def set_keeping(self, keeps: bool) -> None:
        self._keeping = keeps

    @action
    def add(self, hex: Hex) -> None:
        counter, source = self._form.counter(hex), None
        with self.open_game.one_action():
            if self._keeps:
                source = self.user_data.keep_counter(self.variant.board, counter)
            self.open_game.record(
                setting_up.added(
                    self.state, self.context, counter, source, self.open_game.recall(US_BOUNDARY)
                )
            )
        self._form.fill("name")

    @action
    def change(self, id: int, fate: Fate) -> None:
        self.open_game.record(map_moves.changed(self.state, self.context, self.state.position.unit(id), fate))

    @action
    def rebuild(self, id: int) -> None:
        self.open_game.record(map_moves.rebuilt(self.state, self.context, self.state.position.unit(id)))

    @action
    def transfer(self, id: int, hex: Hex) -> None:
        """Puts the counter on this hex of the other map, unless it is there already."""
        if (unit := self.state.position.unit(id)).hex != hex:
            self.open_game.record(map_moves.transferred(self.state, self.context, unit))

    @action
    def edit(self, id: int) -> None:
        self._edit_form.load(self.state.position.unit(id).counter)
        self._edited = id

    @action
    def save(self, id: int) -> None:
        unit = self.state.position.unit(id)
        self._correct(unit, self._edit_form.counter(unit.counter.hex or unit.hex))
        self._edited = None

    @action
    def set_up_here(self, id: int) -> None:
        unit = self.state.position.unit(id)
        self._correct(unit, unit.counter.but(hex=unit.hex))

    def _correct(self, unit: Unit, counter: Counter) -> None:
        with self.open_game.one_action():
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

    def draw_placing(self, unit: Unit) -> tuple[Node, Marks]:
        return self._placing.draw(unit)

    def more_cards(self) -> Node:
        return [self._adding(self.hex) if self.hex and not self._is_editing else None, self._owners()]

    def more_folds(self) -> list[Node]:
        return [fold("Neutrals", group("Neutrals", self._neutrals.render()), aside=self.variant.cite("6.10"))]

    def _adding(self, hex: Hex) -> Node:
        keeping = toggle(
            "Keep it for later games",
            do(self.set_keeping, not self._keeps),
            self._keeps,
            "with this as its set-up hex",
        )
        form = self.form(
            "add",
            do(self.add, hex),
            self._form.render(),
            None if self.state.practice else keeping,
            submit("Add the counter", "primary wide"),
        )
        return card(f"Add a counter in {hex}", form)

    def details(self, unit: Unit, note: str = "", more: Node = None) -> Node:
        if self._is_editing:
            keep = submit("Keep the counter", "primary wide")
            return self.form("edit", do(self.save, unit.id), self._edit_form.render(), keep)
        if unit.withdrawn:
            note = ", withdrawn (13.0)"
        elif unit.is_reinforcement and not (unit.hex or unit.eliminated):
            note = f", {_when(unit.counter, unit.due_on)}"
        lands = may_land(unit, self.context.board, self.state.turn)
        is_misplaced = unit.source and unit.hex not in (None, unit.counter.hex) and not unit.is_reinforcement
        twin = map_moves.other_hex(self.state, unit)
        more = [
            button(f"Move it to {variant_at(twin).name}'s map", do(self.transfer, unit.id, twin))
            if twin
            else None,
            button("Land on a coast", do(self.begin_placing, unit.id, True), style="primary")
            if lands
            else None,
            button("Rebuild", do(self.rebuild, unit.id), disabled=not unit.degraded) if unit.hex else None,
            button("Set it up here in future", do(self.set_up_here, unit.id)) if is_misplaced else None,
            button("Edit", do(self.edit, unit.id)),
        ]
        return super().details(unit, note, more)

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
        else "arrives on a die roll"
        if counter.variable
        else counter.hex or "no set-up hex"
    )
