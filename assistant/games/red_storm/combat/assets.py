"""Assets, chemical munitions among them."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.ruling import Question, Ruling
from assistant.core.values import Flag, Whole
from assistant.core.words import counted, signed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.combat.hits import Hits
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.permits import Permit, forbidden, permit
from assistant.wargame.pact_and_nato import Side

Asset = Literal["artillery", "armour", "chemical", "engineer"]

BONUS: dict[Asset, int] = {"artillery": 1, "armour": 1, "chemical": 2, "engineer": 0}
MOST_ASSETS, MOST_WHEN_HIT = 2, 1
CHEMICAL_STOCK: dict[Side, int] = {"pact": 5, "nato": 2}
EAST_GERMANS_LEAVE = (
    "The Pact has turned to chemicals: remove every East German unit now. NATO may use its own"
)

Assets = Annotated[tuple[Asset, ...], Field(max_length=MOST_ASSETS)]
Bar = tuple[bool, str, str]


def room_for(hits: int) -> int:
    return MOST_WHEN_HIT if hits else MOST_ASSETS


def with_assets(rating: int, assets: Sequence[Asset]) -> int:
    return rating + sum(BONUS[asset] for asset in assets)


def rule_of(asset: Asset) -> str:
    return h.CHEMICALS if asset == "chemical" else h.ASSETS


def _bars(side: Side | None, assets: Sequence[Asset], count: int, hits: int, may_gas: bool) -> list[Bar]:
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
    for applies, rule, why in _bars(side, assets, len(assets), hits, may_gas):
        if applies:
            raise forbidden(rule, why)


class PlaceAsset(Question):
    """Whether a land unit may be given an asset."""

    name = "asset"

    side: Side
    asset: Asset
    carried: Whole = Field(0, ge=0, le=MOST_ASSETS)
    hits: Hits = 0
    foreign: Flag = False  # of another nation for NATO, or of another army for the Pact
    striped: Flag = False
    removed_this_turn: Flag = False
    pact_used_chemicals: Flag = False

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
        bonus = BONUS[self.asset]
        effects = [(rule_of(self.asset), f"Its rating is {signed(bonus)}" if bonus else "It ignores rivers")]
        if is_pact and self.asset == "chemical" and not self.pact_used_chemicals:
            effects.append((h.CHEMICALS, EAST_GERMANS_LEAVE))
        return permit(bars, "It may take the asset", "It may not take the asset", *effects)
