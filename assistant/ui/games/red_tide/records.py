"""Red Tide's dice, attacks, units and cities, for a saved game's DataFrames."""

import re
from itertools import takewhile

from assistant.games.red_tide.combat.combat_results import RESULTS
from assistant.games.red_tide.combat.events import Attacked
from assistant.games.red_tide.compound import Battle, Compound, Sortie
from assistant.games.red_tide.luck import OLD_DROP
from assistant.games.red_tide.map.counters import Aircraft, Unit
from assistant.games.red_tide.movement.events import UnitsMoved
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.ui.views.log.records import AttackRecord, CityFacts, Records, UnitRecord, status_of
from assistant.wargame.game import Event
from assistant.wargame.luck import Played

_SHOWN = re.compile(r" at (\d+:\d+), roll [^:]+: (\S+)")  # the result "-" is given in words
_RANKS = {result: rank for rank, result in enumerate(RESULTS)}


class RedTideRecords(Records):
    def dice(self, event: Event, headline: str) -> tuple[int, ...]:
        if isinstance(event, Battle):
            # The rolls for a Fierce Combat or a SAM hit are its first choices. A hex has more digits.
            more = takewhile(lambda choice: choice.isdecimal() and len(choice) <= 2, event.choices)
            return () if event.combat.roll is None else (event.combat.roll, *map(int, more))
        if isinstance(event, Sortie):
            return tuple(int(choice) for choice in event.choices if choice.isdecimal())
        if type(event) is Compound and (drop := OLD_DROP.match(headline)):
            return (int(drop[2]),)
        return super().dice(event, headline)

    def side(self, event: Event, state: State) -> str | None:
        if isinstance(event, Sortie):
            return event.mission.side
        if type(event) is Compound and event.parts:
            return self.side(event.parts[0], state)
        if isinstance(event, UnitsMoved) and (unit := state.position.units.get(event.units[0])):
            return unit.side
        return super().side(event, state)

    def attack(self, played: Played[State, Context]) -> AttackRecord | None:
        event = played.event
        parts = event.parts if isinstance(event, Battle) else (event,)
        attacked = next((part for part in parts if isinstance(part, Attacked) and not part.again), None)
        if not attacked:
            return None
        combat = attacked.combat
        answer = combat.but(fierce_roll=None, sam_rolls=None).ask(played.context.on(attacked.board)).answer
        return AttackRecord(
            side=combat.side,
            kind=combat.name,
            place=event.target if isinstance(event, Battle) else attacked.place,
            attack=answer.attack,
            defense=answer.defense,
            shift=answer.shift,
            column=answer.column,
            chances=answer.chances,
            roll=combat.roll,
            result=answer.result,
            rank=_RANKS.get,
        )

    def shown(self, headline: str) -> tuple[str | None, str | None]:
        found = _SHOWN.search(headline)
        return (found[1], found[2] if found[2] in RESULTS else "-") if found else (None, None)

    def units(self, state: State) -> list[UnitRecord]:
        position = state.position
        return sorted(
            [*map(_land_unit, position.units.values()), *map(_air_unit, position.aircraft.values())]
        )

    def cities(self, state: State, context: Context) -> list[CityFacts]:
        records = {
            each.city.name: each for board in context.boards for each in state.all_cities(context.on(board))
        }
        return [
            CityFacts(
                name,
                each.city.hex,
                each.city.country,
                each.city.vp,
                each.holder,
                each.is_captured,
                each.nuked,
            )
            for name, each in records.items()
        ]


def _land_unit(unit: Unit) -> UnitRecord:
    counter, face, status = unit.counter, unit.face, status_of(unit, "withdrawn" if unit.withdrawn else None)
    plain = UnitRecord(unit.id, unit.side, counter.name, counter.kind, status, counter.nation, unit.hex)
    return plain._replace(
        attack=face.attack, defense=face.defense, movement=face.movement, is_reduced=unit.degraded
    )


def _air_unit(unit: Aircraft) -> UnitRecord:
    counter, kind = unit.counter, "helicopter" if unit.counter.helicopter else "fixed_wing"
    return UnitRecord(
        unit.id, unit.side, counter.name, kind, status_of(unit, unit.box), counter.nation, unit.hex
    )
