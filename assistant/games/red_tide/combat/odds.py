"""Calculating an attack (10.2), and the limits of the table (10.5)."""

from assistant.core.ruling import Working
from assistant.games.red_tide.combat.combat_results import LADDER
from assistant.games.red_tide.options import Options


def base_rung(attack: int, defense: int, options: Options) -> int:
    """Returns the rung of the odds ladder that the shifts start from."""
    rung = LADDER.rung(attack, defense)
    return rung if options.uncapped_odds else LADDER.cap(rung)


def least_attack(rung: int, defense: int, shift: int, options: Options) -> int | None:
    """Returns the fewest attack points that end on this rung or better, or None if no number does."""
    if LADDER.cap(shift) >= rung:
        return 0
    needed = rung - shift
    if needed > LADDER.top and (defense == 0 or not options.uncapped_odds):
        return None
    return max(1, LADDER.least_attack(needed, defense))


def points_to_next_column(attack: int, defense: int, shift: int, options: Options) -> int | None:
    rung = LADDER.cap(base_rung(attack, defense, options) + shift)
    if rung == LADDER.top:
        return None
    if attack > 0 and options.uncapped_odds and defense > 0:
        # Uncapped odds can lie below an attack of 0, which is no advice to give.
        return LADDER.least_attack(rung + 1 - shift, defense) - attack
    least = least_attack(rung + 1, defense, shift, options)
    return None if least is None else least - attack


def wasted_points(attack: int, defense: int, shift: int, options: Options) -> int:
    rung = LADDER.cap(base_rung(attack, defense, options) + shift)
    return attack - (least_attack(rung, defense, shift, options) or 0)


def explain_odds(attack: int, defense: int, options: Options, working: Working) -> int:
    """Adds the odds to the working, and returns the rung that the shifts start from."""
    rung = base_rung(attack, defense, options)
    odds = LADDER.name(rung)
    if attack == 0:
        working.say("10.2", f"An attack of 0 is always {odds}")
    elif (uncapped := LADDER.rung(attack, defense)) != rung:
        working.say(
            "10.5", f"{attack} against {defense} is {LADDER.name(uncapped)}, which the table counts as {odds}"
        )
    else:
        working.say("10.2", LADDER.describe(attack, defense))
    if attack and not defense:
        working.note("10.2", f"The rulebook has no odds against a defence of 0. They are taken as {odds}.")
    if odds == "3:2":
        working.note(
            "10.2", "The rule rounds down to whole odds, but the table has a 150% column, which is used."
        )
    return rung


def explain_column(attack: int, defense: int, shift: int, options: Options, working: Working) -> int:
    """Adds the final column to the working, and returns its rung."""
    start = base_rung(attack, defense, options)
    rung = LADDER.cap(start + shift)
    working.say("10.4" if rung == start + shift else "10.5", LADDER.describe_shift(start, shift))
    other_reading = options.but(uncapped_odds=not options.uncapped_odds)
    if (other := LADDER.cap(base_rung(attack, defense, other_reading) + shift)) != rung:
        reading = "only after" if options.uncapped_odds else "before"
        working.note(
            "10.5",
            f"The odds are capped {reading} the shifts. The other option gives {LADDER.name(other)}.",
        )
    return rung
