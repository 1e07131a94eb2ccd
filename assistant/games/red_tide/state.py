"""The state of a saved game of Red Tide."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from assistant.boards.board import Board, City
from assistant.core.hexes import Hex
from assistant.core.words import plain
from assistant.games.red_tide.civilians.fleeing import PactUnit
from assistant.games.red_tide.combat.attack import AirUnit
from assistant.games.red_tide.map.cities import CityRecord
from assistant.games.red_tide.map.countries import PACT_COUNTRIES, WITH_PACT_CITIES, Neutral
from assistant.games.red_tide.map.position import Position
from assistant.games.red_tide.options import Context, Options
from assistant.games.red_tide.turn.sequence import LAST_STEP, SEQUENCE, NatoOrder
from assistant.games.red_tide.variants import SOUTH, WEST
from assistant.games.red_tide.victory import points as victory
from assistant.wargame.game import Folded, GameState
from assistant.wargame.pact_and_nato import Side

EAST_BERLIN = "East Berlin"

# What has happened, or holds now, that a later rule asks about (13.0, 16.1, South's 18.0).
Fact = Literal[
    "pact_entered_netherlands",
    "rhine_crossed",
    "pact_used_chemicals",
    "west_german_city_nuked",
    "pact_detonated_first",
    "nato_detonated_first",
    "nato_entered_yugoslavia",
    "bergamo",
    "piacenza_bridge",
    "brennero_bridge",
    "occhiobello_bridge",
]


@dataclass(frozen=True)
class Marker(Folded):
    origin: str
    hex: Hex
    moved_on_turn: int = 0


@dataclass(frozen=True)
class CivilianFlight:
    """The civilians of one map. South's 8.0: the two sets of markers never mix."""

    exodus: Literal["no", "due", "over"] = "no"
    supply: int | None = None
    placed: int = 0
    placed_on_turn: int = 0
    eliminated: int = 0  # how many markers the Pact chose to eliminate
    pact_units: tuple[PactUnit, ...] = ()  # as the players last gave them
    pact_units_turn: int | None = None  # the turn in which they gave them

    @property
    def markers_left(self) -> int | None:
        if self.exodus == "over":
            return 0
        return None if self.supply is None else max(0, self.supply - self.placed)


@dataclass(frozen=True)
class Arsenal:
    """One side's nuclear record."""

    markers_used: int = 0
    in_flight: tuple[Hex, ...] = ()
    launched_on_turn: int = 0
    detonations: int = 0
    threshold_due: bool = False
    subsumed: int = 0  # markers lost in a cloud before that roll, which still count for it (16.0)


class Flown(NamedTuple):
    """The air units that count toward one limit of 14.2."""

    turn: int
    step: int
    hex: Hex
    side: Side
    helicopters: bool


class AirSupport(NamedTuple):
    """The air units that a mission left over a combat (14.3)."""

    when: tuple[int, int]  # the turn and step
    hex: Hex
    attacker_air: tuple[AirUnit, ...]
    defender_air: tuple[AirUnit, ...]


