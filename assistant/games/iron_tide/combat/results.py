"""A result in plain words, and the choice between retreat and losses (11.78 to 11.9)."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.errors import in_field
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Name, Whole
from assistant.core.words import counted, listed
from assistant.games.iron_tide.combat.codes import Blow, Result, read_result
from assistant.games.iron_tide.movement.pace import Formation, is_spearhead
from assistant.games.iron_tide.movement.terrain import Crossing
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on
from assistant.games.iron_tide.turn.dates import Turn
from assistant.games.iron_tide.units import Count, Type, is_mechanized

Steps = Annotated[Whole, Field(ge=1, le=99)]
PRESS_ON = Result(Blow(1, 1), Blow(1, 1))  # the result after which the attacker may pay to advance


def hexes(count: int) -> str:
    return counted(count, "hex", "hexes")


@dataclass(frozen=True)
class Choice:
    retreat: int
    steps: int
    eliminated: bool
    advance: int  # the hexes that the enemy may then advance

    @property
    def words(self) -> str:
        if self.eliminated:
            return "Lose every unit"
        move = f"Retreat {hexes(self.retreat)}" if self.retreat else "Stand"
        return f"{move} and lose {counted(self.steps, 'step')}" if self.steps else move


def choices(blow: Blow, steps: int | None, room: int | None = None, in_zoc: int = 0) -> tuple[Choice, ...]:
    """Returns each way for a side to meet a result, from the longest retreat to none.

    `steps` are all that the side has, if they are known. `room` is the hexes of retreat that are open, and
    `in_zoc` is how many of the first are in an enemy zone.
    """
    found = []
    for retreat in range(blow.retreat if room is None else min(room, blow.retreat), -1, -1):
        instead = blow.retreat - retreat
        lost = blow.losses + instead + min(in_zoc, retreat)
        if steps is not None and lost >= steps:
            paid = min(instead, max(0, steps - blow.losses))
            found.append(Choice(0, steps, True, max(1, blow.retreat - paid)))
        else:
            found.append(Choice(retreat, lost, False, retreat))
    survivals = [choice for choice in found if not choice.eliminated]
    deaths = sorted((choice for choice in found if choice.eliminated), key=lambda choice: choice.advance)
    return (*survivals, *deaths[:1])


@dataclass(frozen=True)
class ResultAnswer:
    result: str
    defender: tuple[Choice, ...]
    attacker: tuple[Choice, ...]


class Meaning(Question):
    """What a result such as D1-(1) requires, and each way of meeting it."""

    name = "result"

    result: Name = fact("Result", "The code from the combat results table, such as D1-(1).")
    attacker_steps: Steps | None = fact(
        "Attacker's steps", "All the steps that the attacking units have, if that is known.", None
    )
    defender_steps: Steps | None = fact(
        "Defender's steps", "All the steps that the defending units have, if that is known.", None
    )
    attacker_armor: Flag = fact(
        "Attacking armor", "An armor unit attacks, and so takes the first loss (11.78).", False
    )
    room: Count | None = fact(
        "Room to retreat", "The hexes of retreat that are open, if the way is blocked (11.8).", None
    )
    zoc_hexes: Count = fact(
        "Hexes in a zone", "The hexes at the start of the retreat that are in an enemy zone (11.8).", 0
    )
    hindered: Literal["defender", "attacker"] = fact(
        "Whose retreat", "The side whose retreat is blocked or in a zone, when both must retreat.", "defender"
    )

    def ask(self, context: Context) -> Ruling[ResultAnswer]:
        with in_field("result"):
            result = read_result(self.result)
        working, is_mutual = Working(), all(map(any, result))
        sides = (
            ("defender", result.defender, self.defender_steps),
            ("attacker", result.attacker, self.attacker_steps),
        )
        open_to, headlines, both_retreat = [], [], all(blow.retreat for blow in result)
        for who, blow, steps in sides:
            room, in_zoc = (None, 0) if both_retreat and who != self.hindered else (self.room, self.zoc_hexes)
            ways = choices(blow, steps, room, in_zoc) if any(blow) else ()
            if is_mutual:  # neither side is a victor, but for the attacker's option below
                ways = tuple(Choice(way.retreat, way.steps, way.eliminated, 0) for way in ways)
            open_to.append(ways)
            if ways:
                headlines.append(f"{who} {_demand(blow)}")
                working.say("11.78", f"The {who} {_demand(blow)}")
        if not headlines:
            working.say("11.78", "Nobody retreats or loses a step")
        self._advise(result, is_mutual, working)
        if any(way.eliminated and way.advance == 1 for ways in open_to for way in ways):
            lean_on(working, "11.9")
        headline = f"The {'; the '.join(headlines)}" if headlines else "No effect"
        if is_mutual and result.attacker == result.defender:
            headline = f"Each side {_demand(result.defender)}"
        return working.ruling(ResultAnswer(result.code, *open_to), headline)

    def _advise(self, result: Result, is_mutual: bool, working: Working) -> None:
        if is_mutual:
            working.say("11.77", "The defender chooses first")
            lean_on(working, "11.78")
        if self.attacker_armor and any(result.attacker):
            working.say("11.78", "The attacker's first lost step must be armor")
        if any(blow.retreat for blow in result):
            working.say("11.8", "Each hex not retreated costs a step, and so does each one in an enemy zone")
            working.say(
                "11.8",
                "Go toward supply: to an empty hex outside enemy zones if there is one, else to a friendly "
                "one. Nobody leaves the map, and armor and artillery cross no unbridged river",
            )
        if result == PRESS_ON:
            working.say("11.78", "If the hex is left empty, the attacker may lose a second step and enter it")
        if any(result):
            working.say(
                "11.78", "A regiment's steps are its chit, its reduced chit and its cadre; others have one"
            )


def _demand(blow: Blow) -> str:
    parts = (
        f"loses {counted(blow.losses, 'step')}" if blow.losses else "",
        f"retreats {hexes(blow.retreat)}" if blow.retreat else "",
    )
    return listed(filter(None, parts))


@dataclass(frozen=True)
class AdvanceAnswer:
    hexes: int
    may_deviate: bool
    ignores_zones: bool


class Advance(Question):
    """How far one victorious unit may advance."""

    name = "advance"

    type: Type = fact("Advancing unit", "The type of the unit that advances.")
    hexes: Whole = fact("Hexes allowed", "The hexes of advance that the result allows (11.9).", ge=1, le=9)
    across: Crossing | None = fact(
        "Hexside", "The river, bridge or ford over which the unit fought, if any.", None
    )
    eliminated: Flag = fact(
        "Enemy eliminated", "No enemy unit survived to leave a path of retreat (11.9).", False
    )

    turn: Turn | None = fact("Turn", "The game turn, if its special rules are to be applied (16.3).", None)
    formation: Formation | None = fact("Formation", "The unit's formation, if it is the 1st SS (16.3).", None)

    def ask(self, context: Context) -> Ruling[AdvanceAnswer]:
        working, far, leads = Working(), self.hexes, is_spearhead(self.formation, self.turn)
        if self.type in ("artillery", "commando"):
            working.say("11.9", "Artillery never advances, and commandos take no part in combat")
            far = 0
        elif self.type == "armor" and self.across == "river":
            working.say("11.9", "Armor needs a bridge or a ford to advance over a river")
            far = 0
        elif self.across in ("river", "ford"):
            working.say("11.9", "Over a river or a ford, the advance ends in the emptied hex")
            far = 1
        elif leads:
            working.say("16.3", "Enter the emptied hex first. This turn the 1st SS ignores enemy zones")
        else:
            working.say("11.9", "Enter the emptied hex first, and stop in the first enemy zone after it")
        is_free = far > 1 and (is_mechanized(self.type) or self.eliminated)
        if far > 1:
            working.say("11.9", "Then go in any direction" if is_free else "Then follow the path of retreat")
        return working.ruling(
            AdvanceAnswer(far, is_free, leads), f"Up to {hexes(far)}" if far else "No advance"
        )
