"""What a side plays for under the victory conditions in force, and what they need to be known."""

from collections.abc import Iterator

from assistant.core.hexes import Hex
from assistant.core.words import capital, counted, listed
from assistant.games.red_tide import from_state
from assistant.games.red_tide.map.cities import CityRecord
from assistant.games.red_tide.map.terrain import terrain_chart
from assistant.games.red_tide.movement.warnings import barred_hexes
from assistant.games.red_tide.opponent.maps import each_map
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, WEST, variant_of
from assistant.games.red_tide.victory import points as victory
from assistant.games.red_tide.victory import roll_figures
from assistant.games.red_tide.victory.events import possible_changes
from assistant.games.red_tide.victory.factories import ADD_TO_THE_ROLL, WEST_MUNITIONS
from assistant.games.red_tide.victory.simplified import TO_WIN
from assistant.games.red_tide.victory.victory_roll import OBJECTIVE_HEXES, OBJECTIVES, is_po_city
from assistant.wargame.opponent.situation import Objective
from assistant.wargame.pact_and_nato import Side

ORANGE_HEX = 10  # the weight that the players give one under simplified victory, which counts no points
NAMES_SHOWN = 3


def objectives(state: State, context: Context, side: Side) -> dict[Hex, Objective]:
    """Returns the hexes that count toward victory, leaving out any in a country that is still neutral."""
    found: dict[Hex, Objective] = {}
    for here in each_map(context):
        neutral = barred_hexes(state, here.board, "pact")
        for hex, name, points, holder in _prizes(state, here):
            if points and hex not in neutral and hex not in state.clouds:
                name, before, _ = found.get(hex, (name, 0, False))
                found[hex] = Objective(name, before + points, holder == side)
    return found


def factories(state: State, context: Context) -> Iterator[tuple[Hex, str, int | None]]:
    """Yields the hex, letter and points of each factory that has yet to score. Unknown points are None."""
    for hex, facts in context.board.hexes.items():
        if (letter := facts.factory) and (letter not in state.factories or letter in state.bombed):
            if variant_of(context.board) is SOUTH:
                yield hex, letter, int(letter in ADD_TO_THE_ROLL)
            elif letter in WEST_MUNITIONS.rows and not state.options.simplified_victory:
                yield hex, letter, context.chart(WEST_MUNITIONS).number(letter, "Points")


def _prizes(state: State, context: Context) -> Iterator[tuple[Hex, str, int, Side]]:
    for city in context.board.cities:
        if not (record := state.record(city)).nuked:
            points = _worth(state, context, record, city.vp or 0)
            yield city.hex, city.name, points, "nato" if record.vacated else record.holder
    for hex, letter, scores in factories(state, context):
        yield hex, f"factory {letter}", scores or 0, "nato"
    if variant_of(context.board) is SOUTH:
        for fact, (name, hexes) in OBJECTIVES.items():
            points = (roll_figures.BERGAMO if fact == "bergamo" else roll_figures.EACH_BRIDGE)(context)
            for hex in hexes:
                is_taken = hex in state.entered_last or state.position.land_units(hex, "pact")
                yield hex, name, points, "pact" if is_taken else "nato"


def _worth(state: State, context: Context, record: CityRecord, printed: int) -> int:
    if record.is_lost_for_good:
        return 0
    if not record.on_the_tally:
        return (
            roll_figures.PO_CITIES_HELD(context)
            if is_po_city(record.city)
            else abs(printed) * record.has_points
        )
    if state.options.simplified_victory:
        return ORANGE_HEX * bool(record.city.orange)
    if record.in_west_berlin:  # 18.1: its hexes share the penalty, until the Pact has them all
        return -victory.west_berlin_points(state.west_berlin_hexes_held) // victory.WEST_BERLIN_HEXES
    return abs(printed)


def must_be_occupied(state: State, context: Context, hex: Hex) -> bool:
    """Whether a hex that the Pact holds counts only while a unit stays there (6.1, South's 18.0)."""
    if hex in OBJECTIVE_HEXES and not state.options.objectives_entered_last:
        return True
    cities = context.at(hex).board.cities_in(hex)
    return any("vacated" in possible_changes(state.record(city), state) for city in cities)


def lacking(state: State, context: Context) -> Iterator[str]:
    """Yields a sentence for each thing that the computer needs before it can play, with where to enter it."""
    if not state.position.stacks:
        yield "Put the counters on the map first, under Map."
    for here in each_map(context):
        variant = variant_of(here.board)
        if variant is WEST and state.options.simplified_victory:
            if (from_state.orange_cities(state, here).orange_hexes_known or 0) < TO_WIN:
                yield "Mark the orange cities of the printed map, under Map, Board."
        elif names := [
            each.city.name for each in state.all_cities(here) if each.has_points and each.city.vp is None
        ]:
            others = len(names) - NAMES_SHOWN
            more = [counted(others, "other city", "other cities")] if others > 0 else []
            cities = listed([*names[:NAMES_SHOWN], *more])
            yield f"Enter the victory points of {cities}, under Score, or all at once under My copy, Sheets."
        if variant is SOUTH and "peak" not in terrain_chart(here).costs:
            yield "Enter South's terrain chart, with the cost of a peak, under Charts."
        if state.flight(variant.board).markers_left is None:
            yield f"Enter the number of {variant.name}'s Fleeing Civilians markers, under Civilians."
    if (block := state.sequence.blocked_by(state)) and block.is_binding:
        yield f"{capital(block.text)}, under Nuclear."
