"""The roster's land units, what can befall one, and those that the book lists."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import not_
from typing import Self

from pydantic import Field

from assistant.core.values import Flag, Name, Value, Whole
from assistant.games.red_storm.combat.assets import Asset, Assets, room_for
from assistant.games.red_storm.combat.hits import ENDURANCE, Rating
from assistant.games.red_storm.turn.setting_up import DIVISIONS, NATIONS, NATO_AIRBORNE, PACT_AIRBORNE, POOLS
from assistant.wargame.counters.pieces import Face, Unit
from assistant.wargame.pact_and_nato import SIDES, Side

# Each reinforcement has an id set aside, so that correcting a draw never renumbers another unit.
FIRST_REINFORCEMENT: dict[Side, int] = {"pact": 101, "nato": 101 + POOLS["pact"].land}
LAST_SET_ASIDE = FIRST_REINFORCEMENT["nato"] + POOLS["nato"].land - 1
AIRBORNE, REINFORCEMENTS = "Airborne", "Reinforcements"
_UNNAMED = " new "


class Printed(Value):
    """What is printed on a land unit, and is not in the book."""

    rating: Rating | None = None  # None until the players give it
    armour: Flag = False
    kind_unknown: Flag = Field(False, exclude_if=not_)  # it is rated, but nobody has said if it is armour


class Counter(Printed):
    side: Side
    name: Name
    formation: Name | None = None  # its nation or its army
    east_german: Flag = False

    @property
    def front(self) -> Face:
        return Face(attack=self.rating or 0, defense=self.rating or 0, movement=0)

    @property
    def back(self) -> None:
        """A land unit is never flipped: a flag marks its hits."""


class Harm(Value):
    """What one action does to a land unit."""

    unit: Whole
    hits: Whole = 0
    eliminated: Flag = False
    destroyed: Asset | None = None  # an asset that leaves the game
    returned: Asset | None = None  # an asset that goes back to the box
    is_chosen: Flag = False  # its owner took the hit instead of a retreat


@dataclass(frozen=True)
class LandUnit(Unit):
    counter: Counter
    hits: int = 0
    assets: Assets = ()

    def __str__(self) -> str:
        return self.counter.name

    @property
    def is_unnamed(self) -> bool:
        """Whether it is a reinforcement that the players have not yet given its printed name."""
        return self.counter.formation == REINFORCEMENTS and _UNNAMED in self.counter.name

    def without(self, asset: Asset | None) -> Self:
        """This unit with one fewer of that asset, if it carries any."""
        if asset is None or asset not in self.assets:
            return self
        at = self.assets.index(asset)
        return self.but(assets=self.assets[:at] + self.assets[at + 1 :])

    def after(self, harm: Harm) -> Self:
        """This unit once it is harmed. An eliminated unit's other assets go back to the box."""
        unit, hits = self.without(harm.destroyed).without(harm.returned), self.hits + harm.hits
        if harm.eliminated or hits > self.endurance:
            return unit.but(eliminated=True, assets=())
        return unit.but(hits=hits, assets=unit.assets[: room_for(hits)])

    @property
    def endurance(self) -> int:
        """The hits that the unit survives, or while its rating is unknown, the most that any unit does."""
        return ENDURANCE[self.counter.rating or max(ENDURANCE)]


def listed_counters() -> Iterator[Counter]:
    """Yields the land units of the book's set-up. It only counts NATO's, so those are numbered here."""
    names = [name for divisions in DIVISIONS.values() for name in divisions]
    for army, divisions in {**DIVISIONS, AIRBORNE: PACT_AIRBORNE}.items():
        for name in divisions:
            shown = f"{name} ({army.split()[0]})" if names.count(name) > 1 else name
            yield Counter(side="pact", name=shown, formation=army, east_german=name.endswith("-EG"))
    for nation, (title, count) in NATIONS.items():
        yield from (Counter(side="nato", name=f"{nation} {n + 1}", formation=title) for n in range(count))
    for nation, count in NATO_AIRBORNE.items():
        for n in range(count):
            yield Counter(side="nato", name=f"{nation} airborne {n + 1}", formation=AIRBORNE)


def drawn_units(side: Side, left_before: int, left_after: int) -> list[LandUnit]:
    """Returns the reinforcements that take the side's pool down that far. The book does not name them."""
    pool, short = POOLS[side].land, SIDES.titles[side].split()[-1]
    return [
        LandUnit(
            FIRST_REINFORCEMENT[side] + n,
            Counter(side=side, name=f"{short}{_UNNAMED}{n + 1}", formation=REINFORCEMENTS),
            None,
            on_roster=True,
        )
        for n in range(max(0, pool - left_before), pool - left_after)
    ]
