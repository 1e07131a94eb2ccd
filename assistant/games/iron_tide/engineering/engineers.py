"""Demolition and building (13.0)."""

from dataclasses import dataclass
from typing import Literal

from assistant.core.charts import Codes
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted
from assistant.games.iron_tide.die_charts import Attempt, ChartColumn, attempt, die_chart
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on
from assistant.games.iron_tide.sides import Side
from assistant.games.iron_tide.turn.dates import Turn
from assistant.games.iron_tide.units import Count, DieFace, HexCount
from assistant.wargame.permits import is_barred

Work = Literal["bridge", "entrenchment"]

THREATENED, FUSE, ATTEMPTS = 4, 5, 2
PHASES: dict[Work, int] = {"bridge": 2, "entrenchment": 3}
# the least distance that the enemy must be at
UNDISTURBED: dict[Work, int] = {"bridge": 2, "entrenchment": 3}
GERMAN_BRIDGES = 9
DEMOLITION = die_chart(
    "iron-tide-demolition",
    "Demolition",
    "13.1",
    "From the combat card: Destroyed or Fails, for each roll.",
    Codes(("Destroyed", "Fails")),
)


class Demolition(Question):
    """Whether a unit may try to blow a bridge or a depot, and what its roll does."""

    name = "demolition"

    side: Side = fact("Side", "The side that makes the attempt.")
    turn: Turn = fact("Turn", "The game turn. The Allies blow nothing on the first (18.0).")
    target: Literal["bridge", "depot"] = fact("Target", "A bridge (13.1) or a fuel depot (13.2).", "bridge")
    nearest_enemy: HexCount = fact(
        "Nearest enemy", "The hexes from the target to the nearest enemy unit, commandos aside."
    )
    path: Count | None = fact(
        "Path to a supplied unit",
        "The open hexes from the target to the unit, if there is a path (13.1).",
        None,
    )
    attempts_made: Count = fact(
        "Attempts made", "This unit's attempts on other targets in this phase (13.1).", 0
    )
    already_tried: Flag = fact(
        "Already rolled for", "Another unit has rolled for this target in this phase (13.1).", False
    )
    column: ChartColumn = fact("Column", "The column of your demolition table to read.", 1)
    roll: DieFace | None = fact("Roll", "The roll of one die.", None)

    def ask(self, context: Context) -> Ruling[Attempt]:
        working, is_depot = Working(), self.target == "depot"
        is_too_soon = self.side == "allied" and self.turn == 1
        is_once = context.options.one_demolition_attempt
        most = 1 if is_once else ATTEMPTS
        bars = (
            (is_depot and self.side == "german", "13.2", "The Germans never destroy a depot"),
            (is_too_soon, "18.0", "The Allies blow nothing on the first turn"),
            (self.nearest_enemy > THREATENED, "13.1", f"No enemy is within {THREATENED} hexes of it"),
            (
                self.path is None or self.path > FUSE,
                "13.1",
                f"It needs an open path of {FUSE} hexes or less to a supplied unit",
            ),
            (self.attempts_made >= most, "13.1", f"This unit has made its {counted(most, 'attempt')}"),
            (is_once and self.already_tried, "13.1", f"This {self.target} has had its one roll"),
        )
        lean_on(working, "13.1")
        if is_depot and is_too_soon:
            lean_on(working, "13.2")
        if is_barred(working, bars):
            return working.ruling(Attempt(False), "No attempt is allowed")
        who = "Only one" if is_once else "Any"
        working.say(
            "13.2" if is_depot else "13.1", f"{who} supplied unit in reach rolls once for this {self.target}"
        )
        return working.ruling(*attempt(context.chart(DEMOLITION), self.column, self.roll, working))


@dataclass(frozen=True)
class BuildingAnswer:
    allowed: bool
    phases_left: int  # the phases still needed after this one


class Building(Question):
    """Whether an engineer may work on a bridge or an entrenchment in this phase."""

    name = "construction"

    side: Side = fact("Side", "The engineer's side.")
    work: Work = fact("Work", "A bridge (13.1) or an entrenchment (13.3).")
    phases_done: Whole = fact(
        "Phases done",
        "The Engineering Phases already spent on this work.",
        0,
        ge=0,
        le=max(PHASES.values()) - 1,
    )
    nearest_enemy: HexCount | None = fact(
        "Nearest enemy", "The hexes to the nearest enemy unit, if one is near.", None
    )
    without_infantry: Flag = fact(
        "No infantry", "No infantry or mech infantry is in the engineer's hex (13.3).", False
    )
    in_town: Flag = fact(
        "In a town or city", "The hex is a town or a city, where nobody entrenches (13.3).", False
    )
    german_bridges: Count = fact(
        "German bridges built", "The bridges that the Germans have built so far (13.1).", 0
    )

    def ask(self, context: Context) -> Ruling[BuildingAnswer]:
        working, digs, phases = Working(), self.work == "entrenchment", PHASES[self.work]
        rule, least = "13.3" if digs else "13.1", UNDISTURBED[self.work]
        disturbed = (
            f"An enemy within {least - 1} hexes ends the work, and its markers go"
            if digs
            else "An enemy is next to the engineer or the crossing"
        )
        is_spent = not digs and self.side == "german" and self.german_bridges >= GERMAN_BRIDGES
        bars = (
            ((self.nearest_enemy or least) < least, rule, disturbed),
            (digs and self.without_infantry, rule, "The engineer needs infantry or mech infantry in its hex"),
            (digs and self.in_town, rule, "Nobody entrenches in a town or a city"),
            (is_spent, rule, f"The Germans have built all {GERMAN_BRIDGES} of their bridges"),
        )
        if is_barred(working, bars):
            return working.ruling(BuildingAnswer(False, phases), "No work is allowed")
        phase = min(phases, self.phases_done + 1)
        working.say(rule, f"It takes {phases} phases, and is this engineer's one action in each")
        if digs and phase == phases:
            working.say(
                "13.4", "It is removed if it is left empty after movement, or its units are driven out"
            )
        headline = f"The {self.work} is finished" if phase == phases else f"Phase {phase} of {phases}"
        return working.ruling(BuildingAnswer(True, phases - phase), headline)
