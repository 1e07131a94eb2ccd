"""What Red Tide adds to the Counters tool: editing, rebuilding, landing and the neutrals."""

from htpy import Node

from assistant.core.hexes import Hex
from assistant.games.red_tide.map.counters import Counter, Unit
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.events import Fate, UnitCorrected
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.reinforcements import may_land
from assistant.games.red_tide.variants import variant_at
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, fold, group, submit
from assistant.ui.games.red_tide.map.counter_form import EditedCounterForm
from assistant.ui.games.red_tide.map.placing import Placing
from assistant.ui.games.red_tide.map.spec import MAP_SPEC
from assistant.ui.games.red_tide.movement.neutrals import Neutrals
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.roster.box import RedTideBox, why_absent
from assistant.ui.map.marks import Marks
from assistant.ui.map.tools.counters_tool import CountersTool
from assistant.ui.play.part import Page


class RedTideCountersTool(CountersTool[State], RedTidePart):
    hint = "Then add a counter to the hex, or flip one that is there. Counters are optional."
    box_kind = RedTideBox
    _edited = per_board[int | None](None)  # the unit whose counter is in the form

    def __init__(self, page: Page[State], neutrals: Neutrals) -> None:
        super().__init__(page, MAP_SPEC)
        self._placing, self._neutrals = Placing(page, self), neutrals
        self._edit_form = EditedCounterForm(page)

    @property
    def _is_editing(self) -> bool:
        return self._edited in self.position.units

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
            if unit.source in self.page.part(RedTideBox).mine():
                self.user_data.keep_counter(self.variant.board, counter, unit.source)

    def draw_placing(self, unit: Unit) -> tuple[Node, Marks]:
        return self._placing.draw(unit)

    def more_cards(self) -> Node:
        return self.page.part(RedTideBox).owned() if self._is_editing else super().more_cards()

    def more_folds(self) -> list[Node]:
        return [fold("Neutrals", group("Neutrals", self._neutrals.render()), aside=self.variant.cite("6.10"))]

    def details(self, unit: Unit, note: str = "", more: Node = None) -> Node:
        if self._is_editing:
            keep = submit("Keep the counter", "primary wide")
            return self.form("edit", do(self.save, unit.id), self._edit_form.render(), keep)
        if absence := why_absent(unit):
            note = f", {absence}"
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
            button("Rebuild", do(self.rebuild, unit.id), disabled=not unit.degraded)
            if unit.is_in_play
            else None,
            button("Set it up here in future", do(self.set_up_here, unit.id)) if is_misplaced else None,
            button("Edit", do(self.edit, unit.id)),
        ]
        return super().details(unit, note, more)
