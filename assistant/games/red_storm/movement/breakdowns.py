"""Breaking a division into its parts."""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted, listed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.combat.hits import Hits, Rating
from assistant.games.red_storm.movement.paths import MOST_IN_A_SPACE
from assistant.games.red_storm.options import Context
from assistant.wargame.permits import forbidden

Army = Literal["pact", "us", "west_german", "other_nato"]

INFANTRY, ARMOUR = 4, 5
PARTS = {(INFANTRY, False): (2, 1, 1), (ARMOUR, True): (2, 2, 1)}
GROUPS: dict[Army, int] = {"pact": 4, "us": 2, "west_german": 2, "other_nato": 0}


@dataclass(frozen=True)
class BreakdownAnswer:
    choices: tuple[tuple[int, ...], ...]  # each a set of ratings, the strongest first


class Breakdown(Question):
    """The units that a division may break down into."""

    name = "breakdown"

    force: Army = fact("Army", "The army that the division belongs to.")
    rating: Rating = fact("Rating", "The rating printed on the division.")
    armour: Flag = fact("Armour", "The division is armour, and not infantry.", False)
    hits: Hits = fact("Its hits", "The hits that the division has taken. Each costs it one part.", 0)
    groups_in_use: Whole = fact(
        "Groups in use",
        "That army's groups of breakdown units that are on the map.",
        0,
        ge=0,
        le=max(GROUPS.values()),
    )

    def ask(self, context: Context) -> Ruling[BreakdownAnswer]:
        parts, groups = PARTS.get((self.rating, self.armour)), GROUPS[self.force]
        if parts is None:
            raise forbidden(
                h.BREAKDOWNS, f"only infantry rated {INFANTRY} and armour rated {ARMOUR} break down"
            )
        if not groups:
            raise forbidden(h.BREAKDOWNS, "NATO has breakdown units only for the US and West Germany")
        if self.groups_in_use >= groups:
            raise forbidden(h.BREAKDOWNS, f"its {groups} groups are in use, until one is wholly eliminated")
        working, kept = Working(), len(parts) - self.hits
        working.say(h.BREAKDOWNS, f"Its group is {listed(parts)}. They start in its space, and never rejoin")
        if self.hits:
            working.say(h.BREAKDOWNS, f"With {counted(self.hits, 'hit')} it gets any {kept} of them")
        if kept > MOST_IN_A_SPACE:
            working.say(h.CROWDING, f"Only {MOST_IN_A_SPACE} may still be there when the move ends")
        choices = tuple(dict.fromkeys(combinations(parts, kept)))
        headline = f"It becomes {listed((' + '.join(map(str, each)) for each in choices), 'or')}"
        return working.ruling(BreakdownAnswer(choices), headline)
