"""The map's Attack tool, whose taps fill in the Combat view's own form."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

from htpy import Node, h3, p, span

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.tac_air.battles.declaring import (
    FIRES_AT,
    able_attackers,
    artillery_in_range,
    must_be_attacked,
    unit_in,
)
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card
from assistant.ui.games.tac_air.combat.combat_views import CombatView
from assistant.ui.games.tac_air.combat.fight import FightPage
from assistant.ui.games.tac_air.tabs import ATTACK_TOOL
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import PieceTool, prompt
from assistant.wargame.counters.pieces import hexes_under

_TITLES = {
    "attackers": "Can attack",
    "attacker_artillery": "Attacker's artillery in range",
    "defender_artillery": "Defender's artillery in range",
}


class AttackTool(PieceTool[State]):
    name, title = "attack tool", ATTACK_TOOL.title

    @cached_property
    def _form(self) -> FightPage:
        return self.page.part(CombatView).maneuver

    @property
    def side(self) -> str | None:
        return self._form.attacking_side

    @property
    def is_in_use(self) -> bool:
        return bool(self._form.forces)

    def _candidates(self) -> dict[str, list[UnitInPlay]]:
        """Returns the units that could join each list of the draft, with those that are in it."""
        forces, at = self._form.forces, (self._form.state, self.context)
        able = [unit for each in forces.get("defenders", ())[:1] for unit in able_attackers(each, *at)]
        found = {"attackers": able} | {
            field: artillery_in_range(forces.get(enemy, ()), *at) for field, enemy in FIRES_AT.items()
        }
        return {field: [*dict.fromkeys([*units, *forces.get(field, ())])] for field, units in found.items()}

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        """Takes a tap as the waiting decision's option, as a unit of the attack, or as a new defender."""
        form = self._form
        if decision := form.waiting:
            if key := next((option.key for option in decision.options if option.hex == hex), None):
                form.choose(form.place, key)
                return
            if form.is_busy and not form.is_correcting:
                raise BadInput("", f"first finish this combat. {decision.prompt}")
        unit, forces = unit_in(hex, form.state, ""), form.forces
        defenders, attackers = forces.get("defenders", ()), forces.get("attackers", ())
        offered = (field for field, units in self._candidates().items() if unit in units)
        beside_it = self.context.board.grid.neighbours(hex).values()
        if unit in defenders and not defenders[1:]:
            form.clear()
        elif field := next(offered, None):
            form.take(field, unit.id)
        elif defenders and unit.side != defenders[0].side:
            form.take("attackers", unit.id)  # the form says which rule this breaks
        elif unit in defenders or (len(attackers) == 1 and attackers[0].hex in beside_it):
            form.take("defenders", unit.id)  # one unit may attack several (7.3.1.5)
        else:
            self.aim(unit.id)

    @action
    def aim(self, id: int) -> None:
        unit = cast(UnitInPlay, self.position.unit(id))
        self._form.begin({"defenders": [unit]}, place=unit.hex)

    def draw(self) -> tuple[Node, Marks]:
        form, owed = self._form, must_be_attacked(self.state, self.context)
        forces, candidates = form.shown.forces, self._candidates()
        marks = Marks(labels=dict.fromkeys(hexes_under(owed), "!"))
        if not form.is_rolled:
            marks.shades["choice"] = hexes_under(unit for units in candidates.values() for unit in units)
            for field, units in forces.items():
                marks.rings |= dict.fromkeys(
                    hexes_under(units), "target" if field == "defenders" else "picked"
                )
        if decision := form.waiting:
            marks.shades["choice"] = [option.hex for option in decision.options if option.hex]
        if not forces:
            return [prompt("Tap the defender", "Then tap each attacker."), self._owed(owed)], marks
        rows = [self._row(field, units) for field, units in candidates.items() if units]
        choices = card("Tap each unit that takes part", rows or p(".hint")["No unit beside it can attack."])
        return [None if form.is_rolled else choices, form.render(), self._owed(owed)], marks

    def _row(self, field: str, units: Sequence[UnitInPlay]) -> Node:
        form, title = self._form, _TITLES[field]
        picked = [unit.id for unit in form.forces.get(field, ())]
        return [h3[title], self.counter_buttons(title, units, lambda id: do(form.take, field, id), picked)]

    def _owed(self, units: Sequence[UnitInPlay]) -> Node:
        if not units or self._form.is_busy:  # a combat begun now would be hidden behind the unfinished one
            return None
        buttons = self.counter_buttons("Must be attacked", units, lambda id: do(self.aim, id))
        return card("Still to be attacked, marked !", buttons, aside=span(".rule")["7.3.1.2"])
