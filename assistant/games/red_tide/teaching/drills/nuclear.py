"""Drills on detonations and the nuclear threshold."""

from random import Random

from assistant.core.dice import TWO_D6
from assistant.core.drills import Amount, Drill, OneOf, Slip, amount
from assistant.core.words import counted
from assistant.games.red_tide.nuclear.launches import Detonation, least_to_detonate
from assistant.games.red_tide.nuclear.threshold import MODIFIERS, Armageddon, modifiers
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.teaching.drills.air import TEN, ZERO, ZERO_IS_ZERO
from assistant.games.red_tide.teaching.examples import MOST_TRIES
from assistant.wargame.pact_and_nato import SIDES, Side

FATES = ("It fails", "It detonates")


def _make_detonation(random: Random, side: Side, context: Context) -> Drill:
    roll = random.choice(DICE[side].faces[:5])
    marker = Detonation(side=side, roll=roll)
    ruling = marker.ask(context)
    slips = (
        [Slip(FATES[least_to_detonate(context, side) <= TEN], "15.2", ZERO_IS_ZERO)] if roll == ZERO else []
    )
    slips.append(
        Slip(
            FATES[roll >= least_to_detonate(context, SIDES.enemy[side])],
            "15.2",
            "That is the other side's number.",
        )
    )
    facts = (f"{SIDES.titles[side]} rolls {roll} for a nuclear target marker.",)
    answer = FATES[bool(ruling.answer.detonated)]
    return Drill(facts, "What happens?", OneOf(FATES), answer, "15.2", marker, ruling, tuple(slips))


def _threshold_drill(question: Armageddon, earlier: int, context: Context) -> Drill:
    ruling = question.ask(context)
    safe = ruling.answer.least_safe_roll

    def supposing(**change: object) -> str:
        return amount(question.but(**change).ask(context).answer.least_safe_roll)

    foreign = sum(
        modifiers(context)[each].value
        for each in question.events
        if question.side not in MODIFIERS[each].sides
    )
    slips = (
        Slip(supposing(markers=question.markers - earlier), "16.0", "Your earlier detonations count too."),
        Slip(amount(safe - foreign), "16.1", "You applied a modifier that belongs to the other side."),
        Slip(
            amount(safe + 1),
            "16.0",
            "One too many. The first turn costs nothing, and a total equal to the count is safe.",
        ),
        Slip(supposing(turn=1), "16.1", "You left out the modifier for the turn."),
        Slip(supposing(events=()), "16.1", "You left out what has happened in the war so far."),
        Slip(
            amount(safe + 2 * ruling.answer.modifier),
            "16.1",
            "You applied the modifier the wrong way. A minus means that you must roll higher.",
        ),
    )
    facts = (
        f"On turn {question.turn}, {SIDES.names[question.side]} launches "
        f"{counted(question.markers - earlier, 'marker')}.",
        *([f"It has made {counted(earlier, 'detonation')} before."] if earlier else []),
        *(f"{MODIFIERS[each].reason}." for each in question.events),
    )
    prompt = "What is the least roll of the dice that avoids Armageddon?"
    return Drill(
        facts, prompt, Amount(min(-30, safe), max(30, safe)), amount(safe), "16.0", question, ruling, slips
    )


def make_nuclear(random: Random, level: int, context: Context) -> Drill:
    side = random.choice(list(SIDES))
    if level == 1:
        return _make_detonation(random, side, context)
    for _ in range(MOST_TRIES):  # until the dice decide it, which house rules may never let them
        earlier = random.randint(0, 2) if level > 2 else 0
        question = Armageddon(
            side=side,
            turn=random.randint(2, 5),
            markers=earlier + random.randint(1, 5),
            events=tuple(random.sample(list(MODIFIERS), 2)) if level > 2 else (),
        )
        if question.ask(context).answer.least_safe_roll in TWO_D6.faces[1:]:
            break
    return _threshold_drill(question, earlier, context)
