"""The effects of a nuclear detonation (15.3)."""

from assistant.boards.corrections import NOTHING, HexsideCorrection
from assistant.core.hexes import Hex
from assistant.core.words import listed, signed
from assistant.games.red_tide.capturing import Effects
from assistant.games.red_tide.events.civilians import MarkerRemoved
from assistant.games.red_tide.events.compound import Compound
from assistant.games.red_tide.events.score import CityChanged, Detonated, FactoryTaken
from assistant.games.red_tide.events.units import BoardChanged
from assistant.games.red_tide.map_facts import across
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.state import State


def detonation(state: State, table: Table, hex: Hex, before_joining: bool = False) -> Compound:
    """It destroys everything in the hex, and any bridge or red arrow on its sides."""
    board, effects = table.board, Effects(state, table)
    facts = board.hexes[board.grid.check(hex, "hex")]
    effects.add(Detonated(hex=hex, before_joining=before_joining))
    cities = [record.city for record in state.cities_in(hex, board) if not record.nuked]
    for city in cities:
        effects.add(CityChanged(city=city, change="nuked", before_joining=before_joining))
    for unit in state.position.stack(hex):
        effects.change(unit, "eliminated")
    for number, marker in state.markers.items():
        if marker.hex == hex:
            effects.add(MarkerRemoved(marker=number, fate="trapped"))
    if facts.factory and facts.factory.letter not in state.factories:
        effects.add(FactoryTaken(factory=facts.factory.but(vp=0)))  # its penalty, but not its points
    remains = {"bridge": "major_river", "red_arrow": NOTHING}
    fallen = tuple(
        HexsideCorrection(hexes=(hex, neighbour), across=remains[crossing])
        for neighbour in board.grid.neighbours(hex).values()
        if (crossing := across(board, hex, neighbour) or "") in remains
    )
    if fallen:
        effects.add(BoardChanged(board=board.id, corrections=fallen))
    event = Compound(parts=tuple(effects.events))
    points = event.outcome(state, table).points
    lost = f" destroys {listed(city.name for city in cities)}" if cities else ""
    return event.but(
        headline=f"A nuclear detonation in {hex}{lost}" + (f": {signed(points)}" if points else "")
    )
