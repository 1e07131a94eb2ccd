"""Where a land unit may retreat."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Value
from assistant.core.words import listed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.options import Context

MOST_NEIGHBOURS = 8
Holds = Literal["nobody", "one_friend", "two_friends", "enemy"]


def say_trapped(working: Working, context: Context) -> None:
    fate = "is eliminated" if context.options.trapped_units_die else "stays, and takes another hit"
    working.say(h.RETREATS, f"A unit that must retreat and cannot {fate}")
    working.note(h.RETREATS, "The book does not say what becomes of a trapped unit. It is an option.")


class Neighbour(Value):
    holds: Holds = "nobody"
    closer: Flag = False  # to the enemy's edge of the map
    beside_enemy: Flag = False

    @property
    def bar(self) -> str | None:
        if self.holds == "nobody":
            return "it is empty and closer to the enemy's edge" if self.closer else None
        return {"enemy": "the enemy holds it", "two_friends": "it is full"}.get(self.holds)


@dataclass(frozen=True)
class RetreatAnswer:
    spaces: tuple[int, ...]  # positions, from 0


class Retreat(Question):
    """Which of the neighbouring spaces a unit may retreat into."""

    name = "retreat"

    spaces: tuple[Neighbour, ...] = Field(min_length=1, max_length=MOST_NEIGHBOURS)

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
            say_trapped(working, context)
        choice = f"It retreats to space {listed((at + 1 for at in allowed), 'or')}"
        return working.ruling(RetreatAnswer(tuple(allowed)), choice if allowed else "It cannot retreat")
