"""How far a unit gets along a path or a road (5.0, 7.0)."""

from dataclasses import dataclass
from fractions import Fraction

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag
from assistant.games.iron_tide.combat.results import hexes
from assistant.games.iron_tide.movement.pace import (
    CLEARANCE,
    Allowance,
    ClearMorning,
    Entered,
    Mover,
    Pace,
    SpecialFormation,
    in_points,
    is_clear_morning,
    is_held,
    may_go_strategic,
    road_rate,
    supplied_allowance,
    tactical_allowance,
)
from assistant.games.iron_tide.movement.terrain import (
    TERRAIN,
)
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import Side
from assistant.games.iron_tide.turn.dates import Turn
from assistant.games.iron_tide.units import HexCount, SupplyState
from assistant.wargame.reach import Onward

LONGEST_PATH = 200


@dataclass(frozen=True)
class MoveAnswer:
    hexes_entered: int
    spent: Fraction
    allowance: int
    strategic: bool
    complete: bool  # False if it stopped at a cost that is not known


class Move(Question, Mover):
    """How far along a path a unit gets, and what it spends."""

    name = "move"

    path: tuple[Entered, ...] = fact(
        "Path", "The hexes that the unit enters, in order.", max_length=LONGEST_PATH
    )
    starts_in_zoc: Flag = fact(
        "Starts in a zone", "The unit begins its move in an enemy zone of control.", False
    )
    nearest_enemy: HexCount | None = fact(
        "Nearest enemy", "The hexes to the nearest enemy unit at any point of the move (5.2).", None
    )

    def ask(self, context: Context) -> Ruling[MoveAnswer]:
        working = Working()
        nearest = 1 if any(hex.zoc for hex in self.path) else self.nearest_enemy
        pace, entered = self.pace(context, self.starts_in_zoc, nearest, working), 0
        if pace.strategic and self.type != "commando":
            working.say("5.2", f"Strategic: it must stay {CLEARANCE} hexes from the enemy all the way")
        infiltrations = pace.infiltrations
        for hex in self.path[: pace.most_hexes]:
            if not self._enter(hex, pace, not entered, working):
                break
            entered += 1
            if hex.zoc and infiltrations:
                working.say("16.1", "It slips through this zone, at no cost")
                infiltrations -= 1
            elif hex.zoc and not pace.ignores_zones:
                working.say("7.1", "It stops in the enemy's zone of control")
                break
        spent = Fraction(working.total)
        answer = MoveAnswer(entered, spent, pace.allowance, pace.strategic, not working.needs)
        far = f"{'At least ' if working.needs else ''}{hexes(entered)}"
        return working.ruling(answer, f"{far}, for {in_points(spent)} of {pace.allowance}")

    def onward(self, context: Context) -> Onward:
        """Returns how far the rest of the allowance goes, by road and over clear terrain."""
        return Onward.of(self, context, Entered(road=True), Entered(terrain="clear"), LONGEST_PATH)

    @staticmethod
    def _enter(hex: Entered, pace: Pace, is_first: bool, working: Working) -> bool:
        if hex.zoc and pace.disengaging:
            working.say("7.3", "A unit that leaves an enemy zone may enter none this phase")
            return False
        price = pace.price(hex)
        working.reads(lambda: pace.lookups(price))
        if price.points is None:
            working.say(price.rule, price.text)
            working.needs += [TERRAIN.id] * price.is_unknown
            return False
        toll, left = pace.disengaging * is_first, pace.allowance - Fraction(working.total)
        if price.points + toll <= left:
            if toll:
                working.add("7.2", f"Leaving the enemy's zone: {toll}", toll)
            working.add(price.rule, f"{price.text}: {in_points(price.points)}", price.points)
        elif is_first:
            working.add("5.1", f"{price.text}: one hex is always allowed, for all {pace.allowance}", left)
        else:
            working.say(
                price.rule, f"{price.text}: {in_points(price.points)}, with only {in_points(left)} left"
            )
            return False
        return True


@dataclass(frozen=True)
class MarchAnswer:
    strategic: bool
    road_hexes: int


class RoadMarch(Question):
    """How many road hexes a unit can cover, by strategic movement if that is allowed."""

    name = "road-march"

    side: Side = fact("Side", "The unit's side.")
    allowance: Allowance = fact("Movement factor", "The movement factor that is printed on the counter.")
    mechanized: Flag = fact("Mechanized", "The unit is mechanized, and not on foot.")
    nearest_enemy: HexCount = fact(
        "Nearest enemy", "The hexes to the nearest enemy unit at any point of the move (5.2)."
    )
    turn: Turn | None = fact("Turn", "The game turn, if its special rules are to be applied (18.0).", None)
    clear_am_turn: ClearMorning = None
    formation: SpecialFormation = None
    supply: SupplyState = None

    def ask(self, context: Context) -> Ruling[MarchAnswer]:
        working = Working()
        if is_held(self.side, self.turn, self.formation, working):
            return working.ruling(MarchAnswer(False, 0), "No move")
        if self.supply == "isolated":
            supplied_allowance(self.allowance, self.mechanized, self.supply, working)
            return working.ruling(MarchAnswer(False, 1), "1 road hex")
        is_clear_am = is_clear_morning(self.clear_am_turn, self.turn, context)
        strategic = may_go_strategic(self.side, self.nearest_enemy, is_clear_am, working)
        formation = self.formation if self.side == "german" and not strategic else None
        allowance = tactical_allowance(self.allowance, formation, self.turn, working)
        allowance = supplied_allowance(allowance, self.mechanized, self.supply, working)
        rule, rate = road_rate(self.side, self.mechanized, strategic, context)
        far = working.add(rule, f"{allowance} points at {in_points(rate)} a hex", int(allowance / rate))
        return working.ruling(MarchAnswer(strategic, far), f"{far} road {'hex' if far == 1 else 'hexes'}")
