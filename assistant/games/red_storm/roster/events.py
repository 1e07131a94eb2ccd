"""The events that begin the roster, and that change it apart from any roll."""

from collections.abc import Mapping
from operator import not_
from typing import Any, Self

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.values import Flag, Name, Value, Whole
from assistant.core.words import counted, listed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.units import check_stealth
from assistant.games.red_storm.combat.assets import CHEMICAL_STOCK, Asset, PlaceAsset, check_assets
from assistant.games.red_storm.combat.hits import Hits, hits_to_eliminate
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.roster import stocks
from assistant.games.red_storm.roster.aircraft import COUNTS, MOST_TYPES, AircraftType, listed_types
from assistant.games.red_storm.roster.units import (
    FIRST_REINFORCEMENT,
    LAST_SET_ASIDE,
    Counter,
    LandUnit,
    Printed,
    drawn_units,
    listed_counters,
)
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.setting_up import ASSETS, POOLS, Count
from assistant.wargame.counters import piece_events
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line, told
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.permits import forbidden

REMEMBERED = "roster"  # the name under which the owner's `Box` is kept


class Box(Value):
    """What the owner has told of the counters, which is remembered for later games."""

    land: dict[Name, Printed] = Field(default_factory=dict)  # by the unit's name
    aircraft: tuple[AircraftType, ...] = Field((), max_length=MOST_TYPES)  # as they are when a game starts
    stocks: dict[Side, dict[Asset, Count]] = Field(default_factory=dict)

    def knowing(self, counter: Counter) -> Self:
        printed = Printed(rating=counter.rating, armour=counter.armour, kind_unknown=counter.kind_unknown)
        return self.but(land={**self.land, counter.name: printed})

    def with_type(self, kind: AircraftType, with_count: bool) -> Self:
        """This box with what is printed on a type, and `with_count`, with how many a game starts with."""
        types = {(each.side, each.name): each for each in (*listed_types(), *self.aircraft)}
        old = types.get(key := (kind.side, kind.name), kind.but(undamaged=0, to_come=0))
        start = max(0, kind.undamaged + kind.to_come - old.to_come) if with_count else old.undamaged
        types[key] = kind.but(undamaged=start, damaged=0, eliminated=0, to_come=old.to_come)
        return self.but(aircraft=tuple(types.values())[:MOST_TYPES])

    def with_stock(self, side: Side, asset: Asset, count: int) -> Self:
        return self.but(stocks={**self.stocks, side: {**self.stocks.get(side, {}), asset: count}})


class RosterBegun(Event):
    """The game begins to keep a roster, with every unit that the book lists."""

    kind = "roster"

    counters: tuple[Counter, ...] = Field(max_length=FIRST_REINFORCEMENT["pact"] - 1)
    aircraft: tuple[AircraftType, ...] = Field(max_length=2 * MOST_TYPES)
    stocks: dict[Side, dict[Asset, Count]]

    @classmethod
    def from_the_book(cls, box: Box) -> Self:
        """The event for the book's lists, with what the owner has told of those counters before."""
        counters = (each.but(**dict(box.land.get(each.name, Printed()))) for each in listed_counters())
        types = {(each.side, each.name): each for each in (*listed_types(), *box.aircraft)}
        owned = {side: {"chemical": CHEMICAL_STOCK[side], **box.stocks.get(side, {})} for side in SIDES}
        return cls.parse({"counters": tuple(counters), "aircraft": tuple(types.values()), "stocks": owned})

    def outcome(self, state: State, context: Context) -> Outcome:
        if state.has_roster:
            raise BadInput("", "this game has a roster already")
        return one_line(h.SET_UP, f"The roster begins, with {counted(len(self.counters), 'land unit')}")

    def fold(self, state: State) -> State:
        units = [LandUnit(id, each, None, on_roster=True) for id, each in enumerate(self.counters, 1)]
        for side in SIDES:
            units += drawn_units(side, POOLS[side].land, state.pools[side].land)
        position = type(state.position)({unit.id: unit for unit in units}, LAST_SET_ASIDE)
        aircraft = {(each.side, each.name): each for each in self.aircraft}
        begun = state.but(position=position, aircraft=aircraft, stocks=self.stocks, chemicals=False)
        return begun.with_chemicals(state.chemicals)


