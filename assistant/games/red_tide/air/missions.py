"""A mission as the players declare it, and its limits (14.1 to 14.4)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import capital
from assistant.games.red_tide.air.strikes import MOST_PASSES, Target, check_nuclear
from assistant.games.red_tide.combat.attack import MOST_UNITS, OF_EACH_KIND, AirUnit
from assistant.games.red_tide.map.counters import AirCounter, AirFigure
from assistant.games.red_tide.map.countries import NEUTRALS, OUT_OF_PLAY, WESTERN, closed_border, is_neutral
from assistant.games.red_tide.map.facts import across, is_sea
from assistant.games.red_tide.movement.warnings import out_of_step
from assistant.games.red_tide.nuclear.launches import check_target
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import Nation, check_nations, nation_name
from assistant.games.red_tide.state import Flown, State
from assistant.games.red_tide.turn.sequence import Activity
from assistant.games.red_tide.variants import SOUTH, WEST, BoardId, variant_of
from assistant.games.red_tide.victory.factories import SAM_FACTORY, FactoryLookup, Letter
from assistant.games.red_tide.victory.victory_roll import OBJECTIVES
from assistant.wargame.pact_and_nato import SIDES, Side

DEEP_PENETRATION: tuple[Nation, ...] = ("us", "uk")  # 14.1

Task = Literal["fight", "support", Target]


def in_rounds(context: Context) -> bool:
    """Returns whether air combat is fought in rounds (South's 14.4) and not by West's single roll."""
    return context.options.air_combat or variant_of(context.board) is SOUTH


class Flyer(Value):
    nation: Nation = fact("Nation", "The air unit's nation.")
    helicopter: Flag = fact("Helicopter", "It is a helicopter, and not a fixed-wing unit.", False)
    shift: AirFigure = fact(
        "Column shift", "Its printed column shift, which is also its passes in a strike (14.5).", 1
    )
    modifier: AirFigure = fact("Air superiority modifier", "What it adds to its side's roll (14.4).", 0)
    task: Task = fact(
        "Task", "What it is there for. Under West's 14.4, only a unit there to fight rolls.", "support"
    )
    bridge: Hex | None = fact("Bridge to", "The hex across the bridge that it strikes.", None)
    unit: Whole | None = fact("Counter", "Its id, in a game that tracks it.", None)

    @property
    def counter(self) -> AirCounter:
        return AirCounter(
            nation=self.nation, helicopter=self.helicopter, shift=self.shift, modifier=self.modifier
        )

    @property
    def as_support(self) -> AirUnit:
        return AirUnit(shift=self.shift, nation=self.nation, helicopter=self.helicopter, unit=self.unit)

    @property
    def passes(self) -> int:
        return 1 if self.task == "nuclear" else min(MOST_PASSES, self.shift)


Wing = Annotated[tuple[Flyer, ...], Field(max_length=MOST_UNITS)]


def check_package(side: Side, flyers: Sequence[Flyer], field: str) -> None:
    check_nations(side, (flyer.nation for flyer in flyers), field)
    helicopters = sum(flyer.helicopter for flyer in flyers)
    for kind, count in (("fixed-wing units", len(flyers) - helicopters), ("helicopters", helicopters)):
        if count > OF_EACH_KIND:
            raise BadInput(field, f"a side flies at most two {kind} to one hex (14.2)")


def check_range(nations: Sequence[Nation], side: Side, field: str) -> None:
    """Raises `BadInput` if an air unit of one of these nations may not enter East Germany (14.1)."""
    for nation in nations:
        if side == "nato" and nation not in DEEP_PENETRATION:
            limit = "of NATO's air units only US and UK ones enter East Germany"
            raise BadInput(field, f"{limit}, not {nation_name(nation)} (14.1)")


class Mission(Value):
    """The air units of both sides in one hex. `side` is the one whose phase it is."""

    side: Side = fact("Side", "The side whose phase it is.")
    board: BoardId = fact("Map", "The map that the mission is flown over.", WEST.board)
    hex: Hex | None = fact("Hex", "The hex that the air units fly to.", None)
    over_combat: Flag = fact(
        "Over a combat", "The mission supports a combat, and is not a strike (14.3).", False
    )
    flyers: Wing = fact("Air units", "The phasing side's air units (14.2).", ())
    enemies: Wing = fact("Enemy air units", "The other side's air units in the same hex (14.4).", ())
    closer_base: Side | None = fact(
        "Closer base", "The side with the nearer airbase, which adds 1 to its roll (14.4).", None
    )
    ignore_sam: Flag = fact("Ignore SAM hits", "SAM hits have no effect on this strike (14.5).", False)
    in_east_germany: Flag = fact(
        "In East Germany", "A mission with no hex is over East Germany (14.1).", False
    )
    factory: Letter | None = fact(
        "Factory", "The letter of the factory struck, if the board lacks it (17.0).", None
    )

    @model_validator(mode="after")
    def _are_packages(self) -> Self:
        check_package(self.side, self.flyers, "flyers")
        check_package(SIDES.enemy[self.side], self.enemies, "enemies")
        return self

    @property
    def wings(self) -> dict[Side, tuple[Flyer, ...]]:
        """Each side's air units, with the phasing side's first."""
        return {self.side: self.flyers, SIDES.enemy[self.side]: self.enemies}

    def factory_letter(self, context: Context) -> str | None:
        return (self.hex and context.on(self.board).board.hexes[self.hex].factory) or self.factory

    def flown(self, state: State) -> Counter[Flown]:
        """Returns how many air units of each side and kind this mission flies to its hex in this step."""
        return Counter(
            Flown(state.turn, state.step, self.hex, side, flyer.helicopter)
            for side, wing in self.wings.items()
            for flyer in wing
            if self.hex
        )

    def check(self, state: State, context: Context) -> None:
        """Raises `BadInput`, citing the rule, if the mission may not be flown."""
        context = context.on(self.board)
        if not (self.flyers or (self.over_combat and self.enemies)):
            raise BadInput("flyers", "a mission needs at least one air unit")
        self._check_airspace(state, context)
        self._check_earlier_missions(state)
        for side, wing in self.wings.items():
            for flyer in wing:
                if flyer.helicopter and flyer.task == "fight" and not in_rounds(context):
                    raise BadInput(
                        "task", "a helicopter never intercepts or rolls for air superiority (14.4)"
                    )
                strikes = flyer.task not in ("fight", "support")
                if flyer.task != "fight" and (strikes == self.over_combat or (strikes and side != self.side)):
                    raise BadInput(
                        "task", "strikes are flown in the strike step, and support in a combat (14.3)"
                    )
                if strikes:
                    self._check_target(flyer, state, context)

    def _check_airspace(self, state: State, context: Context) -> None:
        country = context.board.hexes[context.board.grid.check(self.hex, "hex")].country if self.hex else None
        if self.hex in state.clouds:
            raise BadInput("hex", f"no air unit enters the cloud in {self.hex} (15.3)")
        if country == "east_germany" or (self.in_east_germany and not self.hex):
            check_range([flyer.nation for flyer in self.wings["nato"]], "nato", "range")
        # The Pact's own strike or attack invades the hex, so NATO may answer it there.
        violated = (*state.violated, *([country] if country and self.side == "pact" else []))
        rule = variant_of(context.board).cite("6.10")
        is_guarded = country in NEUTRALS or country in OUT_OF_PLAY - WESTERN
        if is_guarded and (closed := closed_border(self.side, None, country, violated)):
            raise BadInput("hex", f"{closed.text} ({rule})")
        for flyer in self.wings["nato"]:
            if flyer.unit is not None and is_neutral(flyer.nation, violated):
                problem = f"{nation_name(flyer.nation)} air units are neutral until the Pact invades"
                raise BadInput("unit", f"{problem} ({rule})")

    def warnings(self, state: State, context: Context) -> Iterator[Step]:
        """Yields each reason to think again before flying. The players may overrule any of them."""
        doing: Activity = "combat" if self.over_combat else "strike"
        if warning := out_of_step(state, context.on(self.board), self.side, doing):
            yield warning
        for _, limit in self._limits_broken(state):
            yield Step("14.2", capital(limit))
        if self.side == "nato" and any(flyer.task == "munitions" for flyer in self.flyers):
            yield Step("17.0", "The factory is NATO's own, and NATO suffers the penalty if it is destroyed")

    def _limits_broken(self, state: State) -> Iterator[tuple[Side, str]]:
        """Yields each side that would fly too many units to the hex in this step, with the limit."""
        for kind, count in self.flown(state).items():
            if count + state.flown.get(kind, 0) > OF_EACH_KIND:
                units = "helicopters" if kind.helicopters else "fixed-wing units"
                yield (
                    kind.side,
                    f"a side flies at most two {units} to {self.hex} in one step, in all its missions",
                )

    def _check_earlier_missions(self, state: State) -> None:
        """Raises `BadInput` if this step's missions would fly too many air units to the hex (14.0).

        A game that is still in its first step may not be following the steps, so it gets only a warning.
        """
        for side, limit in () if state.is_in_first_step else self._limits_broken(state):
            raise BadInput("flyers" if side == self.side else "enemies", f"{limit} (14.0)")

    def _check_target(self, flyer: Flyer, state: State, context: Context) -> None:
        board, hex = context.board, self.hex
        lacks = "on this board; if your map has one, mark it under Map, Board (14.5)"
        if not flyer.passes:
            raise BadInput("shift", "a unit with a shift of 0 has no strike roll (14.5)")
        match flyer.task:
            case "nuclear":
                check_nuclear(context, "task")
                if flyer.helicopter:
                    raise BadInput("task", "only a fixed-wing unit makes a nuclear air strike (14.6)")
                if hex is None:
                    raise BadInput("hex", "a nuclear air strike needs its hex, to check it by 15.4")
                check_target(state, context, self.side, hex)
            case "airbase" if hex and not board.hexes[hex].airfield:
                raise BadInput("target", f"{hex} has no airfield {lacks}")
            case "airbase" if hex in state.destroyed_airbases:
                raise BadInput("target", f"the airfield in {hex} is destroyed already (14.5)")
            case "bridge" if hex and flyer.bridge not in bridges_at(context, hex):
                raise BadInput("target", f"{hex} has no such intact bridge {lacks}")
            case "munitions" if letter := self.factory_letter(context):
                FactoryLookup(letter=letter).ask(context)
                if letter in state.factories:
                    raise BadInput("target", f"factory {letter} is lost already, and counts once (17.0)")
            case "munitions" if hex and variant_of(board) is SOUTH:
                raise BadInput("target", f"{hex} has no munitions factory (17.0)")


def bridges_at(context: Context, hex: Hex) -> list[Hex]:
    """Returns the hexes that an intact bridge joins to this one."""
    return [
        each
        for each in context.board.grid.neighbours(hex).values()
        if across(context.board, hex, each) == "bridge"
    ]


def sam_is_ignored(state: State, context: Context, side: Side, hex: Hex | None) -> bool:
    """Returns whether SAM hits on the side's strike are ignored (14.5).

    They are for the Pact once factory K is lost, and in South over a friendly hex.
    """
    if side == "pact" and SAM_FACTORY in state.factories:
        return True
    return hex is not None and variant_of(context.board) is SOUTH and _holder(state, context, hex) == side


def _holder(state: State, context: Context, hex: Hex) -> Side | None:
    """Returns the side that stands in a hex, or is known to have captured it, or else whose country it is."""
    if units := state.position.land_units(hex):
        return units[0].side
    if any(objective in state.facts and hex in hexes for objective, (_, hexes) in OBJECTIVES.items()):
        return "pact"
    for record in state.cities_in(hex, context):
        if record.ever_occupied or record.ever_taken_by_nato:
            return record.holder
    return None if is_sea(context.board, hex) else state.airbase_holder(hex, context.board)


def base_distances(mission: Mission, state: State, context: Context) -> dict[Side, int] | None:
    """Returns each side's distance to its nearest base that counts for 14.4, or None if any is unknown."""
    board, nearest = context.board, dict[Side, int]()
    fleet = (state.position.aircraft.get(flyer.unit or 0) for flyer in mission.wings["nato"])
    at_sea = [
        bool(each and each.hex and each.hex in board.grid and is_sea(board, each.hex)) for each in fleet
    ]
    if at_sea and all(at_sea):
        return {}  # South's 14.4: against the 6th Fleet alone, neither side is closer
    for side, wing in mission.wings.items():
        for flyer in wing:
            if flyer.helicopter or not (in_rounds(context) or flyer.task == "fight"):
                continue
            aircraft = state.position.aircraft.get(flyer.unit or 0)
            if not (mission.hex and aircraft and aircraft.hex and aircraft.hex in board.grid):
                return None
            if not is_sea(board, aircraft.hex):  # the 6th Fleet's place at sea does not count
                distance = board.grid.distance(aircraft.hex, mission.hex)
                nearest[side] = min(distance, nearest.get(side, distance))
    return nearest


def closer_side(distances: dict[Side, int]) -> Side | None:
    """Returns the side whose base is closer, or None in a tie. A side with no distance is never closer."""
    nearest = [side for side, distance in distances.items() if distance == min(distances.values())]
    return nearest[0] if len(nearest) == 1 else None
