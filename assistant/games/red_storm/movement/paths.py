"""A land unit's move, with the cities that it takes and the crowd that it ends in."""

from dataclasses import dataclass

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import counted
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.movement.terrain import RIVER_NAMES, River
from assistant.games.red_storm.options import Context

MOST_IN_A_SPACE, LONGEST_PATH = 2, 6


class Space(Value):
    """One space of a land unit's path."""

    across: River | None = fact("River", "The river that the unit crosses to enter the space, if any.", None)
    beside_enemy: Flag = fact("Beside the enemy", "The space is next to an enemy land unit.", False)
    enemy: Flag = fact("Enemy unit", "An enemy land unit is in the space.", False)
    enemy_city: Flag = fact("Enemy city", "The space is a city that the enemy holds.", False)
    interdicted: Flag = fact("Interdicted", "Enemy air units are interdicting the space.", False)
    friends: Whole = fact("Friends there", "The number of friendly land units in the space.", 0, ge=0, le=9)


@dataclass(frozen=True)
class MoveAnswer:
    spaces_entered: int
    spent: int
    allowance: int
    cities_taken: int
    excess: int  # the number of units over the limit in the space where the move ends


class Move(Question):
    """How far along a path a land unit gets."""

    name = "move"

    path: tuple[Space, ...] = fact(
        "Path", "The spaces that the unit tries to enter, in order.", max_length=LONGEST_PATH
    )
    starts_beside_enemy: Flag = fact(
        "Starts beside the enemy", "The unit begins next to an enemy land unit.", False
    )
    engineer: Flag = fact("Engineers", "The unit carries an engineer asset, and so ignores rivers.", False)

    def ask(self, context: Context) -> Ruling[MoveAnswer]:
        working, entered = Working(), list[Space]()
        allowance = (
            printed.NEAR_THE_ENEMY(context) if self.starts_beside_enemy else printed.IN_THE_REAR(context)
        )
        where = "beside the enemy" if self.starts_beside_enemy else "clear of the enemy"
        working.say(h.MOVEMENT, f"It starts {where}, so it has {allowance} spaces")
        for number, space in enumerate(self.path, 1):
            cost = 1 + (printed.RIVER_COST(context) if space.across and not self.engineer else 0)
            allowed = min(allowance, printed.NEAR_THE_ENEMY(context)) if space.beside_enemy else allowance
            if bar := _bar(space, int(working.total) + cost, allowed):
                working.say(bar[0], f"It cannot enter space {number}: {bar[1]}")
                break
            river = f", over a {RIVER_NAMES[space.across].lower()}" if space.across else ""
            bridged = " with engineers" if space.across and self.engineer else ""
            working.add(h.MOVEMENT, f"Space {number}{river}{bridged}: {cost}", cost)
            if allowed < allowance:
                working.say(h.MOVEMENT, f"That is beside the enemy, so the whole move is held to {allowed}")
            _arrive(working, space)
            allowance = allowed
            entered.append(space)
        if sum(bool(space.across) for space in self.path) > 1 and not self.engineer:
            working.note(h.MOVEMENT, "Each river costs a space, as the book's summary table has it.")
        excess = max(0, entered[-1].friends + 1 - MOST_IN_A_SPACE) if entered else 0
        if excess:
            working.say(h.CROWDING, f"If the space is as full when all have moved, eliminate {excess} there")
        elif entered and entered[-1].friends:
            working.say(h.CROWDING, "Choose which of the two units stands in front")
        spent, cities = int(working.total), sum(space.enemy_city for space in entered)
        headline = f"It enters {counted(len(entered), 'space')}, for {spent} of {allowance}"
        return working.ruling(MoveAnswer(len(entered), spent, allowance, cities, excess), headline)

    def onward(self, context: Context) -> str:
        """Returns a sentence on how far the rest of the allowance goes. This game's map has no roads."""

        def more(space: Space) -> int:
            longer = self.model_copy(update={"path": (*self.path, *[space] * LONGEST_PATH)})
            return max(0, longer.ask(context).answer.spaces_entered - len(self.path))

        in_the_rear, near = more(Space()), more(Space(beside_enemy=True))
        if not in_the_rear:
            return "It can go no further."
        far = f"It can go {counted(in_the_rear, 'more space')}"
        if near == in_the_rear:
            return f"{far}."
        return f"{far}, {f'or {near} if it comes' if near else 'but may not come'} beside the enemy."


def _bar(space: Space, total: int, allowance: int) -> tuple[str, str] | None:
    """Returns the rule and the reason why the unit cannot enter the space, or None if it can."""
    if space.enemy:
        return h.MOVEMENT, "an enemy land unit is there"
    if space.interdicted and space.friends >= MOST_IN_A_SPACE:
        return h.INTERDICTION, "it is interdicted, and already full"
    if total > allowance:
        move = "a move that comes beside the enemy" if space.beside_enemy else "it"
        return h.MOVEMENT, f"that makes {total}, and {move} has {allowance}"
    return None


def _arrive(working: Working, space: Space) -> None:
    """Adds to the working what happens as the unit enters the space."""
    if space.enemy_city:
        working.say(h.CITIES, "It takes the city: place or flip the control marker. It may go on")
    if space.interdicted:
        working.say(h.INTERDICTION, "The aircraft there roll against it, and it goes on only if all miss")
