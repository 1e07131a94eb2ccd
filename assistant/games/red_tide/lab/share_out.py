"""Sharing stacks out among targets, for the most hexes or points expected."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, reduce
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from assistant.boards.board import MOST_POINTS
from assistant.core.analysis import Prospect, share_out
from assistant.core.errors import BadInput, in_field
from assistant.core.fields import fact
from assistant.core.hexes import Direction, Hex
from assistant.core.long_jobs import tracked
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Name, Value, Whole
from assistant.core.words import listed, percent
from assistant.games.red_tide.combat import map_attacks, odds
from assistant.games.red_tide.combat.attack import BARRIERS, Attack, Attacker, Defender, Leaders
from assistant.games.red_tide.combat.column_shifts import Makeup, is_surrounded, net_shift
from assistant.games.red_tide.combat.combat_results import LADDER
from assistant.games.red_tide.lab.losses import LAND_POLICIES, Policy, Survivors
from assistant.games.red_tide.lab.prospects import prospect_of
from assistant.games.red_tide.map.terrain import Across, TerrainChart, Terrains, terrain_chart
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import check_nations
from assistant.games.red_tide.state import State
from assistant.wargame.pact_and_nato import Side

MOST_STACKS, MOST_TARGETS, MOST_IN_A_STACK = 12, 4, 10


class Approach(Value):
    target: Whole = fact(
        "Target", "The target's place in the list of targets, counting from 0.", ge=0, le=MOST_TARGETS - 1
    )
    hexside: Direction | None = fact(
        "From", "The side of the target hex that the stack attacks from.", None, alias="from"
    )
    across: Across | None = fact(
        "Across", "The river or other hexside that the stack attacks across, if any.", None
    )


class Stack(Value):
    name: Name | None = fact("Name", "What to call the stack in the answer.", None)
    units: tuple[Attacker, ...] = fact(
        "Units", "The stack's land units.", min_length=1, max_length=MOST_IN_A_STACK
    )
    leaders: Leaders = fact("Leaders", "The shift of each leader in the stack.", ())
    reaches: Annotated[tuple[Approach, ...], Field(max_length=MOST_TARGETS)] | None = fact(
        "Reaches", "The targets that it can attack. Leave it out if it can attack them all.", None
    )

    def against(self, target: int) -> tuple[Attacker, ...]:
        """Returns the stack's units as they would attack the target, or none if it cannot reach it.

        Where the approach gives no hexside or crossing, each unit keeps its own.
        """
        if self.reaches is None:
            return self.units
        return tuple(
            unit.but(hexside=way.hexside or unit.hexside, across=way.across or unit.across)
            for way in self.reaches
            if way.target == target
            for unit in self.units
        )


class Objective(Value):
    name: Name | None = fact("Name", "What to call the target in the answer.", None)
    defenders: tuple[Defender, ...] = fact(
        "Defenders", "The land units in the hex.", max_length=MOST_IN_A_STACK
    )
    terrain: Terrains = fact("Terrain", "The terrain of the hex.", ())
    leaders: Leaders = fact("Leaders", "The shift of each leader in the hex.", ())
    points: Annotated[Whole, Field(ge=0, le=MOST_POINTS)] | None = fact(
        "Points", "The victory points for taking the hex.", None
    )


@dataclass(frozen=True)
class Share:
    stacks: tuple[int, ...]  # their positions
    prospect: Prospect | None  # None if the target is left alone


@dataclass(frozen=True)
class ShareOutAnswer:
    expected: Fraction
    shares: tuple[Share, ...]  # one for each target
    spare: tuple[int, ...]  # the stacks that are not used


class ShareOut(Question):
    """Which stacks should attack which hexes, for the most hexes or points expected."""

    name = "share-out"

    side: Side = fact("Attacker", "The side that attacks.")
    stacks: tuple[Stack, ...] = fact(
        "Stacks",
        "The stacks to share out. Each attacks one target, or none.",
        min_length=1,
        max_length=MOST_STACKS,
    )
    targets: tuple[Objective, ...] = fact(
        "Targets", "The hexes that could be attacked.", min_length=1, max_length=MOST_TARGETS
    )
    goal: Literal["hexes", "points"] = fact(
        "Goal", "Whether to expect the most hexes or the most victory points.", "hexes"
    )
    policy: Policy = fact(
        "Policy",
        "How the players are assumed to choose, wherever the rules let them.",
        default_factory=Policy,
    )

    @model_validator(mode="after")
    def _can_be_planned(self) -> Self:
        for at, stack in enumerate(self.stacks):
            check_nations(self.side, (unit.nation for unit in stack.units), f"stacks[{at}].units")
            reached = [way.target for way in stack.reaches or ()]
            if any(target >= len(self.targets) for target in reached):
                raise BadInput(f"stacks[{at}].reaches", "it names a target that is not given")
            if len(set(reached)) < len(reached):
                raise BadInput(f"stacks[{at}].reaches", "it names a target twice")
        for at, target in enumerate(self.targets):
            with in_field(f"targets[{at}]"):
                Attack.parse(dict(self._attack(at, self.stacks[0].units, ())))
                if self.goal == "points" and target.points is None:
                    raise BadInput("points", f"the points of {target.name or 'this target'} are not known")
        return self

    def _attack(self, at: int, units: Sequence[Attacker], leaders: Sequence[int]) -> Attack:
        target = self.targets[at]
        return Attack.model_construct(
            side=self.side,
            attackers=tuple(units),
            attacker_leaders=tuple(leaders),
            defenders=target.defenders,
            defender_leaders=target.leaders,
            terrain=target.terrain,
        )

    def _by(self, at: int, mask: int, against: Sequence[Sequence[Attacker]]) -> Attack:
        """Returns the attack by a set of stacks. `against` has each one's units as they face this target."""
        stacks = self._positions(mask)
        units = [unit for each in stacks for unit in against[each]]
        return self._attack(at, units, [leader for each in stacks for leader in self.stacks[each].leaders])

    def _check(self, chart: TerrainChart) -> None:
        for at, target in enumerate(self.targets):
            chart.check(target.terrain, f"targets[{at}].terrain")
        for at, stack in enumerate(self.stacks):
            for field in ("units", "reaches"):
                for position, each in enumerate(getattr(stack, field) or ()):
                    chart.check_across(each.across, f"stacks[{at}].{field}[{position}].across")

    def ask(self, context: Context) -> Ruling[ShareOutAnswer]:
        self._check(terrain_chart(context))
        everyone, working = (1 << len(self.stacks)) - 1, Working()
        facing = [[stack.against(at) for stack in self.stacks] for at in range(len(self.targets))]
        gains = [self._gains(at, against, context) for at, against in enumerate(facing)]
        masks, shares = share_out(gains), []
        for at, mask in enumerate(masks):
            stacks, prospect, plan = self._positions(mask), None, "left alone"
            if stacks:
                prospect = prospect_of([(self._by(at, mask, facing[at]), Fraction(1))], context, self.policy)
                who = listed(self.stacks[each].name or f"stack {each + 1}" for each in stacks)
                plan = f"{who}, at {prospect.column or 'DE'}, for {percent(prospect.taken)}"
            shares.append(Share(stacks, prospect))
            working.say("10.8", f"{self.targets[at].name or f'Target {at + 1}'}: {plan}")
        working.note(
            "10.8",
            "Each stack attacks whole, with no air or chemicals. Ties go to the plan with fewest stacks.",
        )
        self.policy.state(working, LAND_POLICIES)
        expected = sum((row[mask] for row, mask in zip(gains, masks, strict=True)), Fraction(0))
        answer = ShareOutAnswer(expected, tuple(shares), self._positions(everyone - sum(masks)))
        return working.ruling(answer, f"{float(expected):.2f} {self.goal} expected")

    def _positions(self, mask: int) -> tuple[int, ...]:
        return tuple(at for at in range(len(self.stacks)) if mask >> at & 1)

    def _gains(self, at: int, against: Sequence[Sequence[Attacker]], context: Context) -> list[Fraction]:
        """Returns the gain that each set of stacks expects. Sets that are alike share one ruling."""
        bare, joined = self._attack(at, (), ()), cache(Makeup.joined)
        worth = 1 if self.goal == "hexes" else self.targets[at].points or 0
        sums: list[_Sum | None] = [None]
        for stack, units in zip(self.stacks, against, strict=True):
            own = _Sum.of(units, stack.leaders, bare) if units else None
            sums += [
                own,
                *(own and each and each.plus(own, joined(each.makeup, own.makeup)) for each in sums[1:]),
            ]

        shifts, known, gains = dict[object, tuple[int, bool]](), dict[object, Fraction](), []
        for mask, each in enumerate(tracked(sums, f"target {at + 1}", at, len(self.targets))):
            if each is None or not each.units:
                gains.append(Fraction(0))
                continue
            if (kind := (each.makeup, each.leader)) not in shifts:
                attack = self._by(at, mask, against)
                shifts[kind] = net_shift(attack, context, Working()) - each.support, is_surrounded(attack)
            shift, surrounded = shifts[kind]
            base = odds.base_rung(each.strength, bare.defense, context.options)
            # An exchange costs each side one unit at most, so only a lone unit that could advance is at risk.
            is_stranded = False
            if each.units == len(bare.defenders) == 1:
                force = Survivors.of(self._by(at, mask, against).attackers, self.policy)
                is_stranded = not force.after["exchange"].could_advance
            if (key := (LADDER.cap(base + shift + each.support), surrounded, is_stranded)) not in known:
                attack = self._by(at, mask, against)
                known[key] = worth * prospect_of([(attack, Fraction(1))], context, self.policy).taken
            gains.append(known[key])
        return gains


