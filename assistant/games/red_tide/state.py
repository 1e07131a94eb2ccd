"""What the scorekeeper knows of a game, and the questions that it can fill in from that."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from assistant.boards.board import Board, City
from assistant.boards.corrections import Correction
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling, Working
from assistant.core.words import plain
from assistant.games.red_tide import victory
from assistant.games.red_tide.civilian_movement import CivilianMove
from assistant.games.red_tide.countries import PACT_COUNTRIES, WITH_PACT_CITIES, Neutral
from assistant.games.red_tide.fleeing_civilians import Civilians, PactUnit
from assistant.games.red_tide.options import Options, Table
from assistant.games.red_tide.position import Position
from assistant.games.red_tide.sequence import LAST_TURN, NatoOrder, Turn
from assistant.games.red_tide.sides import Side
from assistant.games.red_tide.simplified_victory import SimplifiedAnswer, SimplifiedVictory

EAST_BERLIN = "East Berlin"


@dataclass(frozen=True)
class CityRecord:
    """A city as this game knows it. It keeps the board's facts, so that a saved game stands alone."""

    city: City
    holder: Side
    nuked: bool = False
    ever_occupied: bool = False  # by the Pact
    ever_taken_by_nato: bool = False
    vacated: bool = False
    brought_forward: bool = False

    @property
    def in_west_berlin(self) -> bool:
        return self.city.country == "west_berlin"

    @property
    def owned_by_pact(self) -> bool:
        return self.holder == "pact" and not self.nuked

    @property
    def scored(self) -> victory.ScoredCity:
        return victory.ScoredCity.model_construct(
            name=self.city.name,
            vp=0 if self.in_west_berlin else self.city.vp,  # 18.1: it only cancels the -45
            holder=self.holder,
            nuked=self.nuked,
            ever_taken_by_nato=self.ever_taken_by_nato,
            pact_city=self.city.country in WITH_PACT_CITIES,
            vacated=self.vacated,
            brought_forward=self.brought_forward,
        )


@dataclass(frozen=True)
class Marker:
    origin: str
    hex: Hex
    moved_on_turn: int = 0


