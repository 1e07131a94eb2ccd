"""Replacements (15.0)."""

from dataclasses import dataclass
from typing import Literal

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on
from assistant.games.iron_tide.sides import Side
from assistant.games.iron_tide.turn.dates import Turn, date, is_morning, turn_of
from assistant.games.iron_tide.units import HexCount
from assistant.wargame.permits import is_barred

Condition = Literal["eliminated", "cadre", "reduced"]

FIRST_REPLACEMENT = turn_of("19AM")
BEHIND_THE_LINE = 3
BETWEEN_MECHANIZED = 4  # the turns from one German mechanized replacement to the next
_GAINS: dict[Condition, tuple[str, str]] = {
    "eliminated": ("cadre", "It returns as a cadre, in the friendly town or city nearest its division"),
    "cadre": ("reduced", "Draw a chit and put it reduced side up; if that side shows 0, full side up"),
    "reduced": ("full", "Turn its chit to the full side"),
}


def has_replacement(side: Side, turn: int) -> bool:
    return turn >= FIRST_REPLACEMENT and (side == "allied" or is_morning(turn))


@dataclass(frozen=True)
class ReplacementAnswer:
    allowed: bool
    becomes: str | None


class Replacement(Question):
    """Whether a unit may take this turn's replacement point, and what it gains."""

    name = "replacement"

    side: Side = fact("Side", "The unit's side.")
    turn: Turn
    condition: Condition = fact("Condition", "Whether the unit is reduced, a cadre or eliminated.")
    mechanized: Flag = fact("Mechanized", "The unit is mechanized, and not on foot.", False)
    last_mechanized: Turn | None = fact(
        "Last mechanized replacement",
        "The turn on which the Germans last took one, if they have (15.0).",
        None,
    )
    nearest_enemy: HexCount | None = fact(
        "Nearest enemy", "The hexes from the unit to the nearest enemy unit.", None
    )
    small: Flag = fact(
        "Battalion or artillery", "The unit is a battalion or artillery, and not a regiment.", False
    )
    lost_isolated: Flag = fact(
        "Lost while isolated", "The unit was isolated when it was eliminated (12.3).", False
    )
    division_gone: Flag = fact(
        "Division gone", "Every unit of its division on the map is a cadre or isolated.", False
    )
    point_used: Flag = fact("Point used", "The side has spent this turn's replacement point.", False)

    def ask(self, context: Context) -> Ruling[ReplacementAnswer]:
        working, last = Working(), self.last_mechanized
        is_too_soon = (
            self.side == "german"
            and self.mechanized
            and last is not None
            and self.turn - last < BETWEEN_MECHANIZED
        )
        if is_too_soon:
            lean_on(working, "15.0")
        none = (
            "German replacements come only in the morning"
            if self.turn >= FIRST_REPLACEMENT
            else f"Replacements begin on {date(FIRST_REPLACEMENT)}"
        )
        bars = (
            (not has_replacement(self.side, self.turn), none),
            (self.point_used, "This turn's point is spent"),
            (is_too_soon, "The last mechanized replacement was less than two days ago"),
            (self.small, "Battalions and artillery are never rebuilt"),
            (self.lost_isolated, "A unit that was lost while isolated is never rebuilt"),
            (self.division_gone, "Its division needs a unit on the map that is no cadre and not isolated"),
            (
                (self.nearest_enemy or BEHIND_THE_LINE) < BEHIND_THE_LINE,
                f"It must be {BEHIND_THE_LINE} hexes from the enemy",
            ),
        )
        if is_barred(working, ((applies, "15.0", text) for applies, text in bars)):
            return working.ruling(ReplacementAnswer(False, None), "No replacement")
        becomes, how = _GAINS[self.condition]
        working.say("15.0", how)
        working.say("15.0", "It may not move in this turn's Movement Phase")
        return working.ruling(ReplacementAnswer(True, becomes), f"From {self.condition} to {becomes}")
