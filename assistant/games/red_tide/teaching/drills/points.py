"""Drills on West's tally and on South's victory roll. The towns and their values are made up."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from assistant.core.drills import Amount, Drill, Slip, amount
from assistant.core.ruling import Step
from assistant.core.words import counted, listed, number, signed
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE, TEN_HIGH_DICE
from assistant.games.red_tide.teaching.examples import is_south
from assistant.games.red_tide.victory.points import WEST_BERLIN, WEST_BERLIN_HEXES, ScoredCity, Victory
from assistant.games.red_tide.victory.victory_roll import BRIDGES, SOUTH_FACTORIES, VictoryRoll


def _city(city: ScoredCity) -> str:
    worth = f"{city.name}, worth {number(city.vp or 0)}"
    if city.is_pact_city:
        return f"NATO took {worth}, a Pact city, and the Pact took it back."
    ending = (
        ", and it was then nuked"
        if city.nuked
        else ""
        if city.holder == "pact"
        else ", and NATO took it back"
    )
    return f"The Pact took {worth}{ending}."


def _tally_facts(tally: Victory) -> Iterator[str]:
    yield (
        f"The Pact holds {('neither hex', 'one hex', 'both hexes')[tally.west_berlin_hexes_held]} of West "
        "Berlin."
    )
    yield from map(_city, tally.cities)
    if tally.civilian_rolls:
        yield f"The Pact eliminated civilians, and rolled {listed(tally.civilian_rolls)}."
    for side, costs in (("The Pact", tally.pact_rebuilds), ("NATO", tally.nato_rebuilds)):
        yield from (f"{side} rebuilt a unit with a movement of {cost}." for cost in costs)


def _tally_slips(tally: Victory, context: Context) -> Iterator[Slip]:
    right = tally.ask(context).answer.points

    def supposing(**change: object) -> str:
        return amount(tally.but(**change).ask(context).answer.points)

    def of_cities(**change: object) -> str:
        return supposing(cities=tuple(city.but(**change) for city in tally.cities))

    berlin = (
        f"The tally carries {number(WEST_BERLIN)} until the Pact holds both hexes of West Berlin, and not "
        "after."
    )
    for held in (0, WEST_BERLIN_HEXES):
        yield Slip(supposing(west_berlin_hexes_held=held), "18.1", berlin)
    tens = TEN_HIGH_DICE["pact"].faces[-1] * tally.civilian_rolls.count(DICE["pact"].faces[0])
    yield Slip(amount(right - tens), "18.3", "You read the zero as ten. Here it is zero.")
    yield Slip(supposing(civilian_rolls=()), "18.3", "Each roll for civilians comes off the tally.")
    yield Slip(of_cities(nuked=False), "18.2", "A nuked city scores nothing.")
    yield Slip(of_cities(holder="pact"), "18.2", "A city that NATO has retaken scores nothing.")
    yield Slip(
        of_cities(ever_taken_by_nato=False),
        "18.2",
        "A Pact city's loss still counts, even once it is retaken.",
    )
    yield Slip(
        supposing(nato_rebuilds=(), pact_rebuilds=(*tally.pact_rebuilds, *tally.nato_rebuilds)),
        "20.0",
        "NATO pays for a rebuild by adding to the tally.",
    )


def _make_tally(random: Random, level: int, context: Context) -> Drill:
    fates: list[dict[str, Any]] = [{"holder": "nato"}, {"nuked": True}]
    fates = [{}, {}, *random.sample(fates, level - 1)]
    random.shuffle(fates)
    cities = [{"vp": random.randint(3, 24), "holder": "pact"} | fate for fate in fates]
    given: dict[str, Any] = {"west_berlin_hexes_held": random.randint(0, WEST_BERLIN_HEXES)}
    if level > 1:
        given["civilian_rolls"] = random.sample([random.choice([0, 0, 3]), random.randint(1, 9)], 2)
    if level > 2:
        cities.append({"vp": -random.randint(2, 9), "holder": "pact", "ever_taken_by_nato": True})
        given[random.choice(["pact_rebuilds", "nato_rebuilds"])] = [random.randint(4, 9)]
    named = [city | {"name": f"Town {name}"} for name, city in zip("ABCDE", cities, strict=False)]
    tally = Victory.parse(given | {"cities": named})
    ruling, slips = tally.ask(context), tuple(_tally_slips(tally, context))
    form, answer = Amount(-999, 999), amount(ruling.answer.points)
    return Drill(tuple(_tally_facts(tally)), "What is the tally?", form, answer, "18.1", tally, ruling, slips)


def _roll_facts(roll: VictoryRoll) -> Iterator[str]:
    yield f"The Pact {'stands' if roll.bergamo else 'does not stand'} in Bergamo."
    yield f"It holds {counted(roll.bridges_held, 'bridge')} over the Po, at both ends."
    yield f"It holds {'every' if roll.all_cities_south_of_po else 'no'} city south of the Po."
    if roll.factories:
        yield f"It has taken factories {listed(roll.factories)}."
    if roll.civilians_eliminated:
        yield f"It has eliminated {counted(roll.civilians_eliminated, 'marker')} of civilians."
    if roll.pact_entered_yugoslavia:
        yield f"It entered Yugoslavia{', and NATO followed' * roll.nato_entered_yugoslavia}."
    yield from (
        f"NATO took a Hungarian city worth {number(each or 0)}." for each in roll.hungarian_cities_lost
    )


def _make_roll(random: Random, level: int, context: Context) -> Drill:
    given: dict[str, Any] = {
        "bergamo": random.random() < 0.5,
        "bridges_held": random.randint(0, len(BRIDGES)),
        "all_cities_south_of_po": random.random() < 0.4,
    }
    if level > 1:
        given["factories"] = sorted(random.sample(SOUTH_FACTORIES[-5:], 2))
        given["civilians_eliminated"] = random.randint(0, 2)
    if level > 2:
        given |= {"pact_entered_yugoslavia": True, "nato_entered_yugoslavia": random.random() < 0.5}
        given["hungarian_cities_lost"] = [-random.randint(1, 5)][: random.randint(0, 1)]
    roll = VictoryRoll.parse(given)
    ruling = roll.ask(context)
    right = ruling.answer.modifier
    slips = tuple(
        Slip(amount(right - step.value), step.rule, f"You may have left this out. {step.text}.")
        for step in ruling.steps
        if step.value
    )
    working = replace(ruling, steps=(*ruling.steps[:-1], Step("18.0", f"In all: {signed(right)}")))
    prompt = "What is the modifier to the victory roll?"
    return Drill(
        tuple(_roll_facts(roll)), prompt, Amount(-99, 99), amount(right), "18.0", roll, working, slips
    )


def make_points(random: Random, level: int, context: Context) -> Drill:
    return (_make_roll if is_south(context) else _make_tally)(random, level, context)
