"""What an added game needs before the computer can play it."""

from assistant.core.words import capital, listed
from assistant.games.added.combat.prospects import unexplained
from assistant.games.added.state import State, steps_of

MOST_NAMED = 4


def lacking(state: State, has_counters: bool) -> str | None:
    """Returns a sentence that says the first thing that is missing and where to enter it, or None."""
    rules, victory = state.rules, state.rules.victory
    if not has_counters:
        return "No counter is on the map: put them there with the Counters tool, in Map."
    if codes := unexplained(rules):
        named = listed([*codes[:MOST_NAMED], *(["the others"] if codes[MOST_NAMED:] else [])])
        return f"The computer needs the losses and retreats of {named}: enter them in Rules, under Results."
    for side in rules.sides:
        if not any(step.side == side and step.does for step in steps_of(rules)):
            return (
                f"No step is {capital(side)}'s own for moving or attacking: "
                "say whose each step is and what it does in Rules, under Turn."
            )
    if not (
        any(place.hex and place.points > 0 for place in victory.places) or any(victory.eliminated.values())
    ):
        return (
            "The computer has nothing to play for: "
            "give points for a place with a hex, or for eliminated units, in Rules, under Points."
        )
    return None
