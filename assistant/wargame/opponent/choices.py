"""The strong player's choices in a combat result. Its situation is the one before the attack."""

from assistant.core.walk import Decision, Option
from assistant.wargame.counters.pieces import Unit
from assistant.wargame.opponent.appraisal import Appraisal, strength
from assistant.wargame.opponent.situation import Situation


def best(situation: Situation, decision: Decision) -> Option:
    options = decision.options
    match decision.about:
        case "loss":
            pick = min if options[0].piece.side == decision.side else max
            return pick(options, key=lambda each: _lost_with_a_step(each.piece))
        case "exchange":
            weakest = min(options[:-1], key=lambda each: strength(each.piece), default=options[-1])
            enemy_s_pick = max((_lost_with_a_step(each.piece) for each in options[:-1]), default=0)
            return weakest if weakest.piece and strength(weakest.piece) < enemy_s_pick else options[-1]
        case "retreat":
            return _retreat(situation, decision)
        case "advance":
            return _advance(situation, decision)
        case "overrun":
            to_take = {hex: each.points for hex, each in situation.objectives.items() if not each.is_held}
            on = max(options, key=lambda each: to_take.get(each.hex or "", 0))
            return on if on.hex in to_take else options[-1]
    return options[0]


def _lost_with_a_step(unit: Unit) -> float:
    """A last step counts for more, since the unit's zone of control goes with it."""
    return strength(unit) - strength(unit.but(degraded=True)) if unit.steps > 1 else 1.5 * strength(unit)


def _retreat(situation: Situation, decision: Decision) -> Option:
    """Stays in an objective that is worth a step. Otherwise goes to an objective, to friends, or away."""
    worth, stack = Appraisal(situation), situation.friends.get(decision.hex or "", ())
    units = [unit for unit in stack if unit.holds_ground]
    stay = next((each for each in decision.options if each.key == "stay"), None)
    survives = sum(unit.steps for unit in units) > 1
    if stay and survives and worth.points.get(decision.hex or "", 0) > worth.step_worth(units):
        return stay

    def merit(option: Option) -> tuple[float, bool, int]:
        hex = option.hex or ""
        away = min((situation.grid.distance(hex, enemy) for enemy in situation.enemies), default=0)
        return worth.points.get(hex, 0), hex in situation.friends, away

    return max((each for each in decision.options if each.hex), key=merit, default=decision.options[0])


def _advance(situation: Situation, decision: Decision) -> Option:
    """Advances, but leaves a unit in an objective that is worth more than the hex won."""
    points = {hex: each.points for hex, each in situation.objectives.items()}
    able = [each for each in decision.options if each.piece]

    def is_needed_where_it_is(option: Option) -> bool:
        hex = option.piece.hex
        is_last = sum(each.piece.hex == hex and each.piece.holds_ground for each in able) == 1
        is_richer = points.get(hex, 0) > points.get(decision.hex or "", 0)
        return is_last and is_richer and not situation.is_last_to_play

    free = [each for each in able if not is_needed_where_it_is(each)]
    return max(free, key=lambda each: each.piece.face.defense, default=decision.options[-1])
