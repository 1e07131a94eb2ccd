"""Builds questions from a saved game's state, so that the players need not enter what it knows."""

from assistant.boards.board import Board, City
from assistant.core.ruling import Ruling, Step, Working
from assistant.games.red_tide.civilians.fleeing import Civilians, PactUnit, homelands
from assistant.games.red_tide.civilians.movement import CivilianMove
from assistant.games.red_tide.nuclear.threshold import Armageddon
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import Marker, State
from assistant.games.red_tide.turn.due import Turn
from assistant.games.red_tide.turn.dutch import Dutch
from assistant.games.red_tide.variants import SOUTH, is_south_alone
from assistant.games.red_tide.victory import points as victory
from assistant.games.red_tide.victory.simplified import TO_WIN, Leader, SimplifiedVictory
from assistant.games.red_tide.victory.victory_roll import (
    BRIDGES,
    RESULTS,
    SOUTH_FACTORIES,
    VictoryRoll,
    po_cities,
)
from assistant.wargame.pact_and_nato import SIDES, Side


def this_step(state: State, context: Context) -> Turn:
    flight = state.flight(context.board.id)
    return Turn(
        turn=min(state.turn, state.options.last_turn),
        step=state.step,
        nato_order=state.nato_order,
        markers_left=flight.markers_left,
        exodus_due=flight.exodus == "due",
        nuclear_detonation=state.nuclear_detonation,
        pact_holds_berlin=state.pact_has_owned_berlin,
        winner_is_certain=state.awaits_victory_roll and certain_winner(state, context) is not None,
    )


def cities_that_can_flee(state: State, board: Board) -> list[City]:
    """Returns the cities whose people can still flee: those never occupied or nuked (8.3)."""
    lands = homelands(board, state.violated)
    records = ((city, state.record(city)) for city in board.cities if city.country in lands)
    return [city for city, record in records if not (record.ever_occupied or record.nuked)]


def civilians(state: State, board: Board, pact_units: tuple[PactUnit, ...]) -> Civilians:
    """Returns the question of who flees from these units and from any Pact counters on the map."""
    records = [record for record in state.cities.values() if board.find_city(record.city.name)]
    given, flight = {unit.hex for unit in pact_units}, state.flight(board.id)
    counters = state.on(board).position.hexes_of("pact")
    return Civilians(
        pact_units=(*pact_units, *(PactUnit(hex=hex) for hex in counters if hex not in given)),
        markers_left=flight.markers_left,
        occupied=tuple(record.city.name for record in records if record.ever_occupied),
        nuked=tuple(record.city.name for record in records if record.nuked),
        exodus=flight.exodus == "due",
        violated=state.violated,
    )


def civilian_move(
    state: State, board: Board, marker: Marker, pact_units: tuple[PactUnit, ...]
) -> CivilianMove:
    """Returns the question of where a marker may move. A Pact unit of any type blocks it (8.4)."""
    here = state.on(board)
    blocked = (*here.position.hexes_of("pact", leaders=True), *here.position.bases_of("pact"))
    hexes = dict.fromkeys((*(unit.hex for unit in pact_units), *blocked))
    return CivilianMove(hex=marker.hex, pact_units=tuple(hexes), clouds=here.clouds, violated=state.violated)


def dutch(state: State) -> Dutch:
    return Dutch(
        nuclear_detonation=state.nuclear_detonation,
        air_units_lost=min(4, state.dutch_air_lost),
        pact_entered_netherlands="pact_entered_netherlands" in state.facts,
    )


def armageddon(state: State, side: Side, more: int = 0) -> Armageddon:
    """Returns the side's threshold question, as if it had made `more` nuclear attacks than it has."""
    arsenal = state.arsenals[side]
    events = {
        *(f"{country}_violated" for country in state.violated if country != "yugoslavia"),
        *(state.facts & {"rhine_crossed", "west_german_city_nuked", "pact_used_chemicals"}),
        *(["enemy_detonated_first"] if f"{SIDES.enemy[side]}_detonated_first" in state.facts else []),
    }
    given = {"side": side, "turn": state.turn, "pact_points": state.points, "events": sorted(events)}
    markers = arsenal.detonations + len(arsenal.in_flight) + arsenal.subsumed + more
    return Armageddon.parse(given | {"markers": markers})


def holdings(state: State) -> victory.Victory:
    """Returns the victory question for the cities and the factories, without the rest of the ledger."""
    unvalued = (
        victory.ScoredCity(name=f"factory {letter}", vp=None, holder="pact")
        for letter, points in state.factories.items()
        if points is None
    )
    valued = ((letter, points) for letter, points in state.factories.items() if points)
    return victory.Victory.model_construct(
        cities=(*(record.scored for record in state.cities.values()), *unvalued),
        west_berlin_hexes_held=state.west_berlin_hexes_held,
        factories=tuple(victory.Factory(letter=letter, vp=points) for letter, points in valued),
    )


def standing(state: State) -> Ruling[victory.VictoryAnswer]:
    # South's 18.1: once the victory roll is in the tally, so is any value that it lacked.
    hungarian = (
        victory.ScoredCity(name=name, vp=None, pact_city=True, ever_taken_by_nato=True)
        for name in _unvalued_hungarian_cities(state)
        if state.victory_roll
    )
    cities = [*holdings(state).cities, *hungarian]
    turns_left = 0 if state.over else max(1, state.options.last_turn - state.turn + 1)
    return victory.standing(state.points, cities, state.options, Working(), turns_left)


