"""The part of a combat's page that logs its roll, and carries its result out on the game's own units."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from htpy import Node, div, h3, p

from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling, Step
from assistant.core.walk import Decision
from assistant.games.tac_air.battles.declaring import breaches, left_to_the_players
from assistant.games.tac_air.battles.events import Battle
from assistant.games.tac_air.battles.results import carry_out
from assistant.games.tac_air.battles.unit_facts import terrain_lookup
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.combat.maneuver import Combat
from assistant.games.tac_air.combat.resolution import Fight
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import cited
from assistant.ui.games.tac_air.combat.own_units import PIECE, OwnUnitsForm
from assistant.ui.games.tac_air.facts_form import RolledForm
from assistant.ui.games.tac_air.movement.drawing import draw_counter
from assistant.ui.map.attacks.procedure_form import ProcedureForm, Walked
from assistant.ui.play.attack_roll import AttackRoll
from assistant.ui.play.roll_form import RollForm
from assistant.ui.views.roster.roster_buttons import unit_picture
from assistant.wargame.game import Event
from assistant.wargame.procedures.compound import Procedure


class CarryingOut(OwnUnitsForm, RolledForm, AttackRoll[State], ProcedureForm[State]):
    """A combat with none of the game's own units is logged as a plain roll, and changes nothing."""

    @property
    def follows_the_game(self) -> bool:
        return self._entry is None

    def event(self) -> Event:
        return self.walk(self.choices)[0]

    def walk(self, choices: tuple[str, ...]) -> Walked:
        rolled = Rolled.parse(RolledForm.event(self).as_json() | self.remarks)
        if not (pieces := self.pieces):
            return cast(Procedure, rolled), None
        return carry_out(
            rolled, cast(Fight, self.build(self.asked)), pieces, choices, self.state, self.context
        )

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not ((found := super().read(event)) and isinstance(event, Rolled)):
            return None
        inputs, rolls = {**found[0], **event.remarks}, found[1]
        if isinstance(event, Battle):
            for field, ids in event.pieces.items():
                units = zip(inputs.get(field, ()), ids, strict=False)
                inputs[field] = [{**unit, PIECE: id} if id else unit for unit, id in units]
            rolls = {**rolls, "choices": event.choices}
        return inputs, rolls

    def _show_if_free(self, number: int) -> None:
        RollForm._show_if_free(self, number)  # a finished combat never covers a draft

    def _revise(self, **rolls: object) -> None:
        if self.pieces:
            super()._revise(**rolls)

    @action
    def save(self) -> None:
        (ProcedureForm if self.pieces and self.rolls else RollForm).save(self)

    @property
    def waiting(self) -> Decision | None:
        """The decision that the result waits for, if any."""
        shown = self.shown
        try:
            return shown.progress()[1] if shown.rolls and shown.pieces else None
        except BadInput:
            return None

    def with_terrain(self, ruling: Ruling[Any]) -> Ruling[Any]:
        """Returns a draft's ruling, made to ask for any defence modifier that the owner's chart lacks."""
        if not (self.follows_the_game and self.sheltered_defenders):
            return ruling
        lookups = (terrain_lookup(unit.hex, self.context) for unit in self.forces.get("defenders", ()))
        missing = [each for each in lookups if each and not each.found]
        return replace(ruling, readings=(lambda: missing, *ruling.readings))

    def warnings(self) -> Node:
        """Draws what the rules forbid in a draft, and what the map cannot fill in."""
        forces = self.forces if self.follows_the_game else {}
        broken = list(breaches(forces, self.state, self.context)) if self.asked is Combat else []
        if not (steps := [*broken, *left_to_the_players(forces, self.context)]):
            return None
        overrule = p(".hint")["If you roll anyway, the log says that you overruled this."] if broken else None
        return div(".card.warnings", data_key="warnings")[cited(steps, "notes"), overrule]

    def carried_out(self, effects: Sequence[Step]) -> Node:
        """Draws any decision, what the result says to do, and what has been done to the game's units."""
        shown = self.shown
        if not shown.pieces:
            return cited(effects, "orders")
        battle, decision = shown.progress()
        done = Procedure.outcome(battle, shown.state, shown.context).lines
        return [
            div(data_key=f"decision {self.place}", data_reveal=True) if decision else None,
            self.next_decision(decision, lambda unit: unit and unit_picture(unit, draw_counter)),
            cited(effects, "orders"),
            [h3["Done to your units"], cited(done, "done")] if done else None,
            self.ways_back(decision, shows_dice=False),
        ]
