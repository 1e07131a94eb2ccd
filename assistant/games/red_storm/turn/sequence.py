"""The turns, and the steps of each."""

from typing import Annotated, NamedTuple

from pydantic import Field

from assistant.core.values import Whole
from assistant.games.red_storm.sides import Side


class Stage(NamedTuple):
    title: str
    side: Side | None = None


STEPS = (
    Stage("Air deployment"),
    Stage("Air-to-air combat"),
    Stage("Pact attacks", "pact"),
    Stage("Pact moves", "pact"),
    Stage("NATO moves", "nato"),
    Stage("NATO attacks", "nato"),
    Stage("Reinforcements"),
)
DEPLOY, AIR_COMBAT, PACT_ATTACKS, PACT_MOVES, NATO_MOVES, NATO_ATTACKS, REINFORCE = range(1, len(STEPS) + 1)
LAST_TURN = 11

Turn = Annotated[Whole, Field(ge=1, le=LAST_TURN)]
StepNumber = Annotated[Whole, Field(ge=1, le=len(STEPS))]
