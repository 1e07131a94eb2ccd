"""Tac Air's dice, combats and units, for a saved game's DataFrames."""

from collections.abc import Iterator

from assistant.games.tac_air import luck
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.combat.resolution import Fight
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.questions import QUESTIONS
from assistant.games.tac_air.state import State
from assistant.ui.views.log.records import AttackRecord, Records, UnitRecord, status_of
from assistant.wargame.game import Event
from assistant.wargame.luck import Played

_FIGHTS = {question.name: question for question in QUESTIONS if issubclass(question, Fight)}


class TacAirRecords(Records):
    def dice(self, event: Event, headline: str) -> tuple[int, ...]:
        roll = event.given.get("roll") if isinstance(event, Rolled) else None
        return (*([roll] if isinstance(roll, int) else []), *super().dice(event, headline))

    def attack(self, played: Played[State, Context]) -> AttackRecord | None:
        if not (isinstance(event := played.event, Rolled) and event.question in _FIGHTS):
            return None
        fight = _FIGHTS[event.question].parse(event.given)
        answer = fight.ask(played.context).answer
        return AttackRecord(
            side=luck.roller(event, played),
            kind=fight.name,
            place=event.place,
            attack=answer.attack,
            defense=answer.defense,
            column=answer.column,
            chances=answer.chances,
            roll=fight.roll,
            result=answer.result,
            rank=lambda code: (worth := luck.worth_of(code, played.context)) and worth.rank,
        )

    def shown(self, headline: str) -> tuple[str | None, str | None]:
        _, colon, result = headline.partition("; ")[2].partition(": ")
        return None, result if colon else None

    def units(self, state: State) -> Iterator[UnitRecord]:
        """Yields the counters, with their A and B factors, and then the air units, each with its box."""
        for unit in state.position.units.values():
            counter, status = unit.counter, status_of(unit, "exited" if unit.exited else None)
            record = UnitRecord(unit.id, unit.side, counter.name, unit.kind, status, counter.nation, unit.hex)
            yield record._replace(attack=unit.face.attack, defense=unit.face.defense)
        for side, flights in state.flights.items():
            for each in flights:
                yield UnitRecord(each.number, side, each.type, "air", each.box, is_reduced=each.half_flight)
