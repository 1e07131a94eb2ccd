"""The simplified victory conditions (19.0)."""

from dataclasses import dataclass
from typing import Literal

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted
from assistant.games.red_tide.civilians.fleeing import MOST_CITIES
from assistant.games.red_tide.options import Context

TO_WIN = 10
TO_DRAW = 8

Leader = Literal["pact", "draw", "nato"]
_VERDICTS: dict[Leader, str] = {
    "pact": "the Pact would win now",
    "draw": "a draw if it ended now",
    "nato": "NATO would win now",
}


@dataclass(frozen=True)
class SimplifiedAnswer:
    leader: Leader | None  # None while too few of the orange cities are known
    hexes_to_go: int


class SimplifiedVictory(Question):
    """Who would win now by the orange cities alone."""

    name = "simplified-victory"

    orange_hexes_held: Whole = fact(
        "Orange hexes", "How many orange city hexes the Pact owns.", ge=0, le=MOST_CITIES
    )
    nato_holds_east_german_city: Flag = fact(
        "NATO holds an East German city", "NATO holds at least one city in East Germany.", False
    )
    orange_hexes_known: Whole | None = fact(
        "Orange hexes known",
        "How many orange city hexes have been read off the map, or none if they all have.",
        None,
        ge=0,
        le=MOST_CITIES,
    )

    def ask(self, context: Context) -> Ruling[SimplifiedAnswer]:
        return self.ruling(_VERDICTS)

    def in_a_game(self, is_over: bool) -> Ruling[SimplifiedAnswer]:
        """Returns the ruling for a saved game: the result if it is over, or else what the Pact needs."""
        if is_over:
            return self.ruling({"pact": "the Pact wins", "draw": "it is a draw", "nato": "NATO wins"})
        needs = f"the Pact needs {TO_WIN - self.orange_hexes_held} more to win"
        draw = needs if self.orange_hexes_held < TO_WIN else "the Pact must also free East Germany's cities"
        return self.ruling({"pact": "the Pact wins if it keeps them", "draw": draw, "nato": needs})

    def ruling(self, verdicts: dict[Leader, str]) -> Ruling[SimplifiedAnswer]:
        """Returns who leads, with a headline that ends in that side's verdict."""
        working, held = Working(), self.orange_hexes_held
        hexes = counted(held, "orange hex", "orange hexes")
        working.say("19.0", f"The Pact owns {hexes}: {TO_WIN} win and {TO_DRAW} draw")
        known = self.orange_hexes_known
        if known is not None and max(known, held) < TO_WIN:
            working.say(
                "19.0",
                f"The printed map has at least {TO_WIN} orange hexes, and the assistant knows only {known}. "
                "Mark the rest, and it can say who wins",
            )
            unknown = f"{hexes}: the winner is unknown until the orange cities are marked"
            return working.ruling(SimplifiedAnswer(None, TO_WIN - held), unknown)
        leader: Leader = "pact" if held >= TO_WIN else "draw" if held >= TO_DRAW else "nato"
        if leader == "pact" and self.nato_holds_east_german_city:
            working.say("19.0", "NATO owns an East German city, which turns the Pact's win into a draw")
            leader = "draw"
        return working.ruling(SimplifiedAnswer(leader, max(0, TO_WIN - held)), f"{hexes}: {verdicts[leader]}")
