"""Carries out a combat's result on the game's units, stopping for each choice (7.1.5.1, 7.3.2, 7.3.3)."""

from collections.abc import Sequence

from assistant.core.hexes import Hex
from assistant.core.walk import Decision, Option, Walk, decide, replay
from assistant.core.words import counted, listed
from assistant.games.tac_air.air.air_defense import AirDefense
from assistant.games.tac_air.air.air_support import AirSupport
from assistant.games.tac_air.battles.declaring import FIRES_AT, breaches
from assistant.games.tac_air.battles.events import Battle, Pieces
from assistant.games.tac_air.battles.unit_facts import ground_of, neighbours
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.combat.maneuver import (
    ANTI_TANK_RANGE,
    AntiTank,
    Combat,
    Counterbattery,
    can_retreat,
)
from assistant.games.tac_air.combat.resolution import Fight
from assistant.games.tac_air.combat.result_codes import RESULT_KEY, Harm, meaning
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.movement.costs import SINKS_AT
from assistant.games.tac_air.movement.map_moves import UnitMoved
from assistant.games.tac_air.movement.terrain import PROHIBITED, TERRAIN_CHART, printed_cost
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.pieces.events import UnitChanged, UnitMarked
from assistant.games.tac_air.setting_up.checklist import set_up_of
from assistant.games.tac_air.setting_up.obstacles import with_obstacles
from assistant.games.tac_air.state import State
from assistant.games.tac_air.units import DESTROYED, Unit
from assistant.games.tac_air.victory.goals import GOALS
from assistant.wargame.game import Line
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.procedures.compound import Trail

STAY = "stay"


def carry_out(
    rolled: Rolled, fight: Fight, pieces: Pieces, choices: Sequence[str], state: State, context: Context
) -> tuple[Battle, Decision | None]:
    """Returns the combat as far as these choices take it, and the decision that it then waits for."""
    result = _Result(fight, pieces, rolled.place, state, context)
    made, decision = replay(result.walk(rolled.depletion_rolls), choices)
    forces = {field: [state.position.unit(id) for id in ids if id] for field, ids in pieces.items()}
    overruled = breaches(forces, state, context) if isinstance(fight, Combat) else ()
    battle = Battle(
        **dict(rolled),
        pieces=pieces,
        parts=tuple(result.trail.events),
        choices=tuple(made),
        finished=decision is None,
        working=tuple(Line(rule=step.rule, text=f"Overruled: {step.text}") for step in overruled),
    )
    return battle, decision


