"""The Counters tool: flip a counter, eliminate it, or put it anywhere on the map."""

from collections.abc import Sequence
from typing import Any, ClassVar

from htpy import Node, b, div, p

from assistant.core.hexes import Hex
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, fold, group
from assistant.ui.framework.tabs import ROSTER
from assistant.ui.map.marks import Marks
from assistant.ui.map.spec import MapSpec
from assistant.ui.map.tool import PieceTool, prompt
from assistant.ui.map.tools.counter_box import CounterBox
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page
from assistant.wargame.counters.piece_events import UnitChanged, UnitsMoved, UnitsRostered


class CountersTool(PieceTool[StateT]):
    """Works on one counter at a time. A game with more to offer adds cards and buttons in a subclass."""

    name = "counters tool"
    title = "Counters"
    hint = "Then flip, eliminate or move a counter that is there."
    hex = per_board[Hex | None](None)  # the hex whose stack is shown
    _picked = per_board[int | None](None)
    _placed = per_board[int | None](None)
    box_kind: ClassVar[type[CounterBox[Any]]] = CounterBox  # used if the game has a `counter_list`

    def __init__(self, page: Page[StateT], spec: MapSpec) -> None:
        super().__init__(page, spec)
        self.box = page.part(self.box_kind) if self.open_game.game.counter_list else None

    @property
    def picked(self) -> Any:
        """The unit whose buttons are shown, or None."""
        return self.position.units.get(self._picked or 0)

    @property
    def being_placed(self) -> Any:
        """The unit that the next tap puts on the map, or None."""
        return self.position.units.get(self._placed or 0)

    @property
    def is_in_use(self) -> bool:
        return bool(self.hex or self.picked or self.being_placed)

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if self.being_placed:
            self.place(hex)
        else:
            stack, self.hex = self.position.stack(hex), hex
            self.pick(stack[0].id if len(stack) == 1 else None)

    @action
    def pick(self, id: int | None) -> None:
        self._picked = id

    @action
    def change(self, id: int, fate: Any) -> None:
        self.open_game.record(self.open_game.game.event_like(UnitChanged)(unit=id, fate=fate))

    @action
    def put_on_roster(self, id: int) -> None:
        if not self.position.unit(id).on_roster:
            self.open_game.record(self.open_game.game.event_like(UnitsRostered)(units=(id,)))

    @action
    def begin_placing(self, id: int | None) -> None:
        """Makes the next tap put this unit on the map. None calls that off."""
        self._placed = id

    def place(self, hex: Hex) -> None:
        moved = self.open_game.game.event_like(UnitsMoved)
        self.open_game.record(moved(units=(self.being_placed.id,), to=hex))
        self.hex, self._placed = hex, None

    def draw(self) -> tuple[Node, Marks]:
        if self.being_placed:
            return self.draw_placing(self.being_placed)
        hex, waiting = self.hex, self.position.waiting
        stack, lost = (
            self.position.stack(hex),
            [each for each in self.position.units.values() if each.eliminated],
        )
        elsewhere = {"On the roster": self.position.roster, "Eliminated": lost}
        folds = [
            *(
                fold(title, self._counters(title, units), aside=str(len(units)))
                for title, units in elsewhere.items()
                if units
            ),
            *self.more_folds(),
        ]
        return [
            None if hex else prompt("Tap a hex", self.hint),
            card(f"In {hex}", self._counters("In the hex", stack)) if stack else None,
            self.more_cards(),
            card("Waiting to enter", self._counters("Waiting", waiting)) if waiting else None,
            div(".card.folded", data_key="rest")[folds] if folds else None,
        ], Marks(rings={hex: "picked"} if hex else {})

    def draw_placing(self, unit: Any) -> tuple[Node, Marks]:
        return [prompt(f"Tap a hex for {unit}"), button("Cancel", do(self.begin_placing, None))], Marks()

    def more_cards(self) -> Node:
        """Draws the cards that follow the tapped hex's: those of the owner's box, in a game that has one."""
        if self.box:
            return [self.box.adding(self.hex) if self.hex else None, self.box.owned()]
        return (
            prompt(f"There is no counter in {self.hex}")
            if self.hex and not self.position.stack(self.hex)
            else None
        )

    def more_folds(self) -> Sequence[Node]:
        """Draws the game's own folds, which come last."""
        return ()

    def _counters(self, name: str, units: Sequence[Any]) -> Node:
        picked = self.picked
        buttons = self.counter_buttons(
            name, units, lambda id: do(self.pick, None if id == self._picked else id), [self._picked or 0]
        )
        return [buttons, self.details(picked) if any(each.id == self._picked for each in units) else None]

    def controls(self, unit: Any) -> Node:
        """Draws a game's own controls for a unit in play, which take the place of the Flip button."""
        return None

    def details(self, unit: Any, note: str = "", more: Node = None) -> Node:
        """Draws the picked unit's name, then `note`, and its buttons, with `more` before the last."""
        controls = self.controls(unit) if unit.is_in_play else None
        fate = "restored" if unit.degraded else "degraded"
        flip = button("Flip", do(self.change, unit.id, fate), disabled=not unit.counter.back)
        eliminate = button("Eliminate", do(self.change, unit.id, "eliminated"), style="danger")
        buttons = [
            [None if controls else flip, eliminate] if unit.is_in_play else None,
            button("Put elsewhere" if unit.hex else "Put on the map", do(self.begin_placing, unit.id)),
            button("Put on the roster", do(self.put_on_roster, unit.id))
            if ROSTER in self.page.builders and not unit.on_roster
            else None,
            more,
            button("Take out", do(self.change, unit.id, "removed"), style="danger"),
        ]
        return [p[b[str(unit)], note], controls, group("Counter", buttons, style="thirds")]