@dataclass(frozen=True, slots=True)
class _Sum:
    makeup: Makeup
    strength: int
    support: int
    leader: int
    units: int  # that could advance

    @classmethod
    def of(cls, units: Sequence[Attacker], leaders: Sequence[int], attack: Attack) -> "_Sum":
        return cls(
            reduce(Makeup.joined, (Makeup.of(unit, attack) for unit in units)),
            sum(unit.attack for unit in units),
            sum(unit.support for unit in units),
            max(leaders, default=0),
            sum(unit.across not in BARRIERS for unit in units),
        )

    def plus(self, other: "_Sum", makeup: Makeup) -> "_Sum":
        strength, support = self.strength + other.strength, self.support + other.support
        return _Sum(makeup, strength, support, max(self.leader, other.leader), self.units + other.units)


def from_the_map(state: State, context: Context, hexes: Sequence[Hex]) -> dict[str, object]:
    """Returns the fields of a `ShareOut`: these hexes, and every stack beside one that has not attacked."""
    if not 1 <= len(set(hexes)) == len(hexes) <= MOST_TARGETS:
        raise BadInput("targets", f"give from 1 to {MOST_TARGETS} different hexes")
    stacks: dict[Hex, dict[str, list[object]]] = {}
    targets, sides = [], set[Side]()
    for at, hex in enumerate(hexes):
        beside = map_attacks.possible_attackers(state, context, hex)
        able = map_attacks.yet_to_attack(state, beside)
        if not able:
            problem = f"no counter that has still to attack stands beside a defender in {hex}"
            raise BadInput("targets", problem)
        for place in dict.fromkeys(unit.hex or "" for unit in able):
            combat = map_attacks.combat_at(
                state, context, hex, [unit for unit in able if unit.hex == place], {}
            )
            units: list[object] = [unit.but(hexside=None, across=None) for unit in combat.attackers]
            stacks.setdefault(place, {"units": units, "leaders": [*combat.attacker_leaders], "reaches": []})
            first = combat.attackers[0]
            stacks[place]["reaches"].append({"target": at, "from": first.hexside, "across": first.across})
        sides.add(combat.side)
        values = [record.city.vp if record.has_points else 0 for record in state.cities_in(hex, context)]
        points = None if None in values else sum(abs(value or 0) for value in values)
        targets.append(
            {
                "name": hex,
                "defenders": combat.defenders,
                "terrain": combat.terrain,
                "leaders": combat.defender_leaders,
                "points": points,
            }
        )
    if len(sides) > 1:
        raise BadInput("targets", "they must all be hexes of one side")
    return {
        "side": min(sides),
        "stacks": [{"name": hex, **stack} for hex, stack in stacks.items()],
        "targets": targets,
    }
