"""Drills on the cost of a path, and on stacking."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor
from random import Random
from typing import Any

from assistant.core.drills import Amount, Drill, OneOf, Slip, amount
from assistant.core.ruling import Step
from assistant.core.words import capital, counted, listed
from assistant.games.red_tide.map import terrain
from assistant.games.red_tide.movement.costs import PathHex, costs
from assistant.games.red_tide.movement.paths import Move
from assistant.games.red_tide.movement.stacking import StackedUnit, Stacking, limits
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.teaching.examples import MOST_TRIES
from assistant.games.red_tide.variants import variant_of
from assistant.wargame.counters.pieces import MOST_ALLOWANCE

LEGAL, OVERSTACKED = "Legal", "Overstacked"


def _hex(hex: PathHex) -> str:
    parts = [terrain.terrain_name(hex.terrain).lower()]
    parts += ["by road"] if hex.road else []
    parts += [f"over a {terrain.across_name(hex.across)}"] if hex.across else []
    parts += ["with fleeing civilians"] if hex.civilians else []
    return ", ".join(parts + (["beside an enemy unit"] if hex.zoc else []))


def _path_slips(move: Move, context: Context) -> Iterator[Slip]:
    answer, chart = move.ask(context).answer, terrain.terrain_chart(context)
    entered = move.but(path=move.path[: answer.hexes_entered], allowance=MOST_ALLOWANCE)

    def spent(changed: Move) -> str:
        return amount(changed.ask(context).answer.spent)

    def supposing(change: Callable[[PathHex], dict[str, Any]]) -> str:
        return spent(entered.but(path=tuple(hex.but(**change(hex)) for hex in entered.path)))

    bare = Fraction(sum(part.halves for hex in entered.path for part in costs(hex, move.airmobile, chart)), 2)
    half = "You forgot the half point. It rounds up on leaving the road, and again on stopping."
    last = answer.running_totals[-1] if answer.running_totals else bare
    yield from (
        Slip(amount(each), "6.7", half) for each in (bare, floor(bare), ceil(bare), last, floor(last))
    )
    if entered.path != move.path:
        in_zone = bool(entered.path) and entered.path[-1].zoc
        onward = entered.but(path=tuple(hex.but(zoc=False) for hex in move.path))
        yield Slip(
            spent(onward),
            "9.0" if in_zone else "6.3",
            "You went on. A zone of control ends the move."
            if in_zone
            else "You entered a hex that the unit cannot pay for.",
        )
    if move.airmobile:
        text = "You paid for the terrain. An airmobile unit flies over it."
        yield Slip(spent(entered.but(airmobile=False)), variant_of(context.board).cite("6.11"), text)
        return
    yield Slip(
        supposing(lambda hex: {"civilians": False}),
        "6.8",
        "You overlooked the civilians. They close the road, and cost more.",
    )
    yield Slip(
        supposing(lambda hex: {"road": False}),
        "6.7",
        "You paid for the terrain under the road. A road costs the same anywhere.",
    )
    yield Slip(
        supposing(lambda hex: {"across": None}),
        "6.0",
        "You left out the river, which adds to the cost of the hex beyond it.",
    )
    rough = sum(bool(terrain.features(hex.terrain)) and not hex.gives_road_rate for hex in entered.path)
    yield Slip(
        amount(answer.spent + rough),
        "6.0",
        "You added the cost of clear ground. Other terrain takes its place.",
    )
    yield Slip(
        supposing(lambda hex: {"terrain": tuple(terrain.features(hex.terrain)[:1])}),
        "6.0",
        "You paid for only one terrain in a hex. They all add up.",
    )


def path_drill(move: Move, context: Context) -> Drill:
    ruling, unit = move.ask(context), "An airmobile unit" if move.airmobile else "A unit"
    hexes = (f"Hex {hex.hex or count}: {_hex(hex)}." for count, hex in enumerate(move.path, 1))
    return Drill(
        (f"{unit} with an allowance of {move.allowance} goes as far as it can along this path.", *hexes),
        "How many movement points does it spend?",
        Amount(0, 99),
        amount(ruling.answer.spent),
        "6.0",
        move,
        replace(ruling, steps=(*ruling.steps, Step("6.0", f"In all: {ruling.headline}"))),
        tuple(_path_slips(move, context)),
    )


def make_path(random: Random, level: int, context: Context) -> Drill:
    grounds = [(), (), ("forest",), ("forest",), ("hills",), ("city",), ("hills", "forest")]
    path: list[dict[str, Any]] = [
        {"terrain": random.choice(grounds)} for _ in range(level + random.randint(1, 2))
    ]
    for hex in random.sample(path, (0, len(path) - 1, len(path) - 2)[level - 1]):
        hex["road"] = True
    if random.random() < 0.6:
        hex = random.choice(path)
        hex["across"] = random.choice(["minor_river", "bridge" if hex.get("road") else "major_river"])
    twist = random.choice(["civilians", "zoc", "airmobile", "short"]) if level > 2 else None
    if twist in ("civilians", "zoc"):
        random.choice(path[1:-1])[twist] = True
    move = Move.parse({"allowance": MOST_ALLOWANCE, "path": path, "airmobile": twist == "airmobile"})
    whole = move.but(path=tuple(hex.but(zoc=False) for hex in move.path)).ask(context).answer
    if twist == "short":
        return path_drill(move.but(allowance=max(ceil(whole.running_totals[0]), whole.spent - 1)), context)
    return path_drill(move.but(allowance=whole.spent + random.randint(1, 3)), context)


def _stack(stack: Stacking) -> str:
    return listed(
        counted(stack.units.count(unit), f"{'degraded ' * unit.degraded}{unit.size}")
        for unit in dict.fromkeys(stack.units)
    )


def stacking_drill(stack: Stacking, context: Context, asks_load: bool) -> Drill:
    ruling, free = stack.ask(context), variant_of(context.board).free_sizes

    def shown(changed: Stacking) -> str:
        answer = changed.ask(context).answer
        return amount(answer.load) if asks_load else LEGAL if answer.legal else OVERSTACKED

    def supposing(**change: object) -> str:
        return shown(stack.but(units=tuple(unit.but(**change) for unit in stack.units)))

    counting = tuple(unit for unit in stack.units if unit.size not in free)
    slips = [
        Slip(
            supposing(size="division"),
            "5.1",
            f"You counted the small units. A {free[-1]} or less adds no load.",
        ),
        Slip(supposing(degraded=False), "5.1", "You counted degraded units in full. Each is a half."),
        Slip(
            shown(stack.but(units=counting)),
            "5.1",
            f"Small units add no load, but they count toward the cap of {ruling.answer.most_units} units.",
        ),
        Slip(
            shown(stack.but(city=not stack.city)),
            "5.2",
            f"A city holds a load of {limits(context, city=True).load}, "
            f"and any other hex {limits(context).load}.",
        ),
        Slip(
            shown(stack.but(units=tuple(unit for unit in stack.units if unit.size != "brigade"))),
            "5.1",
            "You left out the brigades. They count like divisions.",
        ),
    ]
    return Drill(
        (f"{capital(_stack(stack))} end their move in {'a city' if stack.city else 'a clear hex'}.",),
        "What load are they, in full-strength units?" if asks_load else "Is the stack legal?",
        Amount(0, 99) if asks_load else OneOf((LEGAL, OVERSTACKED)),
        shown(stack),
        "5.1",
        stack,
        ruling,
        tuple(slips),
    )


def make_stack(random: Random, level: int, context: Context) -> Drill:
    for _ in range(MOST_TRIES):  # the cap on units comes in only at the top level, where it is a near thing
        counts = {
            StackedUnit(size="division"): random.randint(1, level + 1),
            StackedUnit(size="division", degraded=True): random.randint(level > 1, 3),
            StackedUnit(size="brigade"): random.randint(0, level - 1),
            StackedUnit(size="regiment"): random.randint(1, level + 1),
            StackedUnit(size="battalion"): random.randint(0, level - 1),
        }
        units = tuple(unit for unit, count in counts.items() for _ in range(count))
        stack = Stacking(units=units, city=level > 2 and random.random() < 0.5)
        answer = stack.ask(context).answer
        spare_units = answer.most_units - answer.units
        is_near = 0 <= max(int(2 * (answer.load - answer.limit)), -spare_units) <= 1
        if is_near if level == 3 else spare_units >= 0:
            break
    return stacking_drill(stack, context, asks_load=level < 3)