def simplified_victory(state: State) -> SimplifiedVictory:
    records = state.cities.values()
    return SimplifiedVictory(
        orange_hexes_held=len({each.city.hex for each in records if each.city.orange and each.owned_by_pact}),
        nato_holds_east_german_city=any(
            each.city.country == "east_germany" and each.holder == "nato" and not each.nuked
            for each in records
        ),
    )


def orange_cities(state: State, context: Context) -> SimplifiedVictory:
    """Returns the simplified victory question, with the number of orange hexes that are marked so far."""
    cities = (*context.board.cities, *(record.city for record in state.cities.values()))
    known = len({city.hex for city in cities if city.orange})
    return simplified_victory(state).but(orange_hexes_known=known)


def po_cities_held(state: State, context: Context) -> dict[str, bool]:
    """Returns whether the Pact controls each city south of the Po, by the city's name (South's 18.0)."""
    must_stay = not state.options.objectives_entered_last
    return {
        record.city.name: record.nuked or (record.holder == "pact" and not (record.vacated and must_stay))
        for record in map(state.record, po_cities(context.boards[SOUTH.board]))
    }


def victory_roll(state: State, context: Context) -> VictoryRoll:
    """Returns South's victory roll question. What a nuclear attack destroys counts as captured (18.0)."""
    held = po_cities_held(state, context).values()
    question = VictoryRoll(
        bergamo="bergamo" in state.facts,
        bridges_held=len(state.facts.intersection(BRIDGES)),
        all_cities_south_of_po=all(held),
        any_city_south_of_po=any(held),
        factories=tuple(letter for letter in state.factories if letter in SOUTH_FACTORIES),
        civilians_eliminated=state.flight(SOUTH.board).eliminated,
        pact_entered_yugoslavia="yugoslavia" in state.violated,
        nato_entered_yugoslavia="nato_entered_yugoslavia" in state.facts,
        hungarian_cities_lost=tuple(each.city.vp for each in state.cities.values() if each.is_lost_hungarian),
        adjustment=state.points if is_south_alone(context) else 0,
        pact_points=state.points,
        roll=state.victory_roll,
    )
    # 18.1: once the roll is made, the tally holds it already.
    return question.but(pact_points=state.points - (question.ask(context).answer.total or 0))


def _unvalued_hungarian_cities(state: State) -> list[str]:
    lost = (record.city for record in state.cities.values() if record.is_lost_hungarian)
    return [city.name for city in lost if city.vp is None]


def cities_lacking_points(state: State) -> list[str]:
    tallied = (name for name in standing(state).answer.missing if not name.startswith("factory "))
    return list(dict.fromkeys((*tallied, *_unvalued_hungarian_cities(state))))


def corrected_since(state: State, context: Context) -> list[City]:
    """Returns the cities, as the board now has them, that this game scored at other points."""
    scored = (record.city for record in state.cities.values() if record.city.vp is not None)
    pairs = ((city, context.at(city.hex).board.find_city(city.name)) for city in scored)
    return [now for then, now in pairs if now and now.vp not in (None, then.vp)]


def certain_winner(state: State, context: Context) -> Leader | None:
    """Returns who wins on every victory roll, or None if the roll has been made or could matter.

    In the combined game it always matters, since it joins the tally (18.1).
    """
    if not (state.needs_victory_roll and is_south_alone(context)):
        return None
    answer = victory_roll(state, context).ask(context).answer
    leader, *others = answer.chances
    return None if others or (answer.missing and leader != "nato") else leader


def winner(state: State, context: Context) -> Ruling[Leader | None]:
    """Returns who wins by the victory conditions in force. The answer is None if an unknown decides it."""
    if loser := state.armageddon:
        step = Step("16.0", f"{SIDES.titles[loser]} has caused Armageddon, and loses")
        return Ruling(SIDES.enemy[loser], step.text, (step,), ())
    if is_south_alone(context):
        roll = victory_roll(state, context).ask(context)
        if state.over and (leader := certain_winner(state, context)):
            step = Step("18.0", f"No victory roll is needed: {RESULTS[leader]} on every roll")
            return Ruling(leader, step.text, (*roll.steps, step), roll.notes)
        return Ruling(roll.answer.leader, roll.headline, roll.steps, roll.notes)
    is_simplified = state.options.simplified_victory
    ruling = orange_cities(state, context).in_a_game(state.over) if is_simplified else standing(state)
    return Ruling(ruling.answer.leader, ruling.headline, ruling.steps, ruling.notes)


def deciding_figure(state: State, context: Context) -> tuple[str, int, int | None]:
    """Returns what the victory conditions in force count, the Pact's figure, and any figure that wins."""
    if is_south_alone(context):
        modifier = victory_roll(state, context).ask(context).answer.modifier
        return "The modifier to the victory roll", modifier, None
    if state.options.simplified_victory:
        return "Orange hexes owned", simplified_victory(state).orange_hexes_held, TO_WIN
    return "Victory points", state.points, state.options.victory_points
