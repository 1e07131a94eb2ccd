"""The nations and the dice of the two sides (2.2, 10.6)."""

from collections.abc import Iterable
from typing import Literal

from assistant.core.dice import D10, D10_FROM_ZERO, TWO_D6, Dice
from assistant.core.errors import BadInput
from assistant.wargame.pact_and_nato import SIDES, Side

Nation = Literal[
    "soviet", "east_german", "polish", "czech", "hungarian",
    "us", "uk", "west_german", "french", "belgian", "dutch", "canadian", "danish", "austrian", "italian",
]  # fmt: skip

DICE: dict[Side, Dice] = {"pact": D10_FROM_ZERO, "nato": TWO_D6}
TEN_HIGH_DICE: dict[Side, Dice] = {"pact": D10, "nato": TWO_D6}  # 7.1, 14.4: here the Pact's 0 is 10
_WHOSE_DICE: dict[Side, str] = {"pact": "the Pact's die", "nato": "NATO's two dice"}

# The neutrals, Denmark and Austria, only ever fight against the Pact (6.10).
NATIONS: dict[Side, tuple[Nation, ...]] = {
    "pact": ("soviet", "east_german", "polish", "czech", "hungarian"),
    "nato": (
        "us",
        "uk",
        "west_german",
        "french",
        "belgian",
        "dutch",
        "canadian",
        "danish",
        "austrian",
        "italian",
    ),
}


def nation_name(nation: Nation) -> str:
    return nation.upper() if nation in ("us", "uk") else nation.replace("_", " ").title()


def check_roll(side: Side, roll: int, field: str, dice: Dice | None = None) -> int:
    """Returns the roll, if the side's printed dice, or else these that it plays with, can show it."""
    if dice and dice is not DICE[side]:
        return dice.check(roll, field, f"by a house rule, {dice.name}")
    return DICE[side].check(roll, field, _WHOSE_DICE[side])


def ten_high(side: Side, roll: int, field: str) -> int:
    """Checks a roll and returns it, with the Pact's 0 read as 10."""
    return TEN_HIGH_DICE[side].check(10 if (side, roll) == ("pact", 0) else roll, field, _WHOSE_DICE[side])


def side_of(nation: Nation) -> Side:
    return "pact" if nation in NATIONS["pact"] else "nato"


def check_nations(side: Side, nations: Iterable[Nation], field: str) -> None:
    for position, nation in enumerate(nations):
        if nation not in NATIONS[side]:
            problem = f"{nation_name(nation)} units do not fight for {SIDES.names[side]}"
            raise BadInput(f"{field}[{position}].nation", problem)
