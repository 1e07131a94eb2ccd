"""What is drawn from a seed, as plain lines that can be compared between two Pythons."""

from assistant.games import find_teaching


def drills(game):
    """The facts, the question, the answer and the wrong answers of each drill in three seeded sets."""
    drawn = (task.drill for seed in (0, 7, 9999) for task in find_teaching(game).seeded_set(seed))
    return [[*each.facts, each.prompt, each.answer, *(slip.answer for slip in each.slips)] for each in drawn]
