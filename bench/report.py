"""Timing a call, and printing it beside its target."""

import time
from collections.abc import Callable
from statistics import median


def timings(call: Callable[[], object], runs: int) -> list[float]:
    """Returns the milliseconds of each run, after one run that is not counted."""
    call()
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        call()
        times.append(1000 * (time.perf_counter() - start))
    return times


def report(what: str, times: list[float], target: float | None = None) -> None:
    middle = median(times)
    verdict = "" if target is None else f"  target {target:g} ms: {'met' if middle < target else 'MISSED'}"
    print(
        f"{what:<52} median {middle:8.3f} ms  worst {max(times):8.3f} ms  n={len(times)}{verdict}", flush=True
    )


def compare(what: str, ours: list[float], peer: list[float], target: float) -> None:
    ratio = median(peer) / median(ours)
    print(
        f"{what:<52} {ratio:.2f} times as fast  target {target:g}: {'met' if ratio >= target else 'MISSED'}"
    )
