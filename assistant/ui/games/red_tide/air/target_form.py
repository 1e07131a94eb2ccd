"""What the forms for a mission and a drop share: the side, and a hex that may be typed in."""

from typing import Any

from htpy import Node

from assistant.core.errors import in_field
from assistant.core.hexes import Hex
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import submit, switch
from assistant.ui.games.red_tide.counters import side_choices
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.map.attacks.procedure_form import ProcedureForm
from assistant.wargame.game import Context


class TargetForm(ProcedureForm[State], RedTidePart):
    def start(self) -> Inputs:
        return {"side": self.open_game.state.phasing}

    @property
    def context(self) -> Context[Any]:
        """The context on the map that the hex or the rolled entry is on, whichever map is in view."""
        context = super().context
        return context.on(self["board"]) if self.rolls and self["board"] else context.at(self["hex"])

    def begin(self, hex: Hex | None) -> None:
        """Starts a new draft for the phasing side."""
        self.cancel()
        self.clear()
        self.update(side=self.open_game.state.phasing)
        self.aim(hex)

    def aim(self, hex: Hex | None) -> None:
        self.update(hex=hex)
        self.fill("hex", hex)

    @action
    def set_hex(self) -> None:
        with in_field("hex"):
            self.aim(self.open_game.context.board.grid.read(self.typed("hex")) if self.typed("hex") else None)

    def takes_typed_hex(self, advice: str) -> bool:
        """Sets a hex that was typed and not set, which may change the chances. Returns whether it did."""
        if self.is_rolled or self.is_typed("hex", self["hex"]):
            return False
        self.set_hex()
        self.notices.say(f"The hex is set. {advice}")
        return True

    def hex_field(self) -> Node:
        self.fill_stored("hex", self["hex"])
        hex = self.field("hex", "Hex", digits=True, hint="optional")
        return self.form("hex", do(self.set_hex), hex, submit("Set the hex"))

    def side_buttons(self, name: str, verb: str) -> Node:
        return switch(name, side_choices(verb), self["side"], lambda side: do(self.set, "side", side), True)
