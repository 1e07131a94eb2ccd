"""The sequence of play (3), with the phases that the optional rules add."""

from typing import TYPE_CHECKING, Literal, get_args

from assistant.core.errors import BadInput
from assistant.games.tac_air.air.air_movement import AIR_ROUNDS
from assistant.games.tac_air.options import Options
from assistant.games.tac_air.turn.weather import TURNS_A_DAY
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.sequence import SequenceOfPlay, TurnStep

if TYPE_CHECKING:
    from assistant.games.tac_air.state import State

# A step keeps its name whatever the options, so a saved game survives a change of them.
StepId = Literal[
    "initiative", "weather",
    "first_removal", "first_reload", "first_allocation",
    "second_removal", "second_reload", "second_allocation",
    "first_check", "first_maneuver", "second_check", "second_maneuver",
    "air", "signal", "record",
]  # fmt: skip
# The periods for which the players may roll to see which side goes first.
Phase = Literal["day", "preparation", "air", "signal"]

ACTIVITIES = {
    "initiative": ("19.1.1", "initiative"),
    "weather": ("14.3", "weather"),
    "removal": ("5.1", "disruption removal"),
    "reload": ("5.2", "depletion and fired change"),
    "allocation": ("5.3", "air allocation"),
    "check": ("5.4", "ground and helicopter check"),
    "maneuver": ("3.2", "maneuver"),
    "air": ("3.3", "air phase"),
    "signal": ("15.1.2", "signal phase"),
    "record": ("8.1", "turn record"),
}


def activity(step: StepId) -> str:
    return step.rpartition("_")[2]


def phase_of(step: StepId) -> Phase:
    if activity(step) in ("removal", "reload", "allocation"):
        return "preparation"
    return step if step in ("air", "signal") else "day"


def turn_name(turn: int) -> str:
    day, in_day = divmod(turn - 1, TURNS_A_DAY)
    return f"Turn {turn}" + (f" (day {day + 1}, box {in_day + 1})" if day else "")


def _is_skipped(step: StepId, turn: int, options: Options) -> bool:
    is_used = {
        "initiative": options.daily_initiative and turn > 1 and turn % TURNS_A_DAY == 1,
        "weather": options.time_and_weather,
        "signal": options.electronic_combat,
    }
    return not is_used.get(step, True)


def _declared(step: StepId) -> TurnStep["State"]:
    """Declares a step. If its id begins with "first" or "second", it belongs to the side that goes so."""

    def side(state: "State") -> Side | None:
        first = state.first_in(step)
        return {"first": first, "second": SIDES.enemy[first]}.get(step.partition("_")[0])

    def title(state: "State") -> str:
        whose, name = side(state), ACTIVITIES[activity(step)][1]
        return f"{SIDES.labels[whose]} {name}" if whose else name.capitalize()

    return TurnStep(
        title,
        side,
        id=step,
        is_skipped=lambda turn, options: _is_skipped(step, turn, options),
        rounds=lambda state: AIR_ROUNDS if step == "air" and not state.sky.fog else 1,
    )


SEQUENCE = SequenceOfPlay["State"](
    steps=[_declared(step) for step in get_args(StepId)],
    turns=lambda state: state.scenario.turns,
    turn_name=turn_name,
    too_late=lambda state: BadInput(
        "", f"this scenario ends after turn {state.scenario.turns} ({state.scenario.rule})"
    ),
)
