"""The Attack tool: tap the defender, then the attackers, and roll."""

from collections.abc import Callable

from htpy import Node

from assistant.core.hexes import Hex
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.map.facts import HexLookup
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import button, card, group
from assistant.ui.games.red_tide.map.battle_form import BattleForm
from assistant.ui.games.red_tide.map.spec import MAP_SPEC
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.terrain_chips import TerrainChips
from assistant.ui.map.attacks.battle import BattleTool
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import prompt
from assistant.ui.play.part import Page


class AttackTool(BattleTool[State], RedTidePart):
    """Turns taps on the map and on counters into the inputs of `battle`."""

    battle: BattleForm

    def __init__(
        self,
        page: Page[State],
        chips: TerrainChips,
        calculate: Callable[[Hex], Action],
        study: Callable[[Combat], None],
    ) -> None:
        """`calculate` opens the Combat view on a hex's terrain, and `study` takes an attack to the lab."""
        super().__init__(page, MAP_SPEC)
        self._chips, self._calculate, self._study = chips, calculate, study
        self.battle = BattleForm(page, self._inputs)

    def declare(self, hex: Hex) -> BattleForm:
        """Makes the hex the target, and returns the form that takes the attack's air support."""
        if hex != self.battle["hex"]:
            self.battle.cancel()
            self.battle.aim(hex)
        return self.battle

    @action
    def pick_best(self) -> None:
        battle = self.battle
        if able := map_attacks.yet_to_attack(battle.state, battle.candidates):
            best = map_attacks.best_attackers(battle.state, battle.context, battle.combat(able), able)
            battle.update(units=[unit.id for unit in best])

    @action
    def to_the_lab(self) -> None:
        if attackers := self.battle.attackers:
            self._study(self.battle.combat(attackers))

    def draw(self) -> tuple[Node, Marks]:
        is_here = (self.battle.shown["hex"] or "") in self.context.board.grid
        return (self.battle.render(), self.battle.marks()) if is_here else (self._inputs(), Marks())

    def _inputs(self) -> Node:
        battle = self.battle
        target, candidates = battle["hex"], battle.candidates
        if target is None or target not in self.context.board.grid:
            return prompt(
                "Tap the defender",
                "Then tap the attackers. If the hex has no counter, you can take its terrain to the "
                "combat calculator.",
            )
        if not candidates:
            title = HexLookup(hex=target).ask(self.context).headline
            is_held = battle.state.position.stack(target)
            why = "No enemy land unit stands beside this hex." if is_held else "This hex has no counter."
            return [
                prompt(title, why),
                button("Attack it in the calculator", self._calculate(target), style="primary"),
                card("Terrain", self._chips.for_hex(target)),
            ]
        hexes = list(dict.fromkeys(unit.hex for unit in battle.attackers if unit.hex))
        terrain = battle.logged_terrain(hexes) if battle.is_correcting else self._chips.for_hex(target, hexes)
        planning = group(
            "Planning",
            button("Pick the best attack", do(self.pick_best)),
            button("To the lab", do(self.to_the_lab), disabled=not hexes),
        )
        return [
            None
            if hexes
            else prompt("Tap the attackers", "Tap whole stacks on the map, or single counters here."),
            card("Attackers", self.attacker_buttons(), planning),
            card(f"Terrain of {target}", terrain, battle.extras()),
        ]
