"""What a scenario gives besides its lines of deployment: its air units, its weapons and its budgets."""

from htpy import Node, b, div, p, small, span

from assistant.core.words import counted, listed
from assistant.games.tac_air.setting_up.aircraft import RUNS, all_identified, unidentified
from assistant.games.tac_air.setting_up.checklist import set_up_of, spent
from assistant.games.tac_air.state import State
from assistant.ui.framework.parts import fold
from assistant.wargame.pact_and_nato import SIDES, Side


def _row(title: str, text: str) -> Node:
    return div(".option")[span[b[title], small[text]]]


def air_and_weapons(state: State) -> Node:
    return fold("Air units and special weapons", (_forces(state, side) for side in SIDES), aside="25.3.3")


def _forces(state: State, side: Side) -> Node:
    scenario, name = state.scenario, SIDES.labels[side]
    flights, stock = scenario.flights(side), scenario.stock
    if scenario.air(side) == all_identified(side):
        text = (
            f"All of them. These are on the track: {', '.join(f'{run} ({run.rule})' for run in RUNS[side])}. "
            f"The text does not give the type of {listed(unidentified(side))}, so add those under Flights."
        )
    else:
        types = dict.fromkeys(flight.type for flight in flights)
        numbers = (f"{type} {listed(each.number for each in flights if each.type == type)}" for type in types)
        text = f"On the track: {'; '.join(numbers)}." if flights else "The text lists none by type."
    kinds = [
        counted(count, f"{kind} weapon") for kind in ("nuclear", "chemical") if (count := stock(side, kind))
    ]
    return [
        _row(f"{name} air units", text),
        _row(f"{name} special weapons", listed(kinds)) if kinds else None,
    ]


def budgets(state: State) -> Node:
    set_up = set_up_of(state)
    if not set_up.budgets:
        return None
    rows = []
    for side, name in SIDES.labels.items():
        costs = spent(state, side)
        for arm in set_up.budgets:
            most, cost = set_up.budget(side, arm), costs[arm]
            over = f", which is {cost - most} too many" * (cost > most)
            text = f"{most} points" if arm == "Air units" else f"{cost} of {most} points spent{over}"
            rows.append(_row(f"{name}: {arm.lower()}", text))
    how = (
        "A counter costs A plus B on its moving side, and supply units are free. "
        "An air unit costs A plus B plus C, which you add up yourself, with any other cost or discount."
    )
    return fold("Points to buy forces with", rows, p(".hint")[how], aside="25.0")
