"""The searches over the board, beside networkx."""

from dataclasses import replace
from random import Random

import networkx

from assistant.boards.board import Board, hexside_key
from assistant.boards.file import shipped_board
from assistant.games.red_tide.combat.threat import Threat
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.map.terrain import terrain_chart
from assistant.games.red_tide.movement.reach import Reach
from assistant.games.red_tide.movement.routes import Mover
from assistant.games.red_tide.options import Options
from assistant.wargame.game import Context
from bench.report import compare, report, timings

START, ALLOWANCE = "0837", 10


def land_of(board: Board, *countries: str) -> list[str]:
    return [hex for hex, facts in board.hexes.items() if facts.country in countries]


def ten_times(board: Board) -> Board:
    """Returns the same board ten times over, from west to east."""
    copies, size = range(10), len(board.hexes)

    def shifted(hex: str, copy: int) -> str:
        return f"{int(hex) + size * copy:04}"

    return replace(
        board,
        grid=replace(board.grid, columns=(0, 10 * (board.grid.columns[1] + 1) - 1)),
        hexes={shifted(hex, copy): facts for copy in copies for hex, facts in board.hexes.items()},
        hexsides={
            hexside_key(shifted(key[:4], copy), shifted(key[5:], copy)): side
            for copy in copies
            for key, side in board.hexsides.items()
        },
    )


def graph_of(board: Board) -> networkx.DiGraph:
    """Returns a graph with a node for each hex. It omits 6.7's rounding, which would double the nodes."""
    mover, graph = (
        Mover(board, terrain_chart(Context({board.id: board}, Options())), "pact", False, frozenset()),
        networkx.DiGraph(),
    )
    for here in board.hexes:
        if not is_sea(board, here):
            graph.add_weighted_edges_from((here, *edge) for edge in mover.edges(0, frozenset(), here))
    return graph


def run() -> None:
    board = shipped_board("red-tide-west")
    context, large = (Context({board.id: each}, Options()) for each in (board, ten_times(board)))
    reach, graph = Reach.parse({"side": "pact", "from": START, "allowance": ALLOWANCE}), graph_of(board)
    ours, on_large, peer = list[float](), list[float](), list[float]()
    for _ in range(20):  # in turns, so that a busy moment falls on all three
        ours += timings(lambda: reach.routes(context), 50)
        on_large += timings(lambda: reach.routes(large), 50)
        peer += timings(lambda: networkx.single_source_dijkstra_path_length(graph, START, 2 * ALLOWANCE), 50)
    report(f"The reach search, {len(reach.routes(context).spent)} hexes", ours)
    report("networkx's Dijkstra", peer)
    compare("The search against networkx", ours, peer, 2)
    report("The search on a board ten times the size", on_large)
    compare("The large board against the usual one", on_large, ours, 0.95)
    report("The whole reach ruling", timings(lambda: reach.ask(context), 200))

    random = Random(1)
    theirs = random.sample(land_of(board, "east_germany", "czechoslovakia"), 150)
    units = [
        {"hex": hex, "allowance": random.randint(4, 12), "airmobile": random.random() < 0.1} for hex in theirs
    ]
    enemies = random.sample(land_of(board, "west_germany"), 100)
    threat = Threat.parse({"side": "pact", "units": units, "enemies": enemies})
    report("The threat of 150 units", timings(lambda: threat.ask(context), 50), 200)
    report(
        "The same, on a board that has just changed",
        timings(lambda: threat.ask(Context({board.id: replace(board)}, Options())), 10),
        200,
    )
