"""What a result code means, and what it tells the players to do."""

from typing import Literal

from assistant.core.charts import dashed
from assistant.core.ruling import Step
from assistant.core.words import counted, listed
from assistant.games.added.rules import Result, Rules

_NOTHING = ("", "-", "--", "•", "·", "NE")


def meaning(rules: Rules, code: str) -> Result | None:
    """Returns what the file says of a result code, or None if it says nothing. All dashes are alike."""
    alike = (each for name, each in rules.results.items() if dashed(name) == dashed(code))
    return rules.results.get(code) or next(alike, None)


def effect_of(rules: Rules, code: str) -> Result | None:
    """Returns a result's losses and retreats, or None if the file gives it only words, or nothing.

    A dash or NE needs no explaining: it has no effect.
    """
    given = meaning(rules, code)
    if given and (not given.text or given.model_fields_set - {"text", "rule"}):
        return given
    return Result() if dashed(code) in _NOTHING else None


def in_words(rules: Rules, code: str) -> list[str]:
    """Returns what to do: the result's text, or else a sentence for each side that it touches."""
    if not (result := meaning(rules, code)):
        return []
    if result.text:
        return [result.text]
    if result.exchange:
        defenders = "The defenders are eliminated, and the attackers lose at least as much strength."
    else:
        defenders = _fate("defenders", result.defender_loss, result.defender_retreat)
    attackers = _fate("attackers", result.attacker_loss, result.attacker_retreat)
    return [each for each in (defenders, attackers) if each] or ["Nothing happens."]


def instructions(rules: Rules, code: str) -> tuple[Step, ...]:
    """Returns what to do as steps, with the advance if the result is sure to empty the hex."""
    if not (result := meaning(rules, code)):
        return ()
    steps = [Step(result.rule or rules.combat.rule, text) for text in in_words(rules, code)]
    is_emptied = result.exchange or result.defender_loss == "all" or result.defender_retreat
    if rules.combat.advance and is_emptied and not (result.attacker_retreat or result.attacker_loss == "all"):
        steps.append(Step(rules.combat.rule, "The attackers may advance into the emptied hex."))
    return tuple(steps)


def hurts(rules: Rules, code: str) -> Literal["attacker", "defender", "both", "neither"]:
    """Returns who loses steps or ground by a result. It is "neither" if the file does not say."""
    result = meaning(rules, code) or Result()
    attacker = result.exchange or result.attacker_loss or result.attacker_retreat
    if result.exchange or result.defender_loss or result.defender_retreat:
        return "both" if attacker else "defender"
    return "attacker" if attacker else "neither"


def steps_owed(rules: Rules, code: str, attacks: bool) -> int | Literal["all"] | None:
    """Returns the steps that a result takes from one side, or None if the players must judge that."""
    if not (result := effect_of(rules, code)):
        return None
    if result.exchange:
        return None if attacks else "all"
    return result.attacker_loss if attacks else result.defender_loss


def _fate(who: str, loss: int | Literal["all"], retreat: int) -> str:
    if loss == "all":
        return f"The {who} are eliminated."
    parts = [f"lose {counted(loss, 'step')}"] if loss else []
    parts += [f"retreat {counted(retreat, 'hex', 'hexes')}"] if retreat else []
    return f"The {who} {listed(parts)}." if parts else ""
