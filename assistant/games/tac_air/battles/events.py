"""The event of a combat whose result is carried out on the game's own units."""

from typing import Annotated

from pydantic import Field

from assistant.core.values import Name, Whole
from assistant.core.words import listed
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.combat.maneuver import Combat
from assistant.games.tac_air.movement.map_moves import UnitMoved
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.pieces.events import UnitChanged, UnitMarked
from assistant.games.tac_air.state import State
from assistant.games.tac_air.units import MOST_FIRING
from assistant.wargame.game import Outcome
from assistant.wargame.procedures.compound import MOST_PARTS, Part, Procedure, reads_parts

# For each of a question's lists of units, the id of each; None for one that the game does not keep.
Pieces = dict[Name, Annotated[tuple[Whole | None, ...], Field(max_length=MOST_FIRING)]]


class Battle(Rolled, Procedure):
    kind = "battle"

    pieces: Pieces = Field(max_length=4)
    parts: tuple[Annotated[Part, reads_parts((UnitChanged, UnitMarked, UnitMoved))], ...] = Field(
        max_length=MOST_PARTS
    )

    def outcome(self, state: State, context: Context) -> Outcome:
        rolled, effects = Rolled.outcome(self, state, context), Procedure.outcome(self, state, context)
        units = state.position.units
        attackers = [units[id] for id in self.pieces.get("attackers", ()) if id and id in units]
        named = [line.but(text=f"Attacking: {listed(attackers)}") for line in rolled.lines[:1] if attackers]
        return Outcome(headline=rolled.headline, lines=(*named, *rolled.lines, *effects.lines))

    def fold(self, state: State) -> State:
        after: State = Procedure.fold(self, state)
        if self.question != Combat.name:
            return after
        ids = filter(None, (*self.pieces.get("attackers", ()), *self.pieces.get("defenders", ())))
        return after.but(fought={**state.fought, **dict.fromkeys(ids, (state.turn, state.step))})

    @property
    def unfinished(self) -> str | None:
        return None if self.finished else "first finish the combat, in Combat or Air, or undo it"
