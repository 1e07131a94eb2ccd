"""Civilian movement (8.4): a marker's next hex, its exit and its elimination."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.boards.board import Board
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.search import steps_from
from assistant.core.words import counted, listed
from assistant.games.red_tide.civilians.fleeing import MOST_PACT_UNITS
from assistant.games.red_tide.map.countries import NEUTRALS, OUT_OF_PLAY, WESTERN, Neutral, country_name
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.variants import WEST, variant_of

REFUGES = WESTERN  # our estimate of the purple border of 8.1


@dataclass(frozen=True)
class CivilianMoveAnswer:
    next_hexes: tuple[Hex, ...]
    exits: tuple[Hex, ...]  # those of `next_hexes` in which it leaves play
    leaves_map: bool  # the marker already stands at its goal
    eliminated: bool  # the marker cannot move nearer


class CivilianMove(Question):
    """Where a Fleeing Civilians marker may go this turn."""

    name = "civilian-move"

    hex: Hex = fact("Hex", "The hex that the marker is in.")
    pact_units: tuple[Hex, ...] = fact(
        "Pact units",
        "The hexes with a Pact unit, which it may not enter (8.4).",
        (),
        max_length=MOST_PACT_UNITS,
    )
    clouds: tuple[Hex, ...] = fact(
        "Mushroom clouds",
        "The hexes under a cloud, which it may not enter (8.4).",
        (),
        max_length=MOST_PACT_UNITS,
    )
    violated: tuple[Neutral, ...] = fact(
        "Invaded neutrals",
        "The neutral countries invaded. It may not enter one that is still neutral.",
        (),
        max_length=len(NEUTRALS),
    )

    def ask(self, context: Context) -> Ruling[CivilianMoveAnswer]:
        board, working = context.board, Working()
        if "sea" in board.hexes[board.grid.check(self.hex, "hex")].terrain:
            raise BadInput("hex", f"{self.hex} is all sea on this board, where no marker can stand")
        for field, hexes in (("pact_units", self.pact_units), ("clouds", self.clouds)):
            for position, hex in enumerate(hexes):
                board.grid.check(hex, f"{field}[{position}]")

        variant = variant_of(board)
        to_border = context.options.civilians_head_for_border and variant is WEST
        rule, goal = ("4.0", "France or the Netherlands") if to_border else ("8.4", "the western edge")
        neutrals = frozenset(variant.neutrals) - {*self.violated, board.hexes[self.hex].country}
        steps = _steps_to_goal(board, to_border, neutrals)
        if variant is WEST:
            working.note(
                "8.4",
                f"Rules 4.0 and 8.4 disagree on where civilians flee. This game's option chooses {goal}.",
            )
        if steps.get(self.hex) == 0 or board.hexes[self.hex].country in REFUGES:
            working.say("8.1", f"{self.hex} is as far as it can flee, so it leaves play")
            return working.ruling(CivilianMoveAnswer((), (), True, False), "It leaves play")

        nearer: list[Hex] = []
        if self.hex in steps:
            working.say(
                rule, f"{self.hex} is {counted(steps[self.hex], 'hex', 'hexes')} from {goal}, by land"
            )
            around = _ways(board, self.hex)
            nearer = sorted(hex for hex in around if steps.get(hex) == steps[self.hex] - 1)
        for country in sorted(neutrals & {board.hexes[hex].country for hex in _ways(board, self.hex)}):
            working.say(variant.cite("6.10"), f"It may not enter {country_name(country)}, which is neutral")
        for hex in nearer:
            if hex in self.pact_units or hex in self.clouds:
                working.say("8.4", f"{hex} holds a {'mushroom cloud' if hex in self.clouds else 'Pact unit'}")
        free = tuple(hex for hex in nearer if hex not in self.pact_units and hex not in self.clouds)
        if not free:
            working.say("8.4", "It cannot move nearer, so it is eliminated, at no cost to the Pact")
            return working.ruling(CivilianMoveAnswer((), (), False, True), "It is eliminated")

        by_road = tuple(hex for hex in free if board.hexside(self.hex, hex).road)
        if variant.civilians_keep_to_roads and by_road:
            working.say("8.4", "It must keep to a road that leads nearer")
            free = by_road
        working.say("8.4", f"NATO moves it one hex nearer, to {listed(free, 'or')}")
        exits = tuple(hex for hex in free if board.hexes[hex].country in REFUGES)
        for hex in exits:
            working.say("8.1", f"{hex} is in {country_name(board.hexes[hex].country)}, where it leaves play")
            working.note("8.1", "The purple border is estimated as that of France and the Low Countries.")
        return working.ruling(CivilianMoveAnswer(free, exits, False, False), f"To {listed(free, 'or')}")


def _ways(board: Board, hex: Hex) -> list[Hex]:
    """Returns the adjacent hexes that are not across an impassable hexside (6.6)."""
    around = board.grid.neighbours(hex).values()
    return [each for each in around if board.hexside(hex, each).across != "impassable"]


@lru_cache(maxsize=8)
def _steps_to_goal(board: Board, to_border: bool, neutrals: frozenset[str]) -> dict[Hex, int]:
    """Returns each hex's distance from the civilians' goal.

    The way goes around the sea (8.4), these neutrals, and any out-of-play country that is no refuge (6.10).
    """
    closed = (OUT_OF_PLAY - REFUGES) | neutrals
    land = {
        hex
        for hex, facts in board.hexes.items()
        if "sea" not in facts.terrain and facts.country not in closed
    }
    if to_border:
        goals = [hex for hex in land if board.hexes[hex].country in ("france", "netherlands")]
    else:
        goals = [hex for hex in land if board.grid.column(hex) == board.grid.columns[0]]
    return steps_from(goals, lambda hex: land.intersection(_ways(board, hex)))