def _check_has_roster(state: State) -> None:
    if not state.has_roster:
        raise BadInput("", "begin the roster first")


def in_play(state: State, id: int) -> LandUnit:
    """Returns the roster's unit with this id. Raises `BadInput` if it has left play."""
    unit = state.position.unit(id)
    if not unit.on_roster:
        raise BadInput("", f"{unit} is no longer in play")
    return unit


def recounted(counts: Mapping[str, tuple[int, int]]) -> str:
    """Words each count that differs, from its old figure to its new, as the end of a headline.

    The old figure is named so that the journal sees when a corrected roll would change it, and refuses that.
    """
    changes = [f"{name} from {old} to {new}" for name, (old, new) in counts.items() if old != new]
    return f": {listed(changes)}" if changes else ""


class Arrival(piece_events.Arrival):
    counter: Counter  # type: ignore[assignment]
    hex: None = None

    def as_unit(self, id: int) -> LandUnit:
        return LandUnit(id, self.counter, None)


class UnitsAdded(piece_events.UnitsAdded):
    rule = h.SET_UP

    arrivals: tuple[Arrival, ...] = Field(min_length=1, max_length=LAST_SET_ASIDE)

    def outcome(self, state: State, context: Context) -> Outcome:
        _check_has_roster(state)
        return super().outcome(state, context)


class UnitsRostered(piece_events.UnitsRostered):
    rule = h.SET_UP


class UnitChanged(piece_events.UnitChanged):
    rule = h.HITS

    def changed(self, unit: LandUnit, state: Any) -> LandUnit:
        return unit.but(eliminated=True, assets=()) if self.fate == "eliminated" else unit


class UnitCorrected(Event):
    """The players give a unit's name, rating or hits."""

    kind = "unit"

    unit: Whole
    counter: Counter
    hits: Hits | None = None  # None leaves them to the rolls, which may yet be corrected

    def outcome(self, state: State, context: Context) -> Outcome:
        unit, counter = state.position.unit(self.unit), self.counter
        hits = unit.hits if self.hits is None else self.hits
        if counter.rating:
            hits_to_eliminate(counter.rating, hits)
        if counter.side != unit.side:
            raise BadInput("side", f"{unit} cannot change sides")
        check_assets(counter.side, unit.assets, hits)
        rated = f"rated {counter.rating}" if counter.rating else "not yet rated"
        said = f"{counter.name} is {'armour, ' * counter.armour}{rated}"
        return one_line(h.HITS, said + recounted({"hits": (unit.hits, hits)}))

    def fold(self, state: State) -> State:
        if not (unit := state.position.units.get(self.unit)):
            return state
        hits = unit.hits if self.hits is None else self.hits
        return with_pieces(state, [unit.but(counter=self.counter, hits=hits)])


class AssetMoved(Event):
    """An asset goes from its side's box to a unit, or back."""

    kind = "asset"

    unit: Whole
    asset: Asset
    removed: Flag = False
    overruled: Flag = False  # the players place it, whatever the roster says is in the box

    def outcome(self, state: State, context: Context) -> Outcome:
        unit = in_play(state, self.unit)
        side = unit.counter.side
        if self.removed:
            if self.asset not in unit.assets:
                raise BadInput("asset", f"{unit} carries no {self.asset} asset")
            return one_line(h.ASSETS, f"{unit} returns its {self.asset} asset to the box")
        ruling = PlaceAsset(
            side=side,
            asset=self.asset,
            carried=len(unit.assets),
            hits=unit.hits,
            pact_used_chemicals=state.chemicals,
        ).ask(context)
        if not ruling.answer.allowed:
            raise forbidden(ruling.steps[0].rule, ruling.steps[0].text)
        if not self.overruled and (lack := self.lack(state)):
            raise forbidden(h.ASSETS, lack)
        # The headline tells of it, so that the journal refuses a correction that moves their leaving.
        is_first_gas = self.asset == "chemical" and not state.chemicals
        headline = f"{unit} takes one {self.asset} asset" + ". The East Germans leave" * is_first_gas
        return Outcome(headline=headline, lines=told(ruling.steps))

    def lack(self, state: State) -> str | None:
        """Returns why the box has no such asset to place, or None if it may have one."""
        side = state.position.unit(self.unit).counter.side
        left = stocks.in_box(state, side, self.asset)
        if left == 0 or stocks.in_box(state, side) == 0:
            return f"{SIDES.names[side]} has no {self.asset} asset left in its box"
        if left is not None and left <= state.now.removed_assets.count((side, self.asset)):
            return "an asset that was taken off a unit waits for the next turn"
        return None

    def fold(self, state: State) -> State:
        if not (unit := state.position.units.get(self.unit)):
            return state
        if self.removed:
            state = state.noting(removed_assets=(*state.now.removed_assets, (unit.side, self.asset)))
            return with_pieces(state, [unit.without(self.asset)])
        state = with_pieces(state, [unit.but(assets=(*unit.assets, self.asset)[:2])])
        return state.with_chemicals(state.chemicals or (unit.side, self.asset) == ("pact", "chemical"))


