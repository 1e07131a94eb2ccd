"""Command (9.2.2) and supply (9.3), as they follow from where the units stand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.games.tac_air.counters import Counter, Position, UnitInPlay
from assistant.games.tac_air.movement.on_the_map import ZONES, spanned
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.command import Command
from assistant.wargame.pact_and_nato import SIDES

Belonging = Literal["its_brigade", "its_division", "division_asset", "overall_asset", "another_division"]


@dataclass(frozen=True)
class Status:
    """One unit's command and supply. Where the map cannot tell, they are as the players have set them."""

    out_of_command: bool = False
    out_of_supply: bool = False
    hq_out_of_command: bool = False  # 10.4.2
    in_enemy_zone: bool = False
    beside_hq: bool = False  # or it is one (10.1.1)
    commanders: tuple[UnitInPlay, ...] = ()  # the headquarters that have it in their span
    suppliers: tuple[UnitInPlay, ...] = ()  # its supply units that have it in their span
    command_is_traced: bool = False
    supply_is_traced: bool = False


@cache
def _may_command(level: str, belonging: Belonging, not_maneuver: bool, own_assets: bool) -> bool:
    facts = {"headquarters": level, "unit": belonging, "not_maneuver": not_maneuver, "own_assets": own_assets}
    return Command.parse(facts).judge()[0]


def _belonging(counter: Counter, hq: Counter) -> Belonging:
    if not (counter.division or counter.brigade):
        return "overall_asset"
    if counter.division != hq.division:
        return "another_division"
    if not counter.brigade:
        return "division_asset"
    if counter.brigade == hq.brigade:
        return "its_brigade"
    return "its_division" if counter.division else "another_division"


_RANKS = {"brigade": 0, "division": 1, "overall": 2}


