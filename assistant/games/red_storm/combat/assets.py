"""Assets, chemical munitions among them."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from pydantic import Field

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling
from assistant.core.values import Flag, Whole
from assistant.core.words import counted, signed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.combat.hits import Hits
from assistant.games.red_storm.options import Context
from assistant.wargame.pact_and_nato import Side
from assistant.wargame.permits import Bar, Permit, forbidden, permit

Asset = Literal["artillery", "armour", "chemical", "engineer"]

ASSET_KINDS: tuple[Asset, ...] = get_args(Asset)
MOST_ASSETS, MOST_WHEN_HIT = 2, 1
CHEMICAL_STOCK: dict[Side, int] = {"pact": 5, "nato": 2}
EAST_GERMANS_LEAVE = (
    "The Pact has turned to chemicals: remove every East German unit now. NATO may use its own"
)

Assets = Annotated[tuple[Asset, ...], Field(max_length=MOST_ASSETS)]


def room_for(hits: int) -> int:
    """Returns how many assets a unit with that many hits may carry."""
    return MOST_WHEN_HIT if hits else MOST_ASSETS


def with_assets(rating: int, assets: Sequence[Asset], context: Context) -> int:
    """Returns the rating plus the bonus of each asset."""
    return rating + sum(printed.BONUS[asset](context) for asset in assets)


def rule_of(asset: Asset) -> str:
    """Returns the rulebook's heading for that asset."""
    return h.CHEMICALS if asset == "chemical" else h.ASSETS


def _bars(side: Side | None, assets: Sequence[Asset], count: int, hits: int, may_gas: bool) -> list[Bar]:
    """Returns each prohibition on carrying assets: whether it applies, its rule and its reason."""
    unit = "A unit with a hit" if hits else "A unit"
    return [
        (count > room_for(hits), h.ASSETS, f"{unit} carries at most {counted(room_for(hits), 'asset')}"),
        (side == "nato" and "armour" in assets, h.ASSETS, "Only the Pact has armour assets"),
        (
            side == "nato" and "chemical" in assets and not may_gas,
            h.CHEMICALS,
            "NATO may not use chemicals until the Pact has",
        ),
    ]


def check_assets(side: Side | None, assets: Sequence[Asset], hits: int, may_gas: bool = True) -> None:
    """Raises `BadInput` if the unit may not carry these assets. `may_gas` allows NATO chemicals."""
    for applies, rule, why in _bars(side, assets, len(assets), hits, may_gas):
        if applies:
            raise forbidden(rule, why)


class PlaceAsset(Question):
    """Whether a land unit may be given an asset."""

    name = "asset"

    side: Side = fact("Side", "The side that places the asset.")
    asset: Asset = fact("Asset", "The kind of asset to place.")
    carried: Whole = fact(
        "Assets on it", "The number of assets that the unit carries already.", 0, ge=0, le=MOST_ASSETS
    )
    hits: Hits = fact("Hits", "The hits that the unit has taken. With any, it carries only one asset.", 0)
    foreign: Flag = fact(
        "Another nation's or army's", "The asset is of another NATO nation, or another Pact army.", False
    )
    striped: Flag = fact("Striped", "The Pact's asset is striped, and so may join any army.", False)
    removed_this_turn: Flag = fact("Removed this turn", "The asset was taken off a unit this turn.", False)
    pact_used_chemicals: Flag = fact(
        "The Pact has used chemicals",
        "The Pact has placed a chemical asset in this game, which frees NATO to.",
        False,
    )

    def ask(self, context: Context) -> Ruling[Permit]:
        is_pact = self.side == "pact"
        own = (
            "Unless it is striped, it stays with its own army" if is_pact else "It stays with its own nation"
        )
        bars = [
            *_bars(self.side, [self.asset], self.carried + 1, self.hits, self.pact_used_chemicals),
            (self.foreign and not (is_pact and self.striped), h.ASSETS, own),
            (self.removed_this_turn, h.ASSETS, "An asset that was taken off a unit waits for the next turn"),
        ]
        bonus = printed.BONUS[self.asset](context)
        effects = [(rule_of(self.asset), f"Its rating is {signed(bonus)}")] if bonus else []
        if self.asset == "engineer":
            effects.append((h.ASSETS, "It ignores rivers"))
        if is_pact and self.asset == "chemical" and not self.pact_used_chemicals:
            effects.append((h.CHEMICALS, EAST_GERMANS_LEAVE))
        return permit(bars, "It may take the asset", "It may not take the asset", *effects)
