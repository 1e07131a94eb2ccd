"""The sequence of play: the steps of a turn, and the rolls without which a turn cannot end."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from assistant.core.values import Whole
from assistant.games.red_storm import headings as h
from assistant.wargame.sequence import Block, SequenceOfPlay, TurnStep

if TYPE_CHECKING:
    from assistant.games.red_storm.state import State

DEPLOY, AIR_COMBAT, PACT_ATTACKS, PACT_MOVES, NATO_MOVES, NATO_ATTACKS, REINFORCE = range(1, 8)
LAST_TURN = 11
# The step in which each side flies each mission. A side interdicts while the enemy moves.
FLIES_IN = {
    "strike": {"pact": PACT_ATTACKS, "nato": NATO_ATTACKS},
    "interdiction": {"pact": NATO_MOVES, "nato": PACT_MOVES},
}

Turn = Annotated[Whole, Field(ge=1, le=LAST_TURN)]


def _owed_roll(state: "State") -> Block | None:
    if state.step != REINFORCE:
        return None
    if not state.now.reinforced:
        return Block("Roll for the Pact's reinforcements")
    return Block("Roll for the end of the game") if state.owes_end_roll else None


SEQUENCE = SequenceOfPlay["State"](
    steps=(
        TurnStep("Air deployment"),
        TurnStep("Air-to-air combat"),
        TurnStep("Pact attacks", "pact"),
        TurnStep("Pact moves", "pact"),
        TurnStep("NATO moves", "nato"),
        TurnStep("NATO attacks", "nato"),
        TurnStep("Reinforcements"),
    ),
    turns=LAST_TURN,
    blocked_by=_owed_roll,
    rule=h.SEQUENCE,
)
