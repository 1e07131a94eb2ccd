"""Small random positions of the three Red Tide games, with made-up counters, city values and terrain."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from assistant.boards.corrections import CityCorrection
from assistant.core.charts import Chart
from assistant.games import find_game
from assistant.games.red_tide.air.bases import open_bases
from assistant.games.red_tide.air.events import AirArrival, AircraftAdded
from assistant.games.red_tide.civilians.events import ExodusChanged
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.counters import AirCounter, Counter
from assistant.games.red_tide.map.countries import OUT_OF_PLAY, WITH_PACT_CITIES
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.map.terrain import SOUTH_TERRAIN
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.events import (
    Arrival,
    BoardChanged,
    NeutralityChanged,
    UnitChanged,
    UnitsAdded,
)
from assistant.games.red_tide.turn.events import Started
from assistant.games.red_tide.variants import SOUTH, WEST
from assistant.store.database import Database
from assistant.store.user_data.user_data import UserData
from assistant.wargame.opponent.playing import LEVELS, Playout

GAMES = ("red-tide-west", "red-tide-south", "red-tide-combined")
# Fulda, the Danish and Austrian borders, the Dutch border, the overlap; then Trieste, the Po and the Alps.
CENTRES = {
    WEST.board: ("Kassel", "Kiel", "Munich", "Essen", "Linz"),
    SOUTH.board: ("Trieste", "Piacenza", "Munich", "Graz", "Bergamo"),
}
NATIONS = {
    WEST.board: {
        "pact": ("soviet", "soviet", "east_german"),
        "nato": ("us", "west_german", "dutch", "danish"),
    },
    SOUTH.board: {"pact": ("soviet", "hungarian"), "nato": ("italian", "italian", "us", "austrian")},
}
KINDS = ("armor", "armor", "mechanized", "mountain", "airmobile", "artillery", "leader")


def counter(nation, kind="armor", attack=6, defense=4, steps=2, **more):
    front = {
        "attack": attack,
        "defense": defense,
        "movement": 4,
        "support": int(kind in ("artillery", "leader")),
    }
    back = (
        {"attack": attack // 2, "defense": defense // 2, "movement": 4}
        if steps == 2 and kind != "leader"
        else None
    )
    return Counter.parse({"nation": nation, "kind": kind, "front": front, "back": back, **more})


def made_up_values(board):
    cities = (city for city in board.cities if city.country != "west_berlin")
    values = tuple(
        CityCorrection(
            name=city.name,
            vp=-1 if city.country in WITH_PACT_CITIES else 3,
            orange=city.country == "west_germany",
        )
        for city in cities
        if board.id == WEST.board or city.country == "hungary"
    )
    return BoardChanged(board=board.id, corrections=values)


@cache
def bare_context(game_id):
    game = find_game(game_id)
    return UserData(Database(Path("/dev/null"))).context(game, game.start.options)


@cache
def full_context(game_id):
    """The context of a game whose owner has entered everything. It is built once, as routes are cached."""
    game, state = find_game(game_id), find_game(game_id).start
    for board in bare_context(game_id).boards.values():
        state = made_up_values(board).fold(state)
    context = UserData(Database(Path("/dev/null"))).context_in(game, state)
    chart = Chart(SOUTH_TERRAIN, {("Peak", "Cost"): "3"})
    return replace(context, charts={**context.charts, SOUTH_TERRAIN.id: chart})


def playout(game_id, events, seed=0, levels=("simple", "simple")):
    game, context = find_game(game_id), full_context(game_id)
    first = Compound(parts=tuple(events))
    state = game.after(game.start, first, first.outcome(game.start, context))
    players = {
        side: LEVELS[level](Random(seed)) for side, level in zip(("pact", "nato"), levels, strict=True)
    }
    return Playout(game, state, replace(context, options=state.options), players, Random(seed))


def started(game_id, turn=2, step=2, nato_order=None, **options):
    start = find_game(game_id).start
    supply = dict.fromkeys(start.boards, 4)
    return Started(
        turn=turn,
        step=step,
        nato_order=nato_order,
        options=start.options.but(**options),
        marker_supply=supply,
    )


def units(*placed):
    return UnitsAdded(arrivals=tuple(Arrival(counter=each, hex=hex) for each, hex in placed))


def based(*counters):
    """Returns the events that put these air units in open bases of West's map."""
    start, context = find_game(GAMES[0]).start, full_context(GAMES[0])
    arrivals = (
        AirArrival(counter=each, hex=open_bases(start, context, each)[at]) for at, each in enumerate(counters)
    )
    return [AircraftAdded(arrivals=tuple(arrivals))]


def random_position(game_id, random):
    """Returns the events that set up a few counters of each side around one city of each map."""
    game, context, turn = find_game(game_id), full_context(game_id), random.choice((1, 2, 2, 3, 7))
    options = {
        name: random.random() < 0.3
        for name in ("simplified_victory", "cities_must_be_occupied", "objectives_entered_last")
        if name in game.options
    }
    step, order = random.choice(((2, None), (6, None), (7, "combat_first")))
    effects = Effects(game.start, context)
    effects.add(started(game_id, turn, step, order, last_turn=turn + random.randrange(2), **options))
    for country in ("austria", "denmark", "yugoslavia"):
        if random.random() < 0.3:
            effects.add(NeutralityChanged(country=country))
    for board in context.boards.values():
        _deploy(effects, context.on(board.id), random)
        if random.random() < 0.1:
            effects.add(ExodusChanged(board=board.id, due=True))
    return effects.events


def _deploy(effects, context, random):
    board, turn = context.board, effects.state.turn
    near = board.grid.within(board.city(random.choice(CENTRES[board.id])).hex, 2)
    land = [hex for hex in near if not is_sea(board, hex) and board.hexes[hex].country not in OUT_OF_PLAY]
    for side, nations in NATIONS[board.id].items():
        crowded = random.choice(land) if random.random() < 0.1 else None
        for _ in range(6 if crowded else random.randint(2, 5)):
            hex, nation = crowded or random.choice(land), random.choice(nations)
            if all(unit.side == side for unit in effects.state.position.stack(hex)):
                strengths = random.randint(1, 14), random.randint(1, 6), random.choice((1, 2, 2))
                effects.add(units((counter(nation, random.choice(KINDS), *strengths), hex)))
                effects.invade(side, hex)
        arrives = (
            {"variable": True}
            if board.id == SOUTH.board and random.random() < 0.6
            else {"turn": turn + random.randrange(2)}
        )
        marine = "soviet" if side == "pact" else "uk"
        late = (
            counter(marine, "marine", **arrives)
            if random.random() < 0.4
            else counter(random.choice(nations), **arrives)
        )
        effects.add(units((late, None)))
        if late.nation == "dutch":
            effects.add(UnitChanged(unit=effects.state.position.added, fate="withdrawn"))
        for _ in range(random.choice((0, 0, 2, 4))):
            figures = {
                "shift": random.randint(0, 3),
                "modifier": random.randint(0, 2),
                "helicopter": random.random() < 0.3,
            }
            air = AirCounter(
                nation=random.choice(nations), **figures, **(arrives if random.random() < 0.2 else {})
            )
            bases = [] if air.turn or air.variable else open_bases(effects.state, context, air)
            effects.add(
                AircraftAdded(
                    arrivals=(AirArrival(counter=air, hex=random.choice(bases) if bases else None),)
                )
            )
