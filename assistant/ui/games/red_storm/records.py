"""Red Storm Rising's land attacks, for a saved game's DataFrames."""

from assistant.games.red_storm.combat.events import Attacked
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.printed import RESULTS
from assistant.games.red_storm.state import State
from assistant.ui.views.log.records import AttackRecord, Records
from assistant.wargame.luck import Played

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
