"""The buttons with which the roster's units take the losses of an attack in the Combat view."""

from htpy import Node, h3

from assistant.games.iron_tide.battles.events import StepLost, flips_its_chit
from assistant.games.iron_tide.combat.codes import read_result
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, group
from assistant.ui.games.iron_tide.combat.attack_form import LISTS, AttackForm
from assistant.ui.play.part import Part


class RosterLosses(Part[State]):
    name = "roster losses"

    def __init__(self, attack: AttackForm) -> None:
        super().__init__(attack.page)
        self._attack = attack

    @action
    def lose(self, id: int, steps: int, shows_zero: bool) -> None:
        """Takes a step from the unit, if it still has the `steps` that the player saw."""
        unit = self.state.position.unit(id)
        if unit.side in self.seat.seated:
            self.seat.check_sees(unit.side)
        if unit.steps == steps:
            is_kept_zero = self.state.chit_under(unit).reduced == 0 and not self.open_game.is_overheard
            self.open_game.record(StepLost(unit=id, shows_zero=shows_zero or is_kept_zero))

    def draw(self, code: str) -> Node:
        """Draws the buttons for each unit that the result can hurt, and that this seat commands."""
        shown, units = self._attack.shown, self.state.position.units
        hurt = [name for name, blow in zip(LISTS, read_result(code), strict=True) if any(blow)]
        ids = [each.get("piece") for name in hurt for each in shown[name]] if shown.number else []
        others = self.seat.seated - self.seat.sees
        rows = [
            self._row(unit)
            for id in ids
            if (unit := units.get(id)) and unit.is_in_play and unit.side not in others
        ]
        return [h3["Take the losses"], rows] if rows and not self._attack.is_correcting else None

    def _row(self, unit: UnitInPlay) -> Node:
        def loss(text: str, name: str, shows_zero: bool) -> Node:
            return button(text, do(self.lose, unit.id, unit.steps, shows_zero), name=name)

        text = f"{unit}{', reduced,' * unit.reduced} loses a step"
        zero = (
            loss("Its chit shows 0", f"{text}, and its chit shows 0", True) if flips_its_chit(unit) else None
        )
        return group(f"Losses of {unit}", loss(text, text, False), zero, style="row wraps")