@dataclass(frozen=True)
class State(GameState):
    sequence = SEQUENCE

    boards: tuple[str, ...] = (WEST.board,)
    options: Options = field(default_factory=Options)
    points: int = victory.WEST_BERLIN
    nato_order: NatoOrder | None = None
    # The last turn in which NATO moved or attacked on West's map, and the order that its first act implied.
    nato_began: tuple[int, NatoOrder] | None = None
    joined: bool = False
    cities: Mapping[str, CityRecord] = field(default_factory=dict)  # those that anything has happened to
    factories: Mapping[str, int | None] = field(default_factory=dict)  # those lost, and their points if known
    bombed: frozenset[str] = frozenset()  # the lost factories whose points wait for their capture (18.1)
    owed: tuple[str, ...] = ()  # the penalties that the players have still to carry out
    last_rebuild: Mapping[Side, int] = field(default_factory=dict)  # the turn of each side's last rebuild
    facts: frozenset[Fact] = frozenset()
    entered_last: frozenset[Hex] = frozenset()  # the objective hexes that the Pact entered last, by option
    berlin_was_owned: bool = False  # whether the Pact owned all of Berlin before its last change of hands
    violated: tuple[Neutral, ...] = ()
    flights: Mapping[str, CivilianFlight] = field(default_factory=dict)
    markers: Mapping[int, Marker] = field(default_factory=dict)  # those on the map, numbered as placed
    position: Position = field(default_factory=Position)
    last_attacked: Mapping[tuple[Hex, Side], tuple[int, int]] = field(
        default_factory=dict
    )  # the turn and step
    airbases: Mapping[Hex, Side] = field(default_factory=dict)  # those that have changed hands
    destroyed_airbases: tuple[Hex, ...] = ()
    flown: Mapping[Flown, int] = field(default_factory=dict)
    last_support: AirSupport | None = None
    dutch_air_lost: int = 0
    arsenals: Mapping[Side, Arsenal] = field(default_factory=lambda: {"pact": Arsenal(), "nato": Arsenal()})
    clouds: tuple[Hex, ...] = ()
    armageddon: Side | None = None  # the side that caused it
    victory_roll: int | None = None

    def both_maps(self, hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
        """Returns these hexes, which name one place, or only the first unless the game has both maps."""
        return hexes if self.boards[1:] else hexes[:1]

    def seen_on(self, board: Board) -> "State":
        """This state with every piece in the maps' overlap standing on this board (South's 2.1)."""
        return self.but(position=self.position.seen_on(board.grid)) if self.boards[1:] else self

    def on(self, board: Board) -> "State":
        """This state with only one board's pieces, for asking a question of that board or drawing it."""
        if len(self.boards) == 1:
            return self
        grid = board.grid
        return replace(
            self,
            position=self.position.seen_on(grid).keeping(
                lambda piece: piece.hex is None or piece.hex in grid
            ),
            markers={number: marker for number, marker in self.markers.items() if marker.hex in grid},
            clouds=tuple(hex for hex in self.clouds if hex in grid),
        )

    @property
    def is_in_first_step(self) -> bool:
        """Whether no step has been ended yet. The players are setting up, or do not follow the steps."""
        return (self.turn, self.step) == (1, 1)

    @property
    def order_begun(self) -> NatoOrder | None:
        """The order that NATO's first move or attack of this turn on West's map implies, if it made one."""
        return self.nato_began[1] if self.nato_began and self.nato_began[0] == self.turn else None

    @property
    def support_now(self) -> AirSupport | None:
        """The latest air support, if it was flown in this step."""
        return (
            self.last_support
            if self.last_support and self.last_support.when == (self.turn, self.step)
            else None
        )

    def may_choose(self, order: NatoOrder | None) -> bool:
        """Whether NATO may take this order now. It cannot change to one that its first act contradicts."""
        return not self.order_begun or order in (None, self.order_begun, self.nato_order)

    def flight(self, board: str) -> CivilianFlight:
        return self.flights.get(board) or CivilianFlight()

    def record(self, city: City) -> CityRecord:
        holder: Side = "pact" if city.country in WITH_PACT_CITIES else "nato"
        return self.cities.get(plain(city.name)) or CityRecord(city, holder)

    def find_city(self, name: str, context: Context) -> CityRecord | None:
        """The named city's record, with any points entered since. A city on both maps is West's."""
        record = self.cities.get(plain(name))
        city = next((city for board in context.boards.values() if (city := board.find_city(name))), None)
        if city and plain(city.name) != plain(name):  # a local name, unless a city was scored under it
            return record or self.find_city(city.name, context)
        if record and city:
            return replace(record, city=city if record.city.vp is None else city.but(vp=record.city.vp))
        return self.record(city) if city else record

    def all_cities(self, context: Context) -> list[CityRecord]:
        """The cities of the board in view, with any that this game has scored there and it no longer has."""
        scored = (name for name, record in self.cities.items() if record.city.hex in context.board.grid)
        names = sorted({*scored, *(plain(city.name) for city in context.board.cities)})
        return [record for name in names if (record := self.find_city(name, context))]

    def cities_in(self, hex: Hex, context: Context) -> list[CityRecord]:
        cities = context.at(hex).board.cities_in(hex)
        return [record for city in cities if (record := self.find_city(city.name, context))]

    def airbase_holder(self, hex: Hex, board: Board) -> Side | None:
        """The side that holds an airbase, or None if it is neutral or uncaptured in Yugoslavia (13.1)."""
        country = board.hexes[hex].country
        if hex in self.airbases or country == "yugoslavia":
            return self.airbases.get(hex)
        if country in ("austria", "denmark") and country not in self.violated:
            return None
        return "pact" if country in PACT_COUNTRIES else "nato"

    @property
    def needs_victory_roll(self) -> bool:
        """Whether the game has South's map and its one victory roll has not been made (South's 18.0)."""
        return SOUTH.board in self.boards and self.victory_roll is None

    @property
    def awaits_victory_roll(self) -> bool:
        """Whether the game is in its last step, and only the victory roll can end it."""
        is_last_step = (self.turn, self.step) == (self.options.last_turn, LAST_STEP)
        return is_last_step and self.needs_victory_roll and not self.over

    @property
    def penalties_due(self) -> list[str]:
        """The penalties that are owed, and then the letters of lost factories whose points are unknown."""
        unvalued = (letter for letter, points in self.factories.items() if points is None)
        return [*self.owed, *(letter for letter in unvalued if letter not in self.owed)]

    @property
    def markers_numbered(self) -> int:
        return sum(flight.placed for flight in self.flights.values())

    @property
    def nuclear_detonation(self) -> bool:
        return bool(self.clouds) or any(arsenal.detonations for arsenal in self.arsenals.values())

    @property
    def civilian_hexes(self) -> tuple[Hex, ...]:
        return tuple(dict.fromkeys(marker.hex for marker in self.markers.values()))

    @property
    def west_berlin_hexes_held(self) -> int:
        held = sum(record.in_west_berlin and record.owned_by_pact for record in self.cities.values())
        return min(held, victory.WEST_BERLIN_HEXES)

    @property
    def pact_has_owned_berlin(self) -> bool:
        """Whether the Pact owns all of Berlin, or ever has, which begins the free rebuilds (20.0)."""
        return self.berlin_was_owned or self.pact_holds_berlin

    @property
    def pact_holds_berlin(self) -> bool:
        east = self.cities.get(plain(EAST_BERLIN))
        return self.west_berlin_hexes_held == victory.WEST_BERLIN_HEXES and (
            east is None or east.owned_by_pact
        )
