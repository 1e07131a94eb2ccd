"""Short ways to build the questions of examples and drills, and the reference's entries."""

from typing import Any, TypeVar

from assistant.core.reference import Figures, RuleEntry
from assistant.core.ruling import Question
from assistant.games.tac_air.combat.resolution import Fight
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.movement.paths import Move

Q = TypeVar("Q", bound=TacAirQuestion)
Facts = dict[str, Any]


def fight(kind: type[Q], attacker: Facts, defender: Facts, **more: Any) -> Q:
    return kind.parse({"attackers": [attacker], "defenders": [defender], **more})


def move(*path: Facts, **more: Any) -> Move:
    return Move.parse({"path": path, **more})


def entry(
    rules: str,
    title: str,
    text: str,
    example: str,
    question: Question | None = None,
    *rulings: str,
    figures: Figures | None = None,
    left_to_players: str = "",
) -> RuleEntry:
    """Returns an entry of the reference. `rules` is its own number, then any others that it explains."""
    if isinstance(question, Fight):  # a house rule may give each side its own dice
        question = question.but(side="pact")
    rule, *covers = rules.split()
    return RuleEntry(
        rule, title, text, example, question, figures, rulings, tuple(covers), left_to_players=left_to_players
    )
