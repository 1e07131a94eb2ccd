"""The sequence of play (3), with the phases that the optional rules add."""

from typing import Literal, NamedTuple, get_args

from assistant.games.tac_air.options import Options
from assistant.games.tac_air.sides import ENEMY, SIDE_NAMES, Side
from assistant.games.tac_air.turn.weather import TURNS_A_DAY

# A step keeps its name whatever the options, so a saved game survives a change of them.
StepId = Literal[
    "initiative", "weather",
    "first_removal", "first_reload", "first_allocation",
    "second_removal", "second_reload", "second_allocation",
    "first_check", "first_maneuver", "second_check", "second_maneuver",
    "air", "signal", "record",
]  # fmt: skip
STEPS: tuple[StepId, ...] = get_args(StepId)
Phase = Literal["day", "preparation", "air", "signal"]  # for each of which the first side may be rolled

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


class Place(NamedTuple):
    turn: int
    step: StepId
    air_round: int = 1


def activity(step: StepId) -> str:
    return step.rpartition("_")[2]


def phase_of(step: StepId) -> Phase:
    if activity(step) in ("removal", "reload", "allocation"):
        return "preparation"
    return step if step in ("air", "signal") else "day"


def side_of(step: StepId, first: Side) -> Side | None:
    return {"first": first, "second": ENEMY[first]}.get(step.partition("_")[0])


def step_name(step: StepId, first: Side) -> str:
    side, name = side_of(step, first), ACTIVITIES[activity(step)][1]
    return f"{SIDE_NAMES[side]} {name}" if side else name.capitalize()


def steps_of(turn: int, options: Options) -> list[StepId]:
    is_used = {
        "initiative": options.daily_initiative and turn > 1 and turn % TURNS_A_DAY == 1,
        "weather": options.time_and_weather,
        "signal": options.electronic_combat,
    }
    return [step for step in STEPS if is_used.get(step, True)]


def turn_name(turn: int) -> str:
    day, in_day = divmod(turn - 1, TURNS_A_DAY)
    return f"Turn {turn}" + (f" (day {day + 1}, box {in_day + 1})" if day else "")
