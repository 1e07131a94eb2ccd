"""What every drill must do, given an answer that was worked out without the program."""


def check_marking(drill, expected):
    """Checks that the drill accepts the expected answer, and refuses and diagnoses each of its slips.

    Returns the slips that lead to a wrong answer.
    """
    marking = drill.mark(str(expected))
    assert marking.is_right, f"{drill.facts} {drill.prompt} It is {expected}, not {drill.answer}."
    wrong = [slip for slip in drill.slips if slip.answer != marking.given]
    for slip in wrong:
        marked = drill.mark(slip.answer)
        assert (marked.is_right, marked.slip.answer) == (False, slip.answer)
    return wrong
