"""Flying an airborne unit onto the map."""

from typing import Literal

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.air.losses import AirstrikeLoss, LossAnswer, LossRoll, Superiority
from assistant.games.red_storm.combat.hits import Hits, Rating, hits_to_eliminate
from assistant.games.red_storm.movement.terrain import Terrain
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.turn.setting_up import Count
from assistant.wargame.permits import forbidden

Occupant = Literal["nobody", "friend", "dropped_friend", "enemy"]  # a dropped friend is this turn's paratroop


class Transport(Question):
    """Whether an airborne unit may fly to a space, and its loss roll."""

    name = "air-transport"

    kind: Literal["paratroop", "airmobile"] = fact(
        "Kind of unit", "Whether the airborne unit is a paratroop or an airmobile one."
    )
    superiority: Superiority
    terrain: Terrain = fact("Terrain", "The terrain of the space. Paratroops drop only on clear ground.", ())
    holds: Occupant = fact(
        "The space holds", "Who is there. A dropped friend is a paratroop that landed this turn.", "nobody"
    )
    rating: Rating | None = fact("Rating", "The unit's rating, to tell whether a hit eliminates it.", None)
    hits: Hits = fact("Hits", "The hits that the unit has taken already.", 0)
    has_landed: Flag = fact(
        "Has been on the map", "The unit has been on the map, and so never flies again.", False
    )
    aborted_this_turn: Flag = fact(
        "Aborted this turn", "The unit was aborted this turn, and waits for a later one.", False
    )
    lifts: Count = fact("Lifts so far", "The airborne units that this side has tried to fly in this turn.", 0)
    roll: LossRoll = None

    def ask(self, context: Context) -> Ruling[LossAnswer]:
        is_drop = self.kind == "paratroop"
        for applies, why in (
            (
                self.lifts >= printed.LIFTS_A_TURN(context),
                f"a side tries at most {printed.LIFTS_A_TURN(context)} airborne units a turn",
            ),
            (self.has_landed, "a unit that has been on the map never flies again"),
            (self.aborted_this_turn, "an aborted unit waits for a later turn"),
            (self.holds == "enemy", "no unit lands in a space with an enemy land unit"),
            (is_drop and {*self.terrain} - {"clear"}, "paratroops drop only on clear ground"),
            (not is_drop and self.holds == "nobody", "an airmobile unit lands only on a friendly land unit"),
        ):
            if applies:
                raise forbidden(h.TRANSPORT, why)
        loss = AirstrikeLoss(
            superiority=self.superiority,
            helicopter=not is_drop and context.options.airmobile_as_helicopter,
            no_enemy=True,
            friendly_unit=self.holds == "friend",
            damaged=self.rating is not None and hits_to_eliminate(self.rating, self.hits) == 1,
            roll=self.roll,
        ).ask(context)
        working = Working()
        working.include(loss)
        if self.holds == "dropped_friend":
            working.say(h.LOSSES, "Paratroops that dropped this turn give no bonus")
        working.say(h.TRANSPORT, "Landing is its whole move. If aborted, it cannot arrive at all this turn")
        if self.rating is None and loss.answer.chances:
            working.note(h.HITS, "With no rating given, it is taken to survive a hit.")
        if not is_drop:
            counts = "counts" if context.options.airmobile_as_helicopter else "does not count"
            working.note(h.TRANSPORT, f"An airmobile unit {counts} as a helicopter. It is an option.")
        return working.ruling(loss.answer, loss.headline)
