"""The sequence of a game turn (4.0): its ten steps, and whose they are."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.values import Whole
from assistant.games.red_tide.options import MOST_TURNS, Options
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.sequence import Block, SequenceOfPlay, TurnStep

if TYPE_CHECKING:
    from assistant.games.red_tide.state import State

LAST_STEP = 10
PACT_MOVES = 2
NATO_CHOOSES = 7  # the step in which NATO says whether it moves or attacks first

TurnNumber = Annotated[Whole, Field(ge=1, le=MOST_TURNS)]
StepNumber = Annotated[Whole, Field(ge=1, le=LAST_STEP)]
NatoOrder = Literal["move_first", "combat_first", "by_unit"]  # "by_unit" is South's order
Activity = Literal[
    "strike", "movement", "placement", "combat", "recovery", "flight", "choice", "other", "either"
]

_NAMES: dict[Activity, str] = {
    "strike": "Strike and nuclear launch",
    "movement": "Movement",
    "placement": "Fleeing civilians placement",
    "combat": "Combat",
    "recovery": "Recovery",
    "flight": "Fleeing civilians movement",
    "choice": "Movement or combat",
    "other": "Combat or movement",
    "either": "Movement or combat, unit by unit",
}
_NATO_ORDERS: dict[NatoOrder | None, tuple[Activity, Activity]] = {
    "move_first": ("movement", "combat"),
    "combat_first": ("combat", "movement"),
    "by_unit": ("either", "either"),
    None: ("choice", "other"),
}


def activity(step: int, order: NatoOrder | None) -> Activity:
    pact: tuple[Activity, ...] = ("strike", "movement", "placement", "combat", "recovery")
    nato: tuple[Activity, ...] = ("strike", *_NATO_ORDERS[order], "flight", "recovery")
    return (pact + nato)[step - 1]


def check_turn(turn: int, options: Options) -> None:
    if turn > options.last_turn:
        raise BadInput("turn", f"must be {options.last_turn} or less, not {turn}")


def check_order(step: int, order: NatoOrder | None) -> None:
    if activity(step, order) == "other":
        raise BadInput("nato_order", "step 8 is whichever NATO did not do in step 7, so say which came first")


def phase(step: int) -> Side:
    return "pact" if step <= LAST_STEP // 2 else "nato"


def step_name(step: int, order: NatoOrder | None) -> str:
    doing = activity(step, order)
    return "Strike" if (doing, order) == ("strike", "by_unit") else _NAMES[doing]


def step_with_side(step: int, order: NatoOrder | None) -> str:
    return f"{SIDES.labels[phase(step)]} {step_name(step, order).lower()}"


def step_title(turn: int, step: int, order: NatoOrder | None) -> str:
    return f"Turn {turn}, step {step}: {step_with_side(step, order)}"


def _blocked_by(state: "State") -> Block | None:
    for side, arsenal in state.arsenals.items():
        if arsenal.threshold_due:
            return Block(f"first {SIDES.names[side]} rolls for the nuclear threshold (16.0)", is_binding=True)
    if activity(state.step, state.nato_order) == "choice":
        return Block("Choose whether NATO moves or attacks first")
    return Block("Make the Pact's victory roll") if state.awaits_victory_roll else None


def _declared(step: int) -> TurnStep["State"]:
    return TurnStep(lambda state: step_name(step, state.nato_order), phase(step))


SEQUENCE = SequenceOfPlay["State"](
    steps=[_declared(step) for step in range(1, LAST_STEP + 1)],
    turns=lambda state: state.options.last_turn,
    blocked_by=_blocked_by,
)
