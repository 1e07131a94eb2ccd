"""Red Storm Rising's land attacks, for a saved game's DataFrames."""

from collections.abc import Iterator

from assistant.games.red_storm.combat.events import Attacked
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.printed import RESULTS
from assistant.games.red_storm.roster.units import AIRBORNE
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.setting_up import NATIONS
from assistant.ui.views.log.records import AttackRecord, Records, UnitRecord
from assistant.wargame.luck import Played

_NATIONS = [name for name, _ in NATIONS.values()]
_RANKS = {result: -place for place, result in enumerate(RESULTS)}


class RedStormRecords(Records):
    def attack(self, played: Played[State, Context]) -> AttackRecord | None:
        """Returns a land attack. The game has no table, so the attacker's rating stands for the column."""
        if not (isinstance(event := played.event, Attacked) and (combat := event.combat).roll):
            return None
        answer = combat.but(pact_used_chemicals=None).ask(played.context).answer
        return AttackRecord(
            side=combat.side,
            kind=combat.name,
            place=event.place,
            attack=answer.modified_rating,
            defense=answer.defender_rating,
            column=str(answer.modified_rating),
            chances=answer.chances,
            roll=min(combat.roll, combat.second_roll or combat.roll),
            result=answer.result,
            rank=_RANKS.get,
        )

    def units(self, state: State) -> Iterator[UnitRecord]:
        """Yields the roster's land units, and then a row with no id for each air unit of a known type."""
        for unit in state.position.units.values():
            counter = unit.counter
            kind = "armour" if counter.armour else "airborne" if counter.formation == AIRBORNE else "land"
            yield UnitRecord(
                unit.id,
                unit.side,
                counter.name,
                kind,
                "eliminated" if unit.eliminated else "on_roster",
                nation=counter.formation if counter.formation in _NATIONS else None,
                attack=counter.rating,
                is_reduced=unit.hits > 0,
                hits=unit.hits,
                assets=", ".join(unit.assets),
            )
        for each in state.aircraft.values():
            air = UnitRecord(None, each.side, each.name, "air", "on_roster", attack=each.rating)
            yield from [air] * each.undamaged + [air._replace(is_reduced=True)] * each.damaged
            yield from [air._replace(status="eliminated")] * each.eliminated
            yield from [air._replace(status="waiting")] * each.to_come
