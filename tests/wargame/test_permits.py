"""Rulings on whether something is allowed."""

from assistant.core.ruling import Step
from assistant.wargame.permits import forbidden, permit


def test_a_refusal_gives_every_prohibition_that_applies_and_no_effect():
    bars = [(True, "1.1", "Too far"), (False, "1.2", "Too late"), (True, "1.3", "Too many")]
    ruling = permit(bars, "It may", "It may not", ("2.0", "It moves"))
    assert (ruling.answer.allowed, ruling.headline) == (False, "It may not")
    assert ruling.steps == (Step("1.1", "Too far"), Step("1.3", "Too many"))


def test_what_nothing_prohibits_is_allowed_with_its_effects():
    ruling = permit([(False, "1.2", "Too late")], "It may", "It may not", ("2.0", "It moves"))
    assert (ruling.answer.allowed, ruling.headline) == (True, "It may")
    assert ruling.steps == (Step("2.0", "It moves"),)


def test_the_error_for_what_is_forbidden_cites_its_rule():
    assert str(forbidden("1.1", "it is too far")) == "it is too far (1.1)"
