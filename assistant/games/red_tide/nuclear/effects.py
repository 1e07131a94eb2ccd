"""The effects of a nuclear detonation (15.3)."""

from assistant.boards.corrections import NOTHING, HexsideCorrection
from assistant.core.hexes import Hex
from assistant.core.ruling import HOUSE_RULE
from assistant.core.words import listed, signed
from assistant.games.red_tide.air.events import AircraftMoved
from assistant.games.red_tide.civilians.events import MarkerRemoved
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.facts import across, is_sea
from assistant.games.red_tide.map.overlap import same_place
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.events import BoardChanged
from assistant.games.red_tide.nuclear.events import Detonated, MarkerRolled
from assistant.games.red_tide.nuclear.launches import Detonation
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.victory.events import CityChanged
from assistant.wargame.pact_and_nato import Side

_REMAINS = {"bridge": "major_river", "red_arrow": NOTHING}


def detonate(effects: Effects, side: Side, hex: Hex, before_joining: bool = False) -> None:
    """Adds the effects of a detonation, which destroys all in the hex and its bridges and red arrows."""
    state, context = effects.state, effects.context.at(hex)
    board = context.board
    board.grid.check(hex, "hex")
    effects.add(Detonated(hex=hex, side=side, before_joining=before_joining))
    for record in state.cities_in(hex, context):
        if not record.nuked:
            effects.add(CityChanged(city=record.city, change="nuked", before_joining=before_joining))
    for unit in state.position.stack(hex):
        effects.change(unit, "eliminated")
    for aircraft in state.position.based_in(hex):
        if is_sea(board, hex):  # South's 3.2: the 6th Fleet only patrols there, and cannot be bombed
            effects.add(AircraftMoved(unit=aircraft.id, box="returning"))
        else:
            effects.lose_aircraft(aircraft, "15.3")
    for each in state.both_maps(same_place(hex)):
        _lay_waste(effects, each)
    effects.review_objectives([hex])
    if "pact_entered_netherlands" not in state.facts:
        for unit in effects.dutch_land_units():
            effects.change(unit, "withdrawn")


def _lay_waste(effects: Effects, hex: Hex) -> None:
    """Destroys what one map alone has in the hex: its civilians, its factory, its bridges and red arrows."""
    board = effects.context.at(hex).board
    for number, marker in effects.state.markers.items():
        if marker.hex == hex:
            effects.add(MarkerRemoved(marker=number, fate="trapped"))
    if factory := board.hexes[hex].factory:
        effects.lose_factory(factory, "nuked")
    fallen = tuple(
        HexsideCorrection(hexes=(hex, neighbour), across=_REMAINS[crossing])
        for neighbour in board.grid.neighbours(hex).values()
        if (crossing := across(board, hex, neighbour) or "") in _REMAINS
    )
    if fallen:
        effects.add(BoardChanged(board=board.id, corrections=fallen))


def detonation(
    state: State, context: Context, side: Side, hex: Hex, before_joining: bool = False
) -> Compound:
    """Returns the action for a detonation that the players report, with no launch or strike on record."""
    effects = Effects(state, context)
    detonate(effects, side, hex, before_joining)
    return _with_headline(effects, state, hex)


def marker_rolled(state: State, context: Context, side: Side, hex: Hex, roll: int) -> Compound:
    effects, ruling = Effects(state, context), Detonation(side=side, roll=roll).ask(context)
    effects.add(MarkerRolled(side=side, hex=hex, roll=roll))
    for step in ruling.steps:
        if HOUSE_RULE in step.text:
            effects.say(step.rule, step.text)
    if not ruling.answer.detonated:
        return effects.compound(f"The marker in {hex} fails, with a roll of {roll}")
    detonate(effects, side, hex)
    return _with_headline(effects, state, hex)


def _with_headline(effects: Effects, before: State, hex: Hex) -> Compound:
    points = effects.compound("").outcome(before, effects.context).points
    cities = [record.city.name for record in before.cities_in(hex, effects.context) if not record.nuked]
    lost = f" destroys {listed(cities)}" if cities else ""
    return effects.compound(
        f"A nuclear detonation in {hex}{lost}" + (f": {signed(points)}" if points else "")
    )
