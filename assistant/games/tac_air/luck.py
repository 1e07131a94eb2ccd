"""Finds the rolls in a logged action, and ranks their results for the side that rolled."""

from collections.abc import Iterator

from assistant.core.dice import D6, TWO_D6
from assistant.games.tac_air.air.air_defense import Depletion
from assistant.games.tac_air.air.events import RepairRolled
from assistant.games.tac_air.combat.bridges import Demolition
from assistant.games.tac_air.combat.electronic_combat import Signal
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.combat.maneuver import Combat
from assistant.games.tac_air.combat.resolution import Fight
from assistant.games.tac_air.combat.result_codes import FATES, NO_EFFECT, RESULT_KEY, Harm, meaning
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.questions import QUESTIONS
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.disruption import Removal
from assistant.games.tac_air.turn.events import SkySet
from assistant.games.tac_air.turn.replacements import Repair
from assistant.games.tac_air.turn.sequence import activity
from assistant.games.tac_air.victory.vii_corps import Surprise
from assistant.wargame.luck import (
    ATTACK,
    NO_CHART,
    UNREADABLE,
    Found,
    Played,
    Uncounted,
    Worth,
    either,
    judged,
    worth,
)

NOT_RECORDED = (
    "The rolls for initiative are not recorded. A roll counts for the side whose step it is, if only that "
    "side makes it then, or else for the seat that entered it."
)

_WEATHER = Uncounted("Rolls for the weather, which both sides share")
_ASKED = {question.name: question for question in QUESTIONS}
_OWN_STEPS = {Combat.name: "maneuver", Demolition.name: "maneuver", Removal.name: "removal"}
_ATTEMPTS = {
    Demolition.name: ("Demolition", D6),
    Repair.name: ("Repair", D6),
    Signal.name: ("Signal", TWO_D6),
    Surprise.name: ("Surprise", D6),
}


def rolls(played: Played[State, Context]) -> Iterator[Found]:
    match played.event:
        case RepairRolled(side=side, roll=roll):
            yield _attempt(side, Repair(roll=roll), roll, played.context)
        case Rolled(question=Surprise.name, given={"roll": int(roll)}):
            yield _attempt("nato", Surprise(), roll, played.context)
        case Rolled(question=name, given=given) as rolled if name in _ASKED:
            by = roller(rolled, played)
            if face := given.get("roll"):
                yield from _asked(by, _ASKED[name].parse(given), face, played)
            for each in rolled.depletions:
                yield from _asked(by, each, each.roll or 0, played)
        case SkySet(rolled=weather) if weather:
            yield _WEATHER


def roller(rolled: Rolled, played: Played[State, Context]) -> str | None:
    """Returns the side whose step it is, if only that side makes this roll then, or else the seat."""
    is_own_step = _OWN_STEPS.get(rolled.question) == activity(played.before.step)
    side: str | None = played.before.phasing if is_own_step else played.seat
    return side


def _asked(
    side: str | None, question: TacAirQuestion, roll: int, played: Played[State, Context]
) -> Iterator[Found]:
    context = played.context
    if isinstance(question, Fight):
        yield _fight(side, question, roll, context)
    elif isinstance(question, Depletion):
        a = question.a
        yield judged(side, "Depletion", D6, roll, lambda face: either(face > a, "May fire again", "Depleted"))
    elif isinstance(question, Removal):
        ruling = question.ask(context)
        if (most := ruling.answer.highest_roll) is None:
            yield NO_CHART
        elif (logged := played.outcome.headline).startswith("Removal roll") and logged != ruling.headline:
            yield UNREADABLE
        else:
            yield judged(
                side, "Disruption removal", D6, roll, lambda face: either(face <= most, "Removed", "Stays")
            )
    elif question.name in _ATTEMPTS:
        yield _attempt(side, question, roll, context)


def _attempt(side: str | None, question: TacAirQuestion, roll: int, context: Context) -> Found:
    purpose, dice = _ATTEMPTS[question.name]

    def gives(face: int) -> Worth:
        return either(question.but(roll=face).ask(context).answer.succeeded, "Succeeds", "Fails")

    return judged(side, purpose, dice, roll, gives)


def _fight(side: str | None, fight: Fight, roll: int, context: Context) -> Found:
    worths, dice = {}, fight.throw(context).dice
    for face, code in zip(dice.faces, fight.ask(context).answer.results, strict=False):
        if known := worth_of(code, context):
            worths[face] = known
    if len(worths) < len(dice.faces):
        return NO_CHART
    return judged(side, ATTACK, dice, roll, worths.__getitem__)


def worth_of(code: str, context: Context) -> Worth | None:
    """Ranks a combat result for the attacker, or returns None if its meaning has not been entered."""
    if not (harms := meaning(code, context.chart(RESULT_KEY))):
        return None
    attacker, defender = harms
    text = "No effect" if code == NO_EFFECT else code
    return worth(text, defender.levels - attacker.levels, _fate(defender) - _fate(attacker))


def _fate(harm: Harm) -> int:
    return ("", *FATES).index(harm.fate)
