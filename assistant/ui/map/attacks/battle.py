"""The base of a game's form for an attack on the map, and the tool that turns taps into its inputs."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from htpy import Node, p, section

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.ui.framework.actions import do
from assistant.ui.framework.parts import cited
from assistant.ui.map.attacks.procedure_form import ProcedureForm
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import PieceTool
from assistant.ui.play.open_game import StateT
from assistant.wargame.game import Line


class MapBattle(ProcedureForm[StateT]):
    """Its inputs are the target `hex` and the ids of the attacking `units`.

    A subclass gives `candidates`, and `walk`, `read` and `draw`. Its button for the roll calls `set_going`.
    """

    name, noun, title = "battle", "attack", "Attack"
    kept: ClassVar = ()
    draft_lasts = "board"  # a declaration outlasts a step that another device takes

    @property
    def candidates(self) -> Sequence[Any]:
        """The units that could attack the target."""
        raise NotImplementedError

    @property
    def attackers(self) -> list[Any]:
        return [unit for unit in self.candidates if unit.id in self.items("units")]

    @property
    def targets(self) -> list[Hex]:
        """The hexes that are attacked."""
        return [self["hex"]] if self["hex"] else []

    def aim(self, hex: Hex) -> None:
        """Starts a new draft against that hex."""
        self.clear()
        self.update(hex=hex)

    def picked_by_a_tap(self, stack: list[Any]) -> list[Any]:
        """Returns those of a hex's candidates that a tap on it adds to the attack."""
        return stack

    def tap(self, hex: Hex) -> None:
        """Takes a tap as the waiting decision's option, as a stack of attackers, or as the target."""
        if self.choose_hex(hex) or (self.is_busy and not self.is_correcting):
            return
        if here := [unit for unit in self.candidates if unit.hex == hex]:
            ids, picked = {unit.id for unit in here}, {*self.items("units")}
            added = {unit.id for unit in self.picked_by_a_tap(here)}
            self.update(units=sorted(picked - ids if picked & ids else picked | added))
        elif self.is_correcting:
            raise BadInput("", "first save or cancel the correction")
        elif hex == self["hex"]:
            self.clear()
        else:
            self.aim(hex)

    def choose_hex(self, hex: Hex) -> bool:
        """Takes the waiting decision's one option in that hex. Returns False if it has none there."""
        keys = [key for key, at in self._options().items() if at == hex]
        if len(keys) == 1:
            self.choose(self.place, keys[0])
        return len(keys) == 1

    def _options(self) -> dict[str, Hex]:
        """Returns the hex of each option of the waiting decision that has one, by the option's key."""
        shown = self.shown
        try:
            decision = shown.progress()[1] if shown.rolls else None
        except BadInput:
            return {}
        return {option.key: option.hex for option in decision.options if option.hex} if decision else {}

    def marks(self) -> Marks:
        """Rings the target and the attackers, and shades the hexes that can be tapped."""
        marks = Marks(rings=dict.fromkeys(self.shown.targets, "target"))
        picked = {unit.hex for unit in self.attackers if unit.hex} if not self.is_rolled else set()
        others = [unit.hex for unit in self.candidates if unit.hex and unit.hex not in picked]
        marks.rings |= dict.fromkeys(sorted(picked), "picked")
        if choices := [*self._options().values()] or ([] if self.is_rolled else others):
            marks.shades["choice"] = choices
        return marks

    def steps_card(self, effects: Sequence[Line], picture: Callable[[Any], Node], style: str = "") -> Node:
        """Draws the decision that the attack waits for, its effects so far, and the ways back and onward."""
        decision = self.shown.progress()[1]
        return section(class_=["card", "result", style], data_key=f"step {self.place}", data_reveal=True)[
            self.next_decision(decision, picture),
            cited(effects, "orders") or (None if decision else p["Nothing changes on the map."]),
            self.ways_back(decision),
            self.onward(),
        ]


class BattleTool(PieceTool[StateT]):
    """The Attack tool: tap the defender, then the attackers, and roll. A subclass sets `battle`."""

    name, title = "attack tool", MapBattle.title
    battle: MapBattle[StateT]

    @property
    def is_in_use(self) -> bool:
        return self.battle["hex"] is not None

    @property
    def side(self) -> str | None:
        return next((unit.side for unit in self.battle.candidates), None)

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        self.battle.tap(hex)

    def attacker_buttons(self) -> Node:
        """Draws each unit that could attack as a button, which adds it to the attack or takes it out."""
        battle, ids = self.battle, self.battle.items("units")
        return self.counter_buttons(
            "Attackers", battle.candidates, lambda id: do(battle.set_member, "units", id, id not in ids), ids
        )

    def draw(self) -> tuple[Node, Marks]:
        return self.battle.render(), self.battle.marks()
