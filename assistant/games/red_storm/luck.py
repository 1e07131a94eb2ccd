"""Finds the rolls in a logged action, and ranks their results for the side that each was for."""

import re
from collections.abc import Iterable, Iterator

from assistant.core.dice import D10
from assistant.core.words import counted
from assistant.games.red_storm import from_state
from assistant.games.red_storm.air.events import (
    Duelled,
    Interdicted,
    Lifted,
    RaidFlown,
    SectorDecided,
    Struck,
    TacticalFlight,
)
from assistant.games.red_storm.air.loss_tables import LOSSES
from assistant.games.red_storm.air.losses import AirstrikeLoss
from assistant.games.red_storm.air.transport import Transport
from assistant.games.red_storm.combat.attacks import Combat
from assistant.games.red_storm.combat.events import Attacked
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.printed import RESULTS
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.events import EndChecked, Reinforced
from assistant.games.red_storm.turn.sequence import FLIES_IN
from assistant.wargame.luck import (
    ATTACK,
    NO_CHART,
    UNREADABLE,
    Found,
    Played,
    Uncounted,
    Worth,
    judged,
    worth,
)
from assistant.wargame.pact_and_nato import SIDES

NOT_RECORDED = (
    "A duel counts for the seat that entered it. In older games, loss rolls are not recorded, and "
    "a strike or an interdiction counts for the side whose step for it this is, or else for that seat."
)

_END = Uncounted("Rolls for the end of the game, which favour neither side by the rules")


def rolls(played: Played[State, Context]) -> Iterator[Found]:
    context = played.context
    match played.event:
        case Attacked(combat=combat) if combat.roll:
            yield _attack(combat, min(combat.roll, combat.second_roll or combat.roll), context)
        case Duelled(combat=duel):
            rating = duel.ask(context).answer.modified_rating
            yield from _shots("Air combat", [(played.seat, rating)] * len(duel.rolls), duel.rolls, "Abort")
        case RaidFlown(raid=raid):
            gauntlet = sum(unit.fire(at_air=True).dice for unit in raid.interceptors)
            ratings = enumerate(raid.ask(context).answer.ratings)
            dice = (
                (SIDES.enemy[raid.side] if at < gauntlet else raid.side, rating) for at, rating in ratings
            )
            yield from _shots("Air combat", dice, raid.rolls, "Abort")
        case SectorDecided(fight=fight) if fight:
            shots = fight.ask(context).answer.attacks
            dice = ((shot.side, shot.rating) for shot in shots for _ in range(shot.dice))
            yield from _shots("Air combat", dice, fight.rolls, "Abort")
        case Struck(mission=strike, side=flown_by) as flight:
            flier = flown_by or _flier(strike.name, played)
            yield from _losses(flier, flight, played)
            aimed = ((flier, rating) for rating in strike.ask(context).answer.ratings)
            yield from _shots("Air strike", aimed, strike.rolls, None)
        case Interdicted(mission=mission, side=flown_by) as flight:
            flier = flown_by or _flier(mission.name, played)
            yield from _losses(flier, flight, played)
            aimed = ((flier, rating) for rating in mission.ask(context).answer.ratings)
            yield from _shots("Interdiction", aimed, mission.rolls, "Stop")
        case Lifted(side=side, transport=transport) if transport.roll:
            yield _loss(side, "Air transport", transport, transport.roll, played)
        case Reinforced(roll=roll):
            yield judged(
                "pact", "Reinforcements", D10, roll, lambda face: _drawn(played.before, context, face)
            )
        case EndChecked(roll=int()):
            yield _END


def _flier(mission: str, played: Played[State, Context]) -> str | None:
    """Returns the side that flies this kind of mission in the action's step, or else the action's seat."""
    return next((side for side, step in FLIES_IN[mission].items() if step == played.before.step), played.seat)


def _attack(combat: Combat, roll: int, context: Context) -> Found:
    answer = combat.but(pact_used_chemicals=None).ask(context).answer

    def gives(face: int) -> Worth:
        result = combat.result_at(face, answer.modified_rating, answer.defender_rating, context)
        return worth(RESULTS[result], -list(RESULTS).index(result))

    return judged(combat.side, ATTACK, combat.dice(combat.support, context), roll, gives)


def _shots(
    purpose: str, dice: Iterable[tuple[str | None, int]], faces: Iterable[int], when_equal: str | None
) -> Iterator[Found]:
    """Yields each roll, judged against its die's side and rating.

    `when_equal` names the result of rolling exactly the rating. If it is None, that is a hit too.
    """
    for (side, rating), face in zip(dice, faces, strict=False):

        def gives(face: int, rating: int = rating) -> Worth:
            if face == rating and when_equal:
                return worth(when_equal, 1)
            return worth("Hit", 2) if face <= rating else worth("Miss", 0)

        yield judged(side, purpose, D10, face, gives)


def _losses(side: str | None, flight: TacticalFlight, played: Played[State, Context]) -> Iterator[Found]:
    """Yields each loss roll that was made against the units of a strike or an interdiction."""
    return (_loss(side, "Loss roll", loss, loss.roll, played) for loss in flight.losses if loss.roll)


def _loss(
    side: str | None, purpose: str, loss: AirstrikeLoss | Transport, roll: int, played: Played[State, Context]
) -> Found:
    """Judges a loss roll for the side that flies, although its opponent rolls it."""
    rulings = {face: loss.but(roll=face).ask(played.context) for face in D10.faces}
    results = {face: each.answer.result for face, each in rulings.items()}
    worths = {face: worth(LOSSES[each], list(LOSSES).index(each)) for face, each in results.items() if each}
    if len(worths) < len(results):
        return NO_CHART
    rolled, _, result = rulings[roll].headline.partition(": ")
    log = "\n".join([played.outcome.headline, *(line.text for line in played.outcome.lines)])
    if (logged := re.findall(rf"{re.escape(rolled)}: ([a-z ]*[a-z])", log)) and result not in logged:
        return UNREADABLE
    if isinstance(loss, AirstrikeLoss):
        worths |= {face: worth("Eliminated", -1) for face, each in results.items() if loss.is_fatal(each)}
    return judged(side, purpose, D10, roll, worths.__getitem__)


def _drawn(state: State, context: Context, face: int) -> Worth:
    units = from_state.reinforcements(state, "pact", face).ask(context).answer.land or 0
    return worth(counted(units, "land unit"), units)
