"""An attack on the map, and the events that are its effects."""

from typing import Annotated

from pydantic import Field

from assistant.core.hexes import AnyHex
from assistant.core.values import Whole
from assistant.games.added.battles.declaration import Orders
from assistant.games.added.combat.events import Attacked
from assistant.games.added.counters import UnitChanged
from assistant.games.added.state import AddedContext, State
from assistant.wargame.counters.piece_events import Ids, UnitsMoved
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.procedures.compound import MOST_PARTS, Part, Procedure, reads_parts


class Engaged(Event):
    """Marks the units of both sides as having fought in this step, and the hex as attacked."""

    kind = "engaged"

    hex: AnyHex
    units: Ids

    def outcome(self, state: State, context: AddedContext) -> Outcome:
        return Outcome(headline=f"{self.hex} is attacked")

    def fold(self, state: State) -> State:
        return state.but(fought=state.fought | {*self.units}, attacked=state.attacked | {self.hex})


class Remarked(Event):
    """A line of the log among an attack's effects, which changes nothing."""

    kind = "remark"

    line: Line

    def outcome(self, state: State, context: AddedContext) -> Outcome:
        return Outcome(headline=self.line.text, lines=(self.line,))


class Retreated(UnitsMoved):
    kind = "retreat"

    def wording(self) -> tuple[str, str]:
        return self.rule, "Retreated to"


class Advanced(UnitsMoved):
    kind = "advance"

    def wording(self) -> tuple[str, str]:
        return self.rule, "Advanced to"


_EFFECTS = (Attacked, Engaged, Remarked, UnitChanged, Retreated, Advanced)


class Battle(Procedure):
    """An attack on the map, from its roll to the last advance."""

    kind = "battle"

    parts: tuple[Annotated[Part, reads_parts(_EFFECTS)], ...] = Field(max_length=MOST_PARTS)
    orders: Orders
    roll: Whole

    @property
    def attack(self) -> Attacked | None:
        """The part that holds the question and its roll. Only a file that was edited by hand lacks it."""
        return next((part for part in self.parts if isinstance(part, Attacked)), None)

    @property
    def unfinished(self) -> str | None:
        return None if self.finished else f"first finish the attack on {self.orders.hex}, in Map, or undo it"

    def outcome(self, state: State, context: AddedContext) -> Outcome:
        attack = self.attack
        headline = attack.outcome(state, context).headline if attack else f"Attack on {self.orders.hex}"
        return super().outcome(state, context).but(headline=headline)
