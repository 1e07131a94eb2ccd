"""The state of a saved game of Red Storm Rising."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

from assistant.games.red_storm.air.deployment import Plan
from assistant.games.red_storm.air.raids import Raid
from assistant.games.red_storm.air.strikes import Interdiction, Strike
from assistant.games.red_storm.air.superiority import Holder
from assistant.games.red_storm.air.units import AirUnit, Sector
from assistant.games.red_storm.combat.assets import Asset
from assistant.games.red_storm.options import Options
from assistant.games.red_storm.roster.aircraft import AircraftType, AirLoss
from assistant.games.red_storm.roster.units import Harm, LandUnit
from assistant.games.red_storm.turn.sequence import SEQUENCE
from assistant.games.red_storm.turn.setting_up import POOLS, Pool
from assistant.games.red_storm.victory.cities import ENDS_ON, Victory
from assistant.wargame.counters.pieces import Position
from assistant.wargame.game import Event, Folded, GameState
from assistant.wargame.pact_and_nato import Side

Use = Literal["support", "lift", "repair"]  # each has a limit in a turn


class Raided(NamedTuple):
    sector: Sector
    raid: Raid
    drove_off: bool


class Placed(NamedTuple):
    """Air units that got past their loss rolls, and may still attack the space that they are over."""

    side: Side
    sector: Sector | None
    mission: Strike | Interdiction
    target: int | None  # its id on the roster
    last_step: int  # they leave the map once this step of the turn is over


class Sortie(NamedTuple):
    """An air unit that has set out on a strike or an interdiction."""

    side: Side
    sector: Sector | None
    unit: AirUnit
    owned: int  # how many of its type the roster then had in play


@dataclass(frozen=True)
class TurnRecord(Folded):
    """What has happened in one turn."""

    sealed: Mapping[Side, Plan | None] = field(default_factory=dict)  # None for a plan that is withheld
    ready: tuple[Side, ...] = ()  # the sides that are ready to reveal
    revealed: bool = False
    raids: tuple[Raided, ...] = ()
    holders: Mapping[Sector, Holder] = field(default_factory=dict)
    placed: tuple[Placed, ...] = ()
    sorties: tuple[Sortie, ...] = ()
    coached: Mapping[str, Event] = field(default_factory=dict)  # in practice, the latest roll of each kind
    uses: tuple[tuple[Side, Use], ...] = ()
    removed_assets: tuple[tuple[Side, Asset], ...] = ()  # those taken off the roster's units
    attackers: tuple[int, ...] = ()  # the ids of the roster's units that have attacked
    lifted: tuple[int, ...] = ()  # the ids of the roster's units that have tried to fly in
    repaired: tuple[int, ...] = ()  # the ids of the roster's units that have shed a hit
    reinforced: bool = False
    end_rolled: bool = False

    @property
    def plans(self) -> Mapping[Side, Plan]:
        """Both sides' air deployments once they are revealed, and nothing before."""
        return {side: plan for side, plan in self.sealed.items() if plan and self.revealed}

    def seen_by(self, sides: Collection[str]) -> Self:
        if self.revealed or not self.sealed:
            return self
        return self.but(sealed={by: plan if by in sides else None for by, plan in self.sealed.items()})

    def used(self, side: Side, use: Use) -> int:
        return self.uses.count((side, use))


@dataclass(frozen=True)
class State(GameState):
    sequence = SEQUENCE

    options: Options = field(default_factory=Options)
    chemicals: bool = False
    pools: Mapping[Side, Pool] = field(default_factory=lambda: POOLS)
    cities: Victory | None = None  # None until the players count them
    records: Mapping[int, TurnRecord] = field(default_factory=dict)
    position: Position[LandUnit] = field(default_factory=Position)  # every unit is on the roster
    aircraft: Mapping[tuple[Side, str], AircraftType] = field(default_factory=dict)  # by side and name
    stocks: Mapping[Side, Mapping[Asset, int]] = field(default_factory=dict)  # the assets owned at the start
    destroyed_assets: tuple[tuple[Side, Asset], ...] = ()

    @property
    def has_roster(self) -> bool:
        return bool(self.stocks)

    def owned(self, side: Side, unit: AirUnit) -> int:
        """How many air units of this one's type the side's roster has in play."""
        kind = self.aircraft.get((side, unit.aircraft or ""))
        return len(kind.units) if kind else 0

    def with_chemicals(self, used: bool) -> Self:
        """This state with chemicals used or not. The Pact's first use costs it the East Germans."""
        if self.chemicals or not used:
            return self.but(chemicals=used)
        gone = [
            each.but(eliminated=True, assets=()) for each in self.position.roster if each.counter.east_german
        ]
        return self.but(chemicals=True, position=self.position.with_pieces(gone))

    def harmed(self, harm: Harm | None, losses: Iterable[AirLoss] = ()) -> Self:
        """This state with a land unit's harm, and any air losses, on its roster."""
        state = self
        for loss in losses:
            if kind := state.aircraft.get(key := (loss.side, loss.aircraft)):
                state = state.but(aircraft={**state.aircraft, key: kind.after(loss)})
        if not (harm and (unit := state.position.units.get(harm.unit))):
            return state
        if harm.destroyed in unit.assets:
            state = state.but(destroyed_assets=(*state.destroyed_assets, (unit.side, harm.destroyed)))
        return state.but(position=state.position.with_pieces([unit.after(harm)]))

    def with_rating(self, id: int | None, **printed: object) -> Self:
        """This state with what is printed on a unit of the roster. A rating that it has already stays."""
        if not (unit := self.position.units.get(id or 0)):
            return self
        if "armour" in printed or not (unit.counter.rating or unit.counter.armour):
            printed["kind_unknown"] = "armour" not in printed
        printed |= {"rating": unit.counter.rating} if unit.counter.rating else {}
        return self.but(position=self.position.with_pieces([unit.but(counter=unit.counter.but(**printed))]))

    @property
    def owes_end_roll(self) -> bool:
        """Whether this turn ends with a roll for the end of the game, which has not been made yet."""
        return self.turn in ENDS_ON and not self.now.end_rolled

    @property
    def now(self) -> TurnRecord:
        return self.records.get(self.turn) or TurnRecord()

    def seen_by(self, sides: Collection[str]) -> Self:
        return self.but(records={turn: each.seen_by(sides) for turn, each in self.records.items()})

    def noting(self, **changes: Any) -> Self:
        """This state with these fields of the present turn's record changed."""
        return self.but(records={**self.records, self.turn: self.now.but(**changes)})

    def for_the_coach(self, name: str, event: Event) -> Self:
        """This state with a roll kept under that name, if the game is practice and so has a coach."""
        return self.noting(coached={**self.now.coached, name: event}) if self.practice else self

    def using(self, side: Side, use: Use) -> Self:
        return self.noting(uses=(*self.now.uses, (side, use)))

    def with_pool(self, side: Side, pool: Pool) -> Self:
        return self.but(pools={**self.pools, side: pool})
