"""A tap that overlaps an earlier answer is not lost, kept waiting or counted twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.browser.scripts import RIVER_LINE_TABLE

# The replies that have reached the page, whether or not it has drawn them.
REPLIES = "[...Bokeh.documents[0].all_models].find((model) => 'answered' in model).answered"
# A press holds the page for a second at most, which a busy machine could outlast.
NO_LONGEST_PRESS = """() => {
    const later = setTimeout
    window.setTimeout = (job, ms, ...more) => later(job, ms === 1000 ? 1e6 : ms, ...more)
}"""
TYPE = """(field, texts) => texts.forEach((text) => {
    field.value = text
    field.dispatchEvent(new Event("input", { bubbles: true }))
})"""


@pytest.fixture
def player(server, players):
    player = players(PHONE).open(f"{server.url}?view=add")
    player.tap("Paste")
    expect(player.page.locator("textarea")).to_be_visible()
    return player


def test_the_answer_to_typing_does_not_move_a_button_from_under_the_finger(player):
    page, read = player.page, player.button("Read the table")
    read.press("Enter")
    player.sees(".problem", "Paste the table first")
    page.locator("main").evaluate("main => main.scrollTo(0, main.scrollHeight)")
    page.evaluate(NO_LONGEST_PRESS)
    replies = page.evaluate(REPLIES)

    read.hover(position={"x": 9, "y": 9})
    page.mouse.down()
    page.locator("textarea").evaluate(TYPE, [RIVER_LINE_TABLE])  # whose answer takes the refusal away
    page.wait_for_function(f"() => {REPLIES} > {replies}")
    page.mouse.up()
    player.sees("main", "Check them against your card")


def test_quick_typing_is_answered_twice_and_not_once_for_each_key(player):
    page = player.page
    replies = page.evaluate(REPLIES)
    page.locator("textarea").evaluate(TYPE, [RIVER_LINE_TABLE[:at] for at in range(20)] + [RIVER_LINE_TABLE])
    player.wait_for_answer()
    assert page.evaluate(REPLIES) == replies + 2
    player.button("Read the table").press("Enter")
    player.sees("main", "Check them against your card")


def test_a_tap_that_held_back_the_answer_to_the_same_tap_is_its_second_half(server, players):
    player = players(PHONE).open(f"{server.url}?view=games")
    player.tap("Start")
    player.wait_for_answer()
    page, onward = player.page, player.button("Next step")
    page.evaluate(NO_LONGEST_PRESS)
    replies = page.evaluate(REPLIES)

    onward.evaluate("""button => {
        button.click()
        button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }))
    }""")
    page.wait_for_function(f"() => {REPLIES} > {replies}")
    onward.dispatch_event("click")
    player.sees(".toast", "tapped again before the first tap was answered")
    player.sees("header", "step 2")