@dataclass(frozen=True)
class State:
    options: Options = field(default_factory=Options)
    points: int = victory.WEST_BERLIN
    turn: int = 1
    step: int = 1
    nato_order: NatoOrder | None = None
    over: bool = False
    joined: bool = False
    cities: Mapping[str, CityRecord] = field(default_factory=dict)  # those that anything has happened to
    factories: tuple[str, ...] = ()
    last_rebuild: Mapping[Side, int] = field(default_factory=dict)  # the turn
    clouds: tuple[Hex, ...] = ()
    exodus: Literal["no", "due", "over"] = "no"
    marker_supply: int | None = None
    markers_placed: int = 0
    placed_on_turn: int = 0
    markers: Mapping[int, Marker] = field(default_factory=dict)  # those on the map, numbered as placed
    pact_units: tuple[PactUnit, ...] = ()  # as last given
    position: Position = field(default_factory=Position)
    last_attacked: Mapping[tuple[Hex, Side], int] = field(
        default_factory=dict
    )  # the turn, by hex and attacker
    airbases: Mapping[Hex, Side] = field(default_factory=dict)  # those that have changed hands
    violated: tuple[Neutral, ...] = ()
    board_changes: Mapping[str, tuple[Correction, ...]] = field(default_factory=dict)
    practice: bool = False
    last_turn: int = LAST_TURN

    def record(self, city: City) -> CityRecord:
        holder: Side = "pact" if city.country in WITH_PACT_CITIES else "nato"
        return self.cities.get(plain(city.name)) or CityRecord(city, holder)

    def find_city(self, name: str, board: Board) -> CityRecord | None:
        """Its record, with the points that the owner has entered since, if it had none."""
        record, city = self.cities.get(plain(name)), board.find_city(name)
        if record and city:
            return replace(record, city=city if record.city.vp is None else city.but(vp=record.city.vp))
        return self.record(city) if city else record

    def all_cities(self, board: Board) -> list[CityRecord]:
        """The board's cities, with any that this game has scored and the board no longer has."""
        names = sorted({*self.cities, *(plain(city.name) for city in board.cities)})
        return [record for name in names if (record := self.find_city(name, board))]

    def cities_in(self, hex: Hex, board: Board) -> list[CityRecord]:
        return [record for city in board.cities_in(hex) if (record := self.find_city(city.name, board))]

    def cities_that_can_flee(self, board: Board) -> list[City]:
        """8.3."""
        records = (self.record(city) for city in board.cities if city.country == "west_germany")
        return [record.city for record in records if not (record.ever_occupied or record.nuked)]

    def airbase_holder(self, hex: Hex, board: Board) -> Side:
        return self.airbases.get(hex) or ("pact" if board.hexes[hex].country in PACT_COUNTRIES else "nato")

    @property
    def nuclear_detonation(self) -> bool:
        return bool(self.clouds)

    @property
    def civilian_hexes(self) -> tuple[Hex, ...]:
        return tuple(dict.fromkeys(marker.hex for marker in self.markers.values()))

    @property
    def west_berlin_hexes_held(self) -> int:
        held = sum(record.in_west_berlin and record.owned_by_pact for record in self.cities.values())
        return min(held, victory.WEST_BERLIN_HEXES)

    @property
    def pact_holds_berlin(self) -> bool:
        east = self.cities.get(plain(EAST_BERLIN))
        return self.west_berlin_hexes_held == victory.WEST_BERLIN_HEXES and (
            east is None or east.owned_by_pact
        )

    @property
    def markers_left(self) -> int | None:
        if self.exodus == "over":
            return 0
        return None if self.marker_supply is None else max(0, self.marker_supply - self.markers_placed)

    def standing(self) -> Ruling[victory.VictoryAnswer]:
        cities = [record.scored for record in self.cities.values()]
        return victory.standing(self.points, cities, self.options, Working())

    def simplified_victory(self) -> SimplifiedVictory:
        records = self.cities.values()
        return SimplifiedVictory(
            orange_hexes_held=len(
                {each.city.hex for each in records if each.city.orange and each.owned_by_pact}
            ),
            nato_holds_east_german_city=any(
                each.city.country == "east_germany" and each.holder == "nato" and not each.nuked
                for each in records
            ),
        )

    def verdict(self, table: Table) -> Ruling[victory.VictoryAnswer | SimplifiedAnswer]:
        """By whichever victory conditions are in force."""
        return self.simplified_victory().ask(table) if self.options.simplified_victory else self.standing()

    def this_step(self) -> Turn:
        return Turn(
            turn=self.turn,
            step=self.step,
            nato_order=self.nato_order,
            last_turn=self.last_turn,
            markers_left=self.markers_left,
            exodus_due=self.exodus == "due",
            nuclear_detonation=self.nuclear_detonation,
            pact_holds_berlin=self.pact_holds_berlin,
        )

    def civilians(self, pact_units: tuple[PactUnit, ...], exodus: bool, board: Board) -> Civilians:
        """From these units, and any Pact counters on the map."""
        records = [record for record in self.cities.values() if board.find_city(record.city.name)]
        given = {unit.hex for unit in pact_units}
        pact_units += tuple(PactUnit(hex=hex) for hex in self.position.hexes_of("pact") if hex not in given)
        return Civilians(
            pact_units=pact_units,
            markers_left=self.markers_left,
            occupied=tuple(record.city.name for record in records if record.ever_occupied),
            nuked=tuple(record.city.name for record in records if record.nuked),
            exodus=exodus,
        )

    def civilian_move(self, marker: Marker, pact_units: tuple[PactUnit, ...]) -> CivilianMove:
        blocked = (*(unit.hex for unit in pact_units), *self.position.hexes_of("pact", leaders=True))
        return CivilianMove(hex=marker.hex, pact_units=tuple(dict.fromkeys(blocked)), clouds=self.clouds)
