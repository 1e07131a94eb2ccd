"""Support markers."""

from dataclasses import dataclass

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.options import Context
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.permits import forbidden

MOST_IN_A_SPACE, MOST_IN_A_POOL = 2, 99


def markers_a_turn(side: Side, context: Context) -> int:
    """Returns the most support markers that the side may play in one turn."""
    return printed.PACT_A_TURN(context) if side == "pact" else context.options.nato_support


@dataclass(frozen=True)
class SupportAnswer:
    pool: int
    playable: int  # how many more may be played this turn


class Support(Question):
    """Playing support markers on one space, and what is left."""

    name = "support"

    side: Side = fact("Side", "The side that plays the markers.")
    pool: Whole = fact(
        "In the pool", "The support markers that the side has in hand.", ge=0, le=MOST_IN_A_POOL
    )
    played: Whole = fact(
        "Played so far", "The markers that the side has played this turn.", 0, ge=0, le=MOST_IN_A_POOL
    )
    markers: Whole = fact(
        "Markers", "The number of markers to place on this space.", 1, ge=1, le=MOST_IN_A_SPACE
    )
    armour_behind: Flag = fact(
        "Armour at the back", "An armour unit is at the back, which allows a second marker.", False
    )

    def ask(self, context: Context) -> Ruling[SupportAnswer]:
        limit = markers_a_turn(self.side, context)
        if self.markers > self.pool:
            raise forbidden(
                h.SUPPORT, f"{SIDES.names[self.side]} has {counted(self.pool, 'support marker')} left"
            )
        if self.played + self.markers > limit:
            raise forbidden(
                h.SUPPORT, f"{SIDES.names[self.side]} plays at most {limit} support markers a turn"
            )
        if self.markers > 1 and not self.armour_behind:
            raise forbidden(h.SUPPORT, "a second marker needs an armour unit at the back of the space")
        working, pool = Working(), self.pool - self.markers
        playable = min(pool, limit - self.played - self.markers)
        working.say(
            h.SUPPORT,
            f"{counted(self.markers, 'marker')} spent, which leaves {pool}, of which {playable} may "
            "still be played this turn",
        )
        if self.markers > 1:
            working.say(h.SUPPORT, "The second is for the breakthrough, and is lost if there is none")
        if self.side == "nato":
            working.note(h.SUPPORT, f"The book gives NATO two different limits. This game uses {limit}.")
        headline = f"{SIDES.titles[self.side]} spends {counted(self.markers, 'support marker')}"
        return working.ruling(SupportAnswer(pool, playable), headline)