class Chains:
    """Who commands and who supplies each unit of a position, and whether their spans reach it."""

    def __init__(self, position: Position, board: Board, turn: int) -> None:
        self._units, self._board, self._turn = position.units, board, turn
        self._held = {side: frozenset(position.enemy_hexes(side)) for side in SIDES}
        self._zones = {side: ZONES.around(board, position.enemies_of(side, True)) for side in SIDES}
        self._spans: dict[int, Mapping[Hex, int]] = {}
        self._chains: dict[int, list[UnitInPlay]] = {}
        self._statuses: dict[int, Status] = {}
        self._headquarters = [unit for unit in self._units.values() if unit.kind == "headquarters"]
        self._supply = [unit for unit in self._units.values() if unit.kind == "supply"]
        self._guns = [unit for unit in self._units.values() if unit.kind == "artillery"]
        self._assigned = {gun.supplier for gun in self._guns}  # each of these supplies no other (9.3.1.1)
        # The divisions that are all artillery or air defence, whose assets go under their own (9.2.2.4.4).
        self._specialised = {
            (hq.side, hq.counter.division)
            for hq in self._headquarters
            if hq.counter.level == "division" and hq.counter.branch != "maneuver"
        }

    def span(self, unit: UnitInPlay) -> Mapping[Hex, int]:
        """The hexes that a headquarters or a supply unit reaches, each with its distance."""
        if unit.id not in self._spans:
            ground = self._held[unit.side], self._zones[unit.side]
            self._spans[unit.id] = (
                spanned(self._board, unit.hex, unit.face.range, *ground) if unit.hex else {}
            )
        return self._spans[unit.id]

    def headquarters_of(self, unit: UnitInPlay) -> list[UnitInPlay]:
        """The unit's chain of command, wherever each headquarters is. An overall headquarters has none."""
        if unit.id not in self._chains:
            self._chains[unit.id] = self._chain(unit)
        return self._chains[unit.id]

    def air_defense_command(self, unit: UnitInPlay) -> tuple[tuple[UnitInPlay, ...], bool | None]:
        """The air defence headquarters that reach a unit, and whether it lacks one, if the map tells."""
        return self._trace(
            unit, [hq for hq in self.headquarters_of(unit) if hq.counter.branch == "air_defense"]
        )

    def _chain(self, unit: UnitInPlay) -> list[UnitInPlay]:
        chosen = self._units.get(unit.headquarters or 0)
        below = chosen or unit
        rank = _RANKS[below.counter.level] if below.kind == "headquarters" else -1
        above = [
            hq
            for hq in self._headquarters
            if hq.side == unit.side
            and _RANKS[hq.counter.level] > rank
            and hq is not unit
            and self._commands(hq.counter, below.counter)
        ]
        return [chosen, *above] if chosen else above

    def _commands(self, hq: Counter, counter: Counter) -> bool:
        belonging = _belonging(counter, hq)
        if belonging == "overall_asset" and hq.branch != "maneuver" and not (hq.division or hq.brigade):
            return hq.level == "overall" or counter.kind == hq.branch  # no formation is entered for either
        own_assets = (hq.side, hq.division) in self._specialised
        return _may_command(hq.level, belonging, hq.branch != "maneuver", own_assets)

    def supply_units_of(self, unit: UnitInPlay) -> list[UnitInPlay]:
        """The unit's own supply units, wherever they are (9.3.1)."""
        if chosen := self._units.get(unit.supplier or 0):
            return [chosen]
        own = unit.counter
        return [
            each
            for each in self.supply_for(unit)
            if each.id not in self._assigned
            and each.counter.division == own.division
            and (
                each.counter.brigade == own.brigade
                or (own.division and not each.counter.brigade and unit.kind != "artillery")
            )
        ]

    def is_supply_unsettled(self, unit: UnitInPlay) -> bool:
        """Whether this is an artillery unit whose formation does not settle which supply unit is its own."""
        if unit.kind != "artillery" or unit.counter.carries_supply or unit.supplier in self._units:
            return False
        own = self.supply_units_of(unit)
        others = (gun for gun in self._guns if gun.id != unit.id and not gun.counter.carries_supply)
        return len(own) > 1 or (bool(own) and any(self.supply_units_of(gun) == own for gun in others))

    def supply_for(self, unit: UnitInPlay) -> list[UnitInPlay]:
        """Every friendly supply unit of the type that the unit needs."""
        branch = unit.kind if unit.counter.reloads else "maneuver"
        return [each for each in self._supply if each.side == unit.side and each.counter.branch == branch]

    def status(self, unit: UnitInPlay) -> Status:
        if unit.id not in self._statuses:
            self._statuses[unit.id] = self._status(unit)
        return self._statuses[unit.id]

    def _status(self, unit: UnitInPlay) -> Status:
        chain = self.headquarters_of(unit)
        commanders, is_out = self._command(unit, chain)
        suppliers: tuple[UnitInPlay, ...] = ()
        is_dry = None
        if not unit.counter.carries_supply:
            suppliers, is_dry = self._trace(unit, self.supply_units_of(unit))
        hq_is_out = unit.hq_out_of_command
        if is_out is not None:
            nearest = commanders or [hq for hq in chain if hq.hex]
            hq_is_out = bool(nearest) and all(map(self._is_out_of_command, nearest))
        around = self._board.grid.neighbours(unit.hex).values() if unit.hex else ()
        return Status(
            out_of_command=self._is_out_of_command(unit) if is_out is None else is_out,
            out_of_supply=not unit.counter.carries_supply
            and (unit.out_of_supply if is_dry is None else is_dry),
            hq_out_of_command=hq_is_out,
            in_enemy_zone=unit.hex in self._zones[unit.side] if unit.hex else unit.in_enemy_zone,
            beside_hq=unit.kind == "headquarters"
            or any(hq.hex in around for hq in chain)
            or (is_out is None and unit.beside_hq),
            commanders=commanders,
            suppliers=suppliers,
            command_is_traced=is_out is not None,
            supply_is_traced=is_dry is not None or unit.counter.carries_supply,
        )

    def _is_out_of_command(self, unit: UnitInPlay) -> bool:
        is_out = self._command(unit, self.headquarters_of(unit))[1]
        return unit.out_of_command if is_out is None else is_out

    def _command(
        self, unit: UnitInPlay, chain: Sequence[UnitInPlay]
    ) -> tuple[tuple[UnitInPlay, ...], bool | None]:
        if unit.kind == "headquarters" and unit.counter.level == "overall":
            return (), False
        return self._trace(unit, chain)

    def _trace(
        self, unit: UnitInPlay, sources: Sequence[UnitInPlay]
    ) -> tuple[tuple[UnitInPlay, ...], bool | None]:
        """Returns the sources whose spans reach the unit, and whether it goes without, if the map tells."""
        if not unit.hex:
            return (), None
        reaching = tuple(each for each in sources if unit.hex in self.span(each))
        if reaching or unit.entered_on == self._turn:  # 9.2.2.6, 9.3.3
            return reaching, False
        sources = [each for each in sources if each.is_in_play or each.eliminated or each.exited]
        is_unseen = (each.on_roster or (each.hex and not each.face.range) for each in sources)
        return (), None if not sources or any(is_unseen) else True


@dataclass(frozen=True, eq=False)
class _Same:
    """Holds a position, and equals only a holder of that very one."""

    position: Position

    def __hash__(self) -> int:
        return id(self.position)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.position is self.position


@lru_cache(maxsize=4)
def _chains(same: _Same, board: Board, turn: int) -> Chains:
    return Chains(same.position, board, turn)


def chains(state: State, context: Context) -> Chains:
    """The chains of command and supply, which are traced once for each position."""
    return _chains(_Same(state.position), context.board, state.turn)


def status_of(unit: UnitInPlay, state: State, context: Context) -> Status:
    """A unit's command and supply. The Basic Game has neither, so there no unit lacks them."""
    status = chains(state, context).status(unit)
    return status if context.options.advanced else Status(in_enemy_zone=status.in_enemy_zone)


def supply_doubts(unit: UnitInPlay, state: State, context: Context) -> list[Step]:
    """Asks for an artillery unit's own supply unit, if that is not settled. The Basic Game has no supply."""
    ask = "An artillery unit has one supply unit to itself. Choose this one's under Counters or Roster"
    is_asked = context.options.advanced and chains(state, context).is_supply_unsettled(unit)
    return [Step("9.3.1.1", ask)] if is_asked else []


def cut_off(state: State, context: Context) -> list[UnitInPlay]:
    """The units in play that are out of command or out of supply."""
    units = (unit for unit in state.position.units.values() if unit.is_in_play)
    statuses = ((unit, status_of(unit, state, context)) for unit in units)
    return [unit for unit, status in statuses if status.out_of_command or status.out_of_supply]
