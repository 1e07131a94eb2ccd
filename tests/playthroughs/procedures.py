"""The procedures that a recording can run, each of which builds one event from the position.

Each takes the state, the context and the fields of the input line. It returns the lines that were shown on
the way, and the event to record.
"""

from assistant.games.added.battles import declaration, fighting
from assistant.games.iron_tide.battles.events import Orders
from assistant.games.iron_tide.battles.fighting import fight
from assistant.games.red_tide.air.missions import Mission
from assistant.games.red_tide.air.sorties import fly
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.resolution import resolve
from assistant.games.red_tide.movement import map_moves
from tests.playthroughs.rendering import data_line


def move(state, context, board, units, to):
    """Moves the counters by their cheapest path, and shows their whole reach."""
    context, stack = context.on(board), [state.position.unit(id) for id in units]
    reach = map_moves.reach_of(state, context, stack)
    path = reach.but(to=to).ask(context).answer.path
    shown = [data_line("reach", reach.ask(context).answer.hexes, longest=100), data_line("path", path)]
    return shown, map_moves.moved(state, context, stack, path)


def attack(state, context, board, target, units, more, choices):
    """Attacks a hex with the counters, and carries out the result by the choices."""
    context, attackers = context.on(board), [state.position.unit(id) for id in units]
    combat = map_attacks.combat_at(state, context, target, attackers, more)
    return _decided(lambda made: resolve(state, context, target, attackers, combat, made), choices)


def sortie(state, context, mission, choices):
    """Flies a mission by the rolls and choices."""
    mission = Mission.parse(mission)
    return _decided(lambda made: fly(state, context.on(mission.board), mission, made), choices)


def rebuild(state, context, board, unit):
    """Rebuilds a degraded counter."""
    return [], map_moves.rebuilt(state, context.on(board), state.position.unit(unit))


def battle(state, context, orders, choices):
    """Makes one of Iron Tide's attacks on the map, by the rolls and choices."""
    return _decided(lambda made: fight(state, context, Orders.parse(orders), made), choices)


def added_battle(state, context, orders, choices):
    """Makes an added game's attack on the map, by the roll and the choices."""
    declared = declaration.Orders.parse(orders)
    roll, *rest = choices
    return _decided(lambda made: fighting.fight(state, context, declared, roll, made), rest)


def _decided(procedure, choices):
    """A line for each decision with all its options, and the event that the choices lead to."""
    shown = []
    for count, choice in enumerate(choices):
        _, decision = procedure(choices[:count])
        options = "; ".join(f"{each.key}: {each.text}".rstrip(": ") for each in decision.options)
        shown.append(f"? [{decision.rule}] {decision.prompt} ({options}) -> {choice}")
    return shown, procedure(choices)[0]


PROCEDURES = {each.__name__: each for each in (move, attack, sortie, rebuild, battle, added_battle)}
