"""Finds the rolls in a logged action, and ranks their results for the side that rolled."""

import re
from collections.abc import Iterator
from functools import partial

from assistant.core.dice import D6, TWO_D6
from assistant.core.words import capital, signed
from assistant.games.red_tide.air.airborne import Drop
from assistant.games.red_tide.air.sorties import fly
from assistant.games.red_tide.civilians.events import CiviliansEliminated
from assistant.games.red_tide.combat.combat_results import LADDER, RESULTS, attack_table
from assistant.games.red_tide.combat.events import Attacked
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.compound import Battle, Compound, Sortie
from assistant.games.red_tide.nuclear.events import MarkerRolled, ThresholdRolled
from assistant.games.red_tide.nuclear.launches import least_to_detonate
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE, TEN_HIGH_DICE
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.events import Ended
from assistant.wargame.game import Event
from assistant.wargame.luck import (
    ATTACK,
    Found,
    Played,
    Uncounted,
    Worth,
    either,
    higher_is_better,
    judged,
    worth,
)
from assistant.wargame.pact_and_nato import SIDES, Side

NOT_RECORDED = "The rolls for variable arrival are not recorded."

_FIERCE = Uncounted("Hits of a Fierce Combat, which both sides suffer")
_AMENDED = Uncounted("Amendments of an earlier attack, whose first roll is counted")
# The results of a strike's pass and of a drop, each from the worst to the best.
_PASSES = ("SAM", "miss", "hit+SAM", "hit")
_LANDINGS = ("eliminated", "degraded", "landed")
_DROPPERS = {capital(name): side for side, name in SIDES.names.items()}
# A drop that an earlier release stored has its roll only in these words.
OLD_DROP = re.compile(rf"({'|'.join(_DROPPERS)}) drops[^.]*\. A roll of (\d+) makes (\d+):")


def rolls(played: Played[State, Context]) -> Iterator[Found]:
    event = played.event
    if isinstance(event, Sortie):
        yield from _sortie(event, played)
    elif drop := isinstance(event, Compound) and OLD_DROP.match(played.outcome.headline):
        yield _drop(played.context, _DROPPERS[drop[1]], int(drop[2]), int(drop[3]))
    for part in event.parts if isinstance(event, Compound) else (event,):
        if isinstance(part, Attacked):
            yield from _attack(part, event.choices if isinstance(event, Battle) else (), played.context)
        else:
            yield from _single(part, played.context)


def _attack(attack: Attacked, choices: tuple[str, ...], context: Context) -> Iterator[Found]:
    combat = attack.combat
    if attack.again:
        yield _AMENDED
        return
    answer = combat.but(fierce_roll=None, sam_rolls=None).ask(context.on(attack.board)).answer
    if combat.roll is None or answer.column is None:
        return
    table = attack_table(context.on(attack.board), combat.side)
    column = LADDER.columns.index(answer.column)

    def gives(face: int) -> Worth:
        result = table.by_face.result(column, face)
        return worth(RESULTS[result].name, list(RESULTS).index(result))

    yield judged(combat.side, ATTACK, table.dice, combat.roll, gives)
    if answer.result == "FC" and (combat.fierce_roll or choices):
        yield _FIERCE
    if answer.result == "[S]":
        for side, face in _sam_rolls(combat, choices).items():
            yield judged(side, "SAM hit", DICE[side], face, higher_is_better)


def _sam_rolls(combat: Combat, choices: tuple[str, ...]) -> dict[Side, int]:
    """Returns each side's roll after a SAM hit. In an attack on the map they are its first two choices."""
    if combat.sam_rolls:
        return {"pact": combat.sam_rolls.pact, "nato": combat.sam_rolls.nato}
    made = zip((combat.side, combat.defender), choices, strict=False)
    is_aloft = combat.attacker_air or combat.defender_air
    return {side: int(choice) for side, choice in made if is_aloft and choice.isdecimal()}


def _sortie(sortie: Sortie, played: Played[State, Context]) -> Iterator[Found]:
    """Yields a mission's rolls, replaying it to learn which of its choices were rolls."""
    for made, choice in enumerate(sortie.choices):
        _, decision = fly(played.before, played.context, sortie.mission, sortie.choices[:made])
        if not (decision and decision.dice and choice.isdecimal()):
            continue
        if decision.rule == "14.4":
            yield judged(decision.side, "Air superiority", decision.dice, int(choice), higher_is_better)
            continue
        passes = {
            int(option.key): worth(capital(option.text), _PASSES.index(option.text))
            for option in decision.options
            if option.text in _PASSES
        }
        yield judged(decision.side, "Air strike", decision.dice, int(choice), passes.__getitem__)


def _drop(context: Context, side: Side, roll: int, total: int) -> Found:
    landing = partial(Drop(side=side, hexes_between=total - roll).landing, context)
    return judged(
        side,
        "Airborne drop",
        TEN_HIGH_DICE[side],
        roll,
        lambda face: worth(capital(landing(face)), _LANDINGS.index(landing(face))),
    )


def _single(event: Event, context: Context) -> Iterator[Found]:
    match event:
        case MarkerRolled(side=side, roll=roll):
            least = least_to_detonate(context, side)
            yield judged(
                side, "Detonation", DICE[side], roll, lambda face: either(face >= least, "Detonates", "Fails")
            )
        case ThresholdRolled(question=question) if question.roll is not None:
            safe = question.ask(context).answer.least_safe_roll
            yield judged(
                question.side,
                "Nuclear threshold",
                TWO_D6,
                question.roll,
                lambda face: either(face >= safe, "Holds", "Armageddon"),
            )
        case CiviliansEliminated(roll=int(roll)):
            yield judged(
                "pact", "Civilians", DICE["pact"], roll, lambda face: worth(f"{signed(-face)} VP", -face)
            )
        case Ended(roll=int(roll)):
            yield judged("pact", "Victory roll", D6, roll, higher_is_better)