class _Result:
    def __init__(
        self, fight: Fight, pieces: Pieces, place: str | None, state: State, context: Context
    ) -> None:
        self.fired_into = (
            place if place and isinstance(fight, AirDefense) and place in context.board.grid else None
        )
        self.fight, self.pieces, self.context, self.trail = fight, pieces, context, Trail(state)
        code = fight.ask(context).answer.result
        self.harms = (meaning(code, context.chart(RESULT_KEY)) if code else None) or (Harm(), Harm())
        self.attacked_from = [unit.hex for unit in self.units("attackers") if unit.hex]

    def units(self, field: str) -> list[UnitInPlay]:
        """The game's units in one of the question's lists, as they now stand, unless they are lost."""
        units = (self.trail.state.position.unit(id) for id in self.pieces.get(field, ()) if id)
        return [unit for unit in units if not unit.eliminated]

    def walk(self, depletion_rolls: Sequence[int | None]) -> Walk[None]:
        fight, (to_attacker, to_defender) = self.fight, self.harms
        held = self.units("defenders")
        self._spend(depletion_rolls)
        if isinstance(fight, Combat) or (isinstance(fight, AntiTank) and fight.distance < ANTI_TANK_RANGE):
            yield from self._suffer("attackers", to_attacker)
        yield from self._suffer("helicopters" if isinstance(fight, AirDefense) else "defenders", to_defender)
        for unit in held:
            if unit.hex and not self.trail.state.position.stack(unit.hex):
                yield from self._occupy(unit, unit.hex)

    def _spend(self, depletion_rolls: Sequence[int | None]) -> None:
        """Flips the artillery that fired and the air defence that is depleted, whatever the result."""
        fight, guns, spent = self.fight, list[UnitInPlay](), list[UnitInPlay]()
        if isinstance(fight, Combat):
            guns = [unit for field in FIRES_AT for unit in self.units(field)]
            engaged = (*self.units("attackers"), *self.units("defenders"))
            spent = [unit for unit in engaged if unit.kind == "air_defense" and self.context.options.advanced]
        elif isinstance(fight, Counterbattery):
            guns = [*self.units("attackers"), *self.units("defenders")]
        elif isinstance(fight, AirDefense):
            firing = zip(self.pieces.get("attackers", ()), fight.attackers, depletion_rolls, strict=False)
            ids = {id for id, unit, roll in firing if roll and roll <= unit.a and not unit.integral}
            spent = [unit for unit in self.units("attackers") if unit.id in ids]
        for gun in guns:
            self.trail.add(UnitMarked(unit=gun.id, non_moving=True, fired_marker=gun.counter.heavy or None))
        for unit in spent:
            if not unit.non_moving:
                self.trail.add(UnitMarked(unit=unit.id, non_moving=True))

    def _suffer(self, field: str, harm: Harm) -> Walk[None]:
        if not (harm.levels and (own := self.units(field))):
            return
        stated: Sequence[Unit] = getattr(self.fight, field)
        units = [self.trail.state.position.units.get(id or 0) for id in self.pieces[field]]
        levels = yield from self._share(own[0].side, units, [each.disruption for each in stated], harm.levels)
        for at, (unit, total) in enumerate(zip(units, levels, strict=True)):
            if not unit or total == stated[at].disruption:
                continue
            may_retreat = (
                isinstance(self.fight, Combat)
                and field == "defenders"
                and can_retreat(self.fight.defenders[at])
                and harm.fate != "eliminated"
                and total <= DESTROYED
            )
            if may_retreat and (yield from self._retreat(unit, total)):
                total -= 1
            if total >= DESTROYED or (yield from self._sinks(unit, total)):
                self.trail.add(UnitChanged(unit=unit.id, fate="eliminated"))
            elif total != unit.disruption:
                is_halted = field == "helicopters" and total >= self.context.options.movement_ends_at
                lands = is_halted and unit.counter.is_airmobile  # 17.3.1
                self.trail.add(UnitMarked(unit=unit.id, disruption=total, non_moving=lands or None))

    def _sinks(self, unit: UnitInPlay, total: int) -> Walk[bool]:
        """Returns whether a helicopter is lost over a lake, which its owner may overrule (6.5.2)."""
        hex = self.fired_into or self.trail.state.position.unit(unit.id).hex
        if unit.moves_as != "helicopter" or total < SINKS_AT or ground_of(self.context.board, hex) != "lake":
            return False
        prompt = f"{unit.counter.name} has {total} disruption levels over the lake in {hex}, so it is lost."
        options = (Option("sink", "Eliminate it"), Option(STAY, f"Overrule: keep it, at D{total}"))
        return (yield from decide(Decision(unit.side, "6.5.2", prompt, options))).key != STAY

    def _share(
        self, side: Side, units: Sequence[UnitInPlay | None], levels: list[int], taken: int
    ) -> Walk[list[int]]:
        """Returns each unit's levels once its owner has shared these out, one at a time."""
        for left in range(taken, 0, -1):
            places = [at for at, each in enumerate(levels) if each < DESTROYED]
            options = tuple(
                Option(
                    f"unit {at}",
                    f"{unit.counter.name if unit else f'Unit {at + 1}'}, now D{levels[at]}",
                    unit,
                    unit.hex if unit else None,
                )
                for at, unit in enumerate(units)
                if at in places or (not places and levels[at] == min(levels))
            )
            prompt = f"{SIDES.labels[side]} has {counted(left, 'disruption level')} to take. Who takes one?"
            chosen = yield from decide(Decision(side, "7.1.5.1", prompt, options))
            levels[int(chosen.key.split()[1])] += 1
        return levels

    def _retreat(self, unit: UnitInPlay, total: int) -> Walk[bool]:
        """Offers a retreat in place of one level, and returns whether it was taken."""
        stay = Option(STAY, "Stay, and be destroyed" if total == DESTROYED else f"Stay, at D{total}")
        ways = [Option("retreat", f"Retreat a hex, at D{total - 1}")]
        if unit.hex:
            around = self.context.board.grid.neighbours(unit.hex).values()
            empty = (hex for hex in around if not self.trail.state.position.stack(hex))
            bars = {
                hex: self._ground_bar(unit, hex) or self._retreat_bar(unit, unit.hex, hex) for hex in empty
            }
            ways = [
                Option(hex, f"Overrule: {hex} is {bar}") if bar else Option(hex, f"Retreat to {hex}", hex=hex)
                for hex, bar in sorted(bars.items(), key=lambda each: bool(each[1]))
            ]
        prompt = f"{unit.counter.name} may retreat a hex, and take one level fewer."
        chosen = yield from decide(Decision(unit.side, "7.3.2", prompt, (stay, *ways)))
        if chosen is not stay and unit.hex:
            self._step(unit, chosen.key)
        return chosen is not stay

    def _ground_bar(self, unit: UnitInPlay, hex: Hex) -> str | None:
        """Returns why the unit cannot step into a hex beside it, or None if nothing entered forbids it."""
        state, start, movement = self.trail.state, unit.hex or hex, unit.moves_as
        board = with_obstacles(self.context, state, unit.side).board
        ground, side = ground_of(board, hex), board.hexside(start, hex)
        is_engineer = unit.kind == "engineer" and self.context.options.advanced
        if ground == "lake":  # not even a helicopter may stop there (6.5.2)
            return "a lake"
        if movement == "helicopter":
            return None
        if side.across == "river" and not is_engineer:
            return "across a river"
        if "minefield" in board.hexes[hex].terrain and not is_engineer:
            return "an enemy minefield"
        if ground and movement in ("tracked", "wheeled") and not side.road:
            cost = printed_cost(self.context.chart(TERRAIN_CHART), ground, movement)
            return "prohibited terrain" if cost == PROHIBITED else None
        return None

    def _retreat_bar(self, unit: UnitInPlay, start: Hex, hex: Hex) -> str | None:
        grid = self.context.board.grid
        if any(grid.distance(hex, each) <= 1 for each in self.attacked_from):
            return "beside an attacker"
        east, north = (to - was for was, to in zip(grid.centre(start), grid.centre(hex), strict=True))
        gains = {"north": north, "south": -north, "east": east, "west": -east}
        edges = set_up_of(self.trail.state).edges[unit.side].edges
        is_homeward = any(gains[edge] > 0.1 for edge in edges)
        return None if is_homeward else f"not toward its {listed(edges, 'or')} edge"

    def _occupy(self, defender: UnitInPlay, hex: Hex) -> Walk[None]:
        """Offers the hex that a defender has left to those that may move into it."""
        state, options = self.trail.state, self.context.options
        beside = [unit for unit in neighbours(defender, state, self.context) if unit.side != defender.side]
        if isinstance(self.fight, Combat):
            rule, able = "7.3.3", [unit for unit in self.units("attackers") if unit in beside]
        elif isinstance(self.fight, AirSupport):
            rule = "7.5.7"
            able = [
                unit for unit in beside if not unit.non_moving and unit.disruption < options.movement_ends_at
            ]
        else:
            return
        moves = (
            Option(f"advance {unit.id}", f"{unit.counter.name} moves in", unit, unit.hex)
            for unit in able
            if not self._ground_bar(unit, hex)
        )
        choices = (*moves, Option(STAY, "Nobody moves in"))
        prompt = f"{hex} is empty. One unit may move into it."
        chosen = yield from decide(Decision(SIDES.enemy[defender.side], rule, prompt, choices))
        if chosen.piece:
            self._step(chosen.piece, hex)

    def _step(self, unit: UnitInPlay, hex: Hex) -> None:
        """Moves a unit one hex, which scores if the scenario rewards passing through it."""
        scenario = self.trail.state.scenario
        goal = GOALS.get(scenario.number)
        is_goal = goal and goal.way == "through" and goal.is_at(hex, scenario, self.context.board)
        scores = bool(goal and is_goal and goal.is_open_to(unit))
        self.trail.add(UnitMoved(unit=unit.id, path=(hex,), scores=scores, after_combat=True))
