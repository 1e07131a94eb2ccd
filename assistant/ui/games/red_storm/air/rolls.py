"""The keys for a run of dice, each against its own rating."""

from collections.abc import Callable, Sequence

from htpy import Node, b, div, small, span

from assistant.core.dice import D10
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import card, dice_buttons

Meanings = tuple[str, str]  # of a roll under the rating, and of one equal to it
AT_AIRCRAFT: Meanings = ("hit", "abort")


def dice_run(
    title: str,
    ratings: Sequence[int],
    rolls: Sequence[int],
    tap: Callable[[int | None], Action],
    meanings: Meanings,
    whose: Node = None,
) -> Node:
    """Once all are rolled, the keys begin a new run."""

    def tint(roll: int, rating: int) -> str:
        if roll > rating:
            return "none"
        return "fair" if roll == rating and meanings[0] != meanings[1] else "good"

    at = len(rolls) % len(ratings)
    rating, words = ratings[at], dict(zip(("good", "fair", "none"), (*meanings, "miss"), strict=True))
    rolled = [
        span(class_=tint(*each))[b[each[0]], small[f"/{each[1]}"]]
        for each in zip(rolls, ratings, strict=False)
    ]
    return card(
        title,
        whose,
        dice_buttons(
            "Roll", D10, tap, under=lambda face: small(class_=tint(face, rating))[words[tint(face, rating)]]
        ),
        div(".rolled", aria_label="The dice so far")[rolled] if rolled else None,
        aside=small["all rolled" if rolls and not at else f"die {at + 1} of {len(ratings)}, at {rating}"],
    )