class StockCounted(Event):
    """The players say how many assets of one kind a side has in all."""

    kind = "asset-stock"

    side: Side
    asset: Asset
    count: Count

    def outcome(self, state: State, context: Context) -> Outcome:
        _check_has_roster(state)
        check_assets(self.side, [self.asset], 0)
        if self.count > ASSETS[self.side]:
            raise forbidden(h.SET_UP, f"{SIDES.names[self.side]} has {ASSETS[self.side]} assets in all")
        owns = counted(self.count, f"{self.asset} asset")
        return one_line(h.SET_UP, f"{SIDES.titles[self.side]} starts with {owns}")

    def fold(self, state: State) -> State:
        owned: Mapping[Asset, int] = {**state.stocks.get(self.side, {}), self.asset: self.count}
        return state.but(stocks={**state.stocks, self.side: owned})


class AircraftCounted(Event):
    """The players add a type of aircraft, or give its rating or its numbers."""

    kind = "aircraft"

    aircraft: AircraftType
    keeps_counts: Flag = Field(default=False, exclude_if=not_)  # it gives only what is printed on the type

    def _after(self, state: State) -> AircraftType:
        old = state.aircraft.get((self.aircraft.side, self.aircraft.name))
        return (
            self.aircraft.but(**old.model_dump(include={*COUNTS}))
            if old and self.keeps_counts
            else self.aircraft
        )

    def outcome(self, state: State, context: Context) -> Outcome:
        _check_has_roster(state)
        kind = self._after(state)
        old = state.aircraft.get((kind.side, kind.name))
        if not old and len(state.aircraft) >= MOST_TYPES:
            raise BadInput("aircraft", f"the limit is {MOST_TYPES} types")
        check_stealth(kind.side, tuple(kind.units))
        counts = {words: (getattr(old, name, 0), getattr(kind, name)) for name, words in COUNTS.items()}
        return one_line(h.SET_UP, f"{kind.name} ({kind.printed}){recounted(counts)}")

    def fold(self, state: State) -> State:
        kind = self._after(state)
        return state.but(aircraft={**state.aircraft, (kind.side, kind.name): kind})


class AircraftDrawn(Event):
    """The players say of which type one of the air reinforcements is."""

    kind = "aircraft-drawn"

    side: Side
    aircraft: Name

    def outcome(self, state: State, context: Context) -> Outcome:
        kind, who = state.aircraft.get((self.side, self.aircraft)), SIDES.names[self.side]
        if not (kind and kind.to_come):
            raise forbidden(h.AIR_REINFORCEMENTS, f"{who} has no {self.aircraft} left to draw")
        if not stocks.undrawn_aircraft(state, self.side):
            raise forbidden(h.AIR_REINFORCEMENTS, f"{who} has named every air unit that it has drawn")
        return one_line(h.AIR_REINFORCEMENTS, f"{SIDES.titles[self.side]} draws one {kind.name}")

    def fold(self, state: State) -> State:
        kind = state.aircraft.get((self.side, self.aircraft))
        if not (kind and kind.to_come):
            return state
        drawn = kind.but(to_come=kind.to_come - 1, undamaged=kind.undamaged + 1)
        return AircraftCounted(aircraft=drawn).fold(state)


ROSTER_EVENTS = (
    RosterBegun,
    UnitsAdded,
    UnitsRostered,
    UnitChanged,
    UnitCorrected,
    AssetMoved,
    StockCounted,
    AircraftCounted,
    AircraftDrawn,
)
