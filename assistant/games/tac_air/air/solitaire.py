"""The dice that make a solitaire player's decisions about air units (24.2)."""

from collections.abc import Callable, Iterator, Sequence

from assistant.core.ruling import Step
from assistant.core.values import Value, Whole
from assistant.games.tac_air.air.readiness import Flight
from assistant.games.tac_air.options import Options

Die = Callable[[], int]


class Leanings(Value):
    """The highest roll that gives each choice. Only the first is the rulebook's; the others are even odds."""

    flies: Whole = 4
    air_control: Whole = 3
    stacks: Whole = 3
    direct_support: Whole = 3


def allocation(track: Sequence[Flight], leanings: Leanings, options: Options, die: Die) -> Iterator[Step]:
    """Rolls for each whole unit in the Ready box: whether it flies, and if so, each choice that is open."""
    for flight in track:
        if flight.box != "ready" or flight.half_flight:
            continue
        name, roll = f"{flight.type} {flight.number}", die()
        if roll > leanings.flies:
            yield Step("24.2.1", f"{name} stays in the Ready box (roll {roll}).")
            continue
        choices = [] if flight.is_slow else [("If its A and B are equal", leanings.air_control, "AC", "CAS")]
        choices.append(("If its main factor is 3 or more", leanings.stacks, "stacked", "alone"))
        if options.advanced:
            choices.append(("If it flies CAS", leanings.direct_support, "DAS", "AI"))
        said = [f"{name} flies (roll {roll})."]
        for when, most, low, high in choices:
            roll = die()
            said.append(f"{when}: {low if roll <= most else high} (roll {roll}).")
        yield Step("24.2", " ".join(said))


def alternative(count: int, die: Die) -> Step:
    """Picks one of up to six spotters or target hexes that were noted, each with the same chance."""
    while (roll := die()) > count:
        pass
    return Step("24.2.4", f"Use alternative {roll} of your {count}.")
