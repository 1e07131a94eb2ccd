"""The keys for a run of dice, each against its own rating."""

from collections.abc import Callable, Sequence

from htpy import Node, b, div, small, span

from assistant.core.dice import D10
from assistant.ui.parts import card, dice_keys
from assistant.ui.view import Action

Meanings = tuple[str, str]  # of a roll under the rating, and of one equal to it
AT_AIRCRAFT: Meanings = ("hit", "abort")


def _tint(roll: int, rating: int) -> str:
    return "good" if roll < rating else "fair" if roll == rating else "none"


def dice_run(
    title: str,
    ratings: Sequence[int],
    rolls: Sequence[int],
    tap: Callable[[int | None], Action],
    meanings: Meanings,
    whose: Node = None,
) -> Node:
    """Once all are rolled, the keys begin a new run."""
    at = len(rolls) % len(ratings)
    rating, words = ratings[at], dict(zip(("good", "fair", "none"), (*meanings, "miss"), strict=True))
    rolled = [
        span(class_=_tint(*each))[b[each[0]], small[f"/{each[1]}"]]
        for each in zip(rolls, ratings, strict=False)
    ]
    return card(
        title,
        whose,
        dice_keys(
            "Roll", D10, tap, under=lambda face: small(class_=_tint(face, rating))[words[_tint(face, rating)]]
        ),
        div(".rolled", aria_label="The dice so far")[rolled] if rolled else None,
        aside=small[f"die {at + 1} of {len(ratings)}, at {rating}"],
    )
