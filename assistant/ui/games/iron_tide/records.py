"""Iron Tide's attacks, regiments and places, for a saved game's DataFrames."""

import re
from collections.abc import Iterator

from assistant.core.words import plain
from assistant.games.iron_tide.battles.events import Battle
from assistant.games.iron_tide.combat.codes import read_result
from assistant.games.iron_tide.combat.events import Fought
from assistant.games.iron_tide.luck import worth_of
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.state import State
from assistant.ui.views.log.records import AttackRecord, CityFacts, Records, UnitRecord, status_of
from assistant.wargame.luck import Played

_SHOWN = re.compile(r" attack at ([^\s,]+?)(?:, roll [^:]+)?(?:: (.+))?$")


class IronTideRecords(Records):
    def attack(self, played: Played[State, Context]) -> AttackRecord | None:
        event = played.event.fought if isinstance(played.event, Battle) else played.event
        if not isinstance(event, Fought):
            return None
        combat, answer = event.combat, event.combat.ask(played.context).answer
        return AttackRecord(
            side=combat.side,
            kind=combat.name,
            place=event.place,
            attack=answer.attack,
            defense=answer.defense,
            shift=answer.shift,
            column=answer.odds,
            chances=answer.chances,
            roll=combat.roll,
            result=answer.result or (event.result and read_result(event.result).code),
            rank=lambda code: worth_of(code).rank,
        )

    def shown(self, headline: str) -> tuple[str | None, str | None]:
        found = _SHOWN.search(headline)
        return (found[1], found[2]) if found else (None, None)

    def units(self, state: State) -> Iterator[UnitRecord]:
        """Yields the counters, and any regiment that is kept by name. A chit is its side's secret."""
        for piece in state.position.units.values():
            counter, strength = piece.counter, state.chit_strength(piece) or piece.strength
            status = status_of(
                piece, "exited" if piece.has_exited else "withheld" if piece.withheld else None
            )
            named = UnitRecord(piece.id, piece.side, counter.name, counter.type, status, counter.nationality)
            yield named._replace(
                hex=piece.hex,
                attack=strength,
                defense=strength,
                movement=piece.allowance,
                is_reduced=piece.reduced or piece.degraded,
            )
        for side, regiments in state.regiments.items():
            for each in regiments.values():
                strength = each.face.strength
                unit = UnitRecord(None, side, each.name, each.type, "on_map", each.nation)
                yield unit._replace(attack=strength, defense=strength, is_reduced=each.is_reduced)

    def cities(self, state: State, context: Context) -> list[CityFacts]:
        """Returns the board's cities, and any other place that the Germans have captured."""
        cities = {plain(city.name): city for city in super().cities(state, context)}
        for place in state.places:
            city = cities.get(plain(place.name)) or CityFacts(place.name, None, None, None)
            cities[plain(place.name)] = city._replace(points=place.points, holder="german", is_captured=True)
        return list(cities.values())
