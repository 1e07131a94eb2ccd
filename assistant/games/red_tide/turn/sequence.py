"""The sequence of a game turn (4.0): its ten steps, and whose they are."""

from typing import Annotated, Literal

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.values import Whole
from assistant.games.red_tide.options import MOST_TURNS, Options
from assistant.games.red_tide.sides import SIDE_LABELS, Side

LAST_STEP = 10
NATO_CHOOSES = 7

TurnNumber = Annotated[Whole, Field(ge=1, le=MOST_TURNS)]
StepNumber = Annotated[Whole, Field(ge=1, le=LAST_STEP)]
NatoOrder = Literal["move_first", "combat_first", "by_unit"]  # the last is South's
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
    return f"{SIDE_LABELS[phase(step)]} {step_name(step, order).lower()}"


def step_title(turn: int, step: int, order: NatoOrder | None) -> str:
    return f"Turn {turn}, step {step}: {step_with_side(step, order)}"
