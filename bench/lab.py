"""The what-if lab: a siege beside the same model in icepool, and the largest share-out."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from random import Random
from typing import Any

import icepool

from assistant.boards.file import shipped_board
from assistant.core.hexes import DIRECTIONS
from assistant.games.red_tide.combat.combat_results import LADDER, TABLE
from assistant.games.red_tide.lab import losses
from assistant.games.red_tide.lab.share_out import ShareOut
from assistant.games.red_tide.lab.siege import Siege, SiegeAnswer
from assistant.games.red_tide.options import Options
from assistant.games.red_tide.sides import NATIONS
from assistant.wargame.game import Context
from bench.report import compare, report, timings

# Each unit's strength by the steps that it has left. They are Soviet and US units, and the hex is a forest.
ATTACKERS = ((0, 6, 12), (0, 5, 10), (0, 4, 9), (0, 4, 7))
DEFENDERS = ((0, 3, 5), (0, 2, 4), (0, 1, 3))
FOREST, TURNS = -2, 16

Units = Sequence[tuple[int, int, int]]
Steps = tuple[int, ...]


def our_siege(context: Context[Options]) -> SiegeAnswer:
    """Answers the siege from plain data, with nothing kept from an earlier run."""
    losses._degraded.cache_clear()
    losses._results.cache_clear()
    given = {
        "side": "pact",
        "attackers": [{"attack": front, "back": back, "nation": "soviet"} for _, back, front in ATTACKERS],
        "defenders": [{"defense": front, "back": back, "nation": "us"} for _, back, front in DEFENDERS],
        "terrain": ["forest"],
        "attacks": TURNS,
    }
    return Siege.parse(given).ask(context).answer


def icepool_siege() -> SiegeAnswer:
    """Models the default policy as a Markov chain, with the same four figures after each turn.

    It shares the results table and its ladder of odds with ours, and nothing else. Like ours, it works out
    each loss and each position's next die once in a run. It is spared validation, shifts and text.
    """

    @cache
    def hit(units: Units, steps: Steps, is_own: bool) -> Steps:
        """The owner picks his weakest unit at full strength, and the enemy the strongest."""
        alive = [at for at, left in enumerate(steps) if left]
        if is_own:
            victim = min(alive, key=lambda at: (steps[at] != 2, units[at][steps[at]]), default=None)
        else:
            victim = max(alive, key=lambda at: units[at][steps[at]])
        return tuple(left - (at == victim) for at, left in enumerate(steps))

    def exchanged(units: Units, steps: Steps) -> Steps:
        if 1 not in steps:
            return hit(units, steps, False)
        victim = min((at for at, left in enumerate(steps) if left == 1), key=lambda at: units[at][1])
        return tuple(left - (at == victim) for at, left in enumerate(steps))

    def after(result: str, ours: Steps, theirs: Steps, hits: int = 0) -> Any:
        match result:
            case "FC" if not hits:
                return icepool.d6.map(lambda hits: after(result, ours, theirs, hits), star=False)
            case "FC":
                for _ in range(hits):
                    ours, theirs = hit(ATTACKERS, ours, True), hit(DEFENDERS, theirs, True)
            case "AE" | "AS":
                ours = tuple(int(left == 2 and result == "AS") for left in ours)
            case "AB" | "AB[D]":
                ours = hit(ATTACKERS, ours, result == "AB")
            case "EE":
                ours, theirs = exchanged(ATTACKERS, ours), exchanged(DEFENDERS, theirs)
            case "DR" | "DW" if result == "DR" or sum(theirs) == 1:
                return ours, theirs, True
            case "DW" | "DD":
                theirs = hit(DEFENDERS, theirs, True)
            case "DS" | "DE" | "DE/O":
                theirs = tuple(int(left == 2 and result == "DS") for left in theirs)
        return ours, theirs, not any(theirs)

    @cache
    def results(rung: int) -> Any:
        return (icepool.d10 - 1).map(lambda roll: TABLE.result(rung, roll), star=False)

    @cache
    def attack(ours: Steps, theirs: Steps, fallen: bool) -> Any:
        if fallen or not any(ours):
            return ours, theirs, fallen
        strengths = (
            sum(unit[left] for unit, left in zip(units, steps, strict=True))
            for units, steps in ((ATTACKERS, ours), (DEFENDERS, theirs))
        )
        rung = LADDER.cap(LADDER.cap(LADDER.rung(*strengths)) + FOREST)
        return results(rung).map(lambda result: after(result, ours, theirs), star=False)

    die, rows = icepool.Die([((2,) * len(ATTACKERS), (2,) * len(DEFENDERS), False)]), []
    for _ in range(TURNS):
        die = die.map(attack, star=True)
        # Summing the weights is quicker than a die for each figure.
        sums = [0, 0, 0, 0]
        for (ours, theirs, fallen), weight in die.items():
            sums[0] += weight * fallen
            sums[1] += weight * (not fallen and not any(ours))
            sums[2] += weight * (2 * len(ours) - sum(ours))
            sums[3] += weight * (2 * len(theirs) - sum(theirs))
        rows.append([Fraction(each, die.denominator()) for each in sums])
    return SiegeAnswer(*zip(*rows, strict=True))


def front(random: Random) -> dict[str, object]:
    """Returns a share-out of twelve mixed stacks, each of which reaches all four targets its own way."""
    crossings = [None, None, "minor_river", "major_river", "bridge"]

    def stack() -> dict[str, object]:
        nation = random.choices(NATIONS["pact"][:4], [3, 1, 1, 1])[0]
        units = [
            {"attack": random.randint(3, 12), "nation": nation, "support": int(random.random() < 0.15)}
            for _ in range(random.randint(2, 4))
        ]
        reaches = [
            {"target": at, "from": random.choice(DIRECTIONS), "across": random.choice(crossings)}
            for at in range(4)
        ]
        return {"units": units, "leaders": random.choice([[], [], [1], [2]]), "reaches": reaches}

    def target(terrain: list[str]) -> dict[str, object]:
        defenders = [
            {"defense": random.randint(3, 9), "nation": random.choice(NATIONS["nato"][:4])}
            for _ in range(random.randint(1, 4))
        ]
        return {"defenders": defenders, "terrain": terrain}

    targets = [target(terrain) for terrain in (["clear"], ["forest"], ["city"], ["hills", "forest"])]
    return {"side": "pact", "stacks": [stack() for _ in range(12)], "targets": targets}


def run() -> None:
    board = shipped_board("red-tide-west")
    context = Context({board.id: board}, Options())
    assert our_siege(context) == icepool_siege(), "the two sieges differ"
    ours, peer = list[float](), list[float]()
    for _ in range(5):  # in turns, so that a busy moment falls on both
        ours += timings(lambda: our_siege(context), 4)
        peer += timings(icepool_siege, 2)
    report(f"A siege of 4 units against 3, for {TURNS} turns", ours)
    report("The same in icepool, with equal fractions", peer)
    compare("The siege against icepool", ours, peer, 10)

    random = Random(1)
    plans = timings(lambda: ShareOut.parse(front(random)).ask(context), 10)
    report("Sharing 12 stacks among 4 targets", plans, 2000)
