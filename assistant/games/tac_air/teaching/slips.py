"""A drill whose answer is a number, and whose slips are the same question with one fact wrong."""

from collections.abc import Iterable
from typing import Any

from assistant.core.drills import Amount, Drill, Slip, amount
from assistant.games.tac_air.combat.resolution import Fight
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.options import Context

LARGEST = 99


def without(question: TacAirQuestion, field: str, fact: str) -> dict[str, Any]:
    """Returns the change to a question that resets one fact on every unit of one of its lists."""
    units = getattr(question, field)
    return {field: tuple(unit.but(**{fact: type(unit).model_fields[fact].default}) for unit in units)}


def number_drill(
    question: TacAirQuestion,
    context: Context,
    field: str,
    facts: Iterable[str],
    prompt: str,
    rule: str,
    slips: Iterable[tuple[dict[str, Any] | int, str, str]],
) -> Drill:
    """Returns a drill whose answer is the number in one `field` of the question's answer.

    Each slip is a change to the question or an amount to add to the answer, with its rule and its words.
    """
    if isinstance(question, Fight):  # a house rule may give each side its own dice
        question = question.but(side="pact")
    ruling = question.ask(context)
    right = getattr(ruling.answer, field)

    def leads_to(slip: dict[str, Any] | int) -> str:
        if isinstance(slip, int):
            return amount(right + slip)
        supposed = question.but(**slip)
        return amount(right if supposed == question else getattr(supposed.ask(context).answer, field))

    found = (Slip(leads_to(slip), cited, text) for slip, cited, text in slips)
    wrong = tuple(slip for slip in found if slip.answer != amount(right))
    form = Amount(-LARGEST, LARGEST)
    return Drill(tuple(filter(None, facts)), prompt, form, amount(right), rule, question, ruling, wrong)
