"""Where a land unit may retreat."""

from dataclasses import dataclass
from typing import Literal

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Value
from assistant.core.words import listed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.options import Context

MOST_NEIGHBOURS = 8
Holds = Literal["nobody", "one_friend", "two_friends", "enemy"]


def say_trapped(working: Working, context: Context) -> None:
    """Adds to the working what becomes of a unit that must retreat and cannot."""
    fate = "is eliminated" if context.options.trapped_units_die else "stays, and takes another hit"
    working.say(h.RETREATS, f"A unit that must retreat and cannot {fate}")
    working.note(h.RETREATS, "The book does not say what becomes of a trapped unit. It is an option.")


class Neighbour(Value):
    """A space next to the retreating unit."""

    holds: Holds = fact("The space holds", "The land units that are in the space.", "nobody")
    closer: Flag = fact(
        "Closer to enemy's edge", "The space is closer to the enemy's edge of the map.", False
    )
    beside_enemy: Flag = fact("Beside the enemy", "The space is next to an enemy land unit.", False)

    @property
    def bar(self) -> str | None:
        """The reason why no unit may retreat into this space, or None if there is none."""
        if self.holds == "nobody":
            return "it is empty and closer to the enemy's edge" if self.closer else None
        return {"enemy": "the enemy holds it", "two_friends": "it is full"}.get(self.holds)


@dataclass(frozen=True)
class RetreatAnswer:
    spaces: tuple[int, ...]  # the allowed spaces, by position in the question, counted from 0

    @property
    def allowed(self) -> bool:
        """Whether the unit can retreat at all."""
        return bool(self.spaces)


class Retreat(Question):
    """Which of the neighbouring spaces a unit may retreat into."""

    name = "retreat"

    spaces: tuple[Neighbour, ...] = fact(
        "Neighbours", "Each space next to the retreating unit.", min_length=1, max_length=MOST_NEIGHBOURS
    )

    def ask(self, context: Context) -> Ruling[RetreatAnswer]:
        working, allowed = Working(), []
        has_quiet = any(not (space.bar or space.beside_enemy) for space in self.spaces)
        for at, space in enumerate(self.spaces):
            bar = space.bar or (has_quiet and space.beside_enemy and "another is clear of the enemy")
            working.say(h.RETREATS, f"Space {at + 1}: " + (f"no, since {bar}" if bar else "yes"))
            if not bar:
                allowed.append(at)
        if any(self.spaces[at].holds == "one_friend" for at in allowed):
            working.say(h.CROWDING, "If it joins a friend, its owner chooses which stands in front")
        if not allowed:
            working.say(
                h.ATTACKS, "If the result let it choose between a hit and a retreat, it takes the hit"
            )
            say_trapped(working, context)
        choice = f"It retreats to space {listed((at + 1 for at in allowed), 'or')}"
        return working.ruling(RetreatAnswer(tuple(allowed)), choice if allowed else "It cannot retreat")
