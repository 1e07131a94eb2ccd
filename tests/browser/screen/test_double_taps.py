"""The second half of a double tap does nothing, and on a slow link no tap is lost without a word."""

import pytest
from playwright.sync_api import expect

from assistant.store.journal.journals import Journals
from tests.browser.driver import LAPTOP, PHONE
from tests.browser.slow_link import slow_link

TOO_SOON = "tapped again before the first tap was answered"


@pytest.mark.parametrize(("size", "gap"), [(PHONE, 150), (LAPTOP, 250)], ids=["360", "1280"])
def test_a_double_tap_counts_once_except_on_a_strength(player, gap, database):
    player.double_tap("Attack 9", gap)
    player.tap("Defence 6")
    player.sees(".verdict", "18")

    player.tap("Games and settings", "Start")
    player.double_tap("Next step", gap)
    player.tap("Combat")
    player.sees("header", "step 2")
    player.tap("Turn", "Next step")
    player.double_tap("Undo", gap)
    player.tap("Games and settings")
    player.sees("header", "step 2")

    player.double_tap("Delete", gap)  # the new game's buttons then move up under the finger
    player.sees("main", "Deleted games")
    player.wait_for_answer()
    expect(player.page.locator("main")).to_have_attribute("aria-label", "Games and settings")
    assert not Journals(database).listings("red-tide-west")


def tap_then_land_on(player, first, second, gap_ms):
    """Taps one button. Then a tap at the same spot lands on another, as if the answer had moved it there."""
    player.wait_for_answer()
    player.button(first).scroll_into_view_if_needed()
    box = player.button(first).bounding_box()
    player.tap(first)
    player.wait_for_answer()
    player.page.evaluate("(gap) => { window.nextGap = gap }", gap_ms)
    spot = {"clientX": box["x"] + box["width"] / 2, "clientY": box["y"] + box["height"] / 2}
    player.button(second).dispatch_event("click", {**spot, "detail": 1})
    player.wait_for_answer()


@pytest.mark.parametrize(("size", "gap"), [(PHONE, 150), (LAPTOP, 250)], ids=["360", "1280"])
def test_a_second_tap_neither_clears_a_result_nor_changes_the_next_attack(player, gap):
    result, river = player.button("Correct this attack"), player.button("Major river")
    player.tap("Attack 9", "Defence 6")
    tap_then_land_on(player, "Roll 2", "Next attack", gap)
    expect(result).to_be_visible()
    tap_then_land_on(player, "Next attack", "Major river", gap)
    expect(result).to_have_count(0)
    expect(river).to_have_attribute("aria-pressed", "false")

    player.tap("Attack 9", "Defence 6", "Roll 2")
    player.double_tap("Next attack", gap)  # on a phone, the attacker's air and leaders come under the finger
    player.tap("Attack 9", "Defence 6")
    player.sees(".verdict", "9 to 6 is 3:2, not shifted")

    tap_then_land_on(player, "Roll 2", "Next attack", 1000)  # a second later, the same taps are meant
    expect(result).to_have_count(0)
    player.tap("Attack 9", "Defence 6", "Roll 2")
    tap_then_land_on(player, "Next attack", "Major river", 1000)
    expect(river).to_have_attribute("aria-pressed", "true")


def test_a_second_tap_does_not_close_the_dialog_that_the_first_opened(server, players):
    player = players(PHONE, real_time=True).open(f"{server.url}?view=turn")
    rule = player.page.locator("button.cite").first
    rule.evaluate("""(button) => {
        const { x, y } = button.getBoundingClientRect(), root = button.closest(".root")
        const tap = (node) => node.dispatchEvent(
            new MouseEvent("click", { bubbles: true, cancelable: true, clientX: x, clientY: y, detail: 1 }))
        const late = new MouseEvent("click", { bubbles: true, clientX: x + 9, clientY: y + 9, detail: 1 })
        tap(button)  // `late` was made at the same moment, and lands on the backdrop once that is there
        return new Promise((done) => new MutationObserver((_, watcher) => {
            if (!root.querySelector("dialog")) return
            watcher.disconnect()
            done(root.querySelector("dialog").dispatchEvent(late))
        }).observe(root, { subtree: true, childList: true }))
    }""")
    player.wait_for_answer()
    expect(player.page.get_by_role("dialog")).to_be_visible()
    player.page.wait_for_timeout(350)
    player.tap("Close")
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_on_a_slow_link_each_tap_is_carried_out_or_refused_in_words(server, players):
    with slow_link(server.url, round_trip=1.0) as url:
        player = players().open(f"{url}?view=games")
        player.page.get_by_label("Name of the new game").press_sequentially("Slow and steady", delay=20)
        player.tap("Start")
        player.sees("header", "Slow and steady")

        player.double_tap("Next step", 350)
        player.sees(".toast", TOO_SOON)
        player.sees("header", "step 2")
        player.tap("Next step", "Next step")
        player.sees("header", "step 4")

        player.tap("Combat")
        player.double_tap("Attack 9", 150, times=3)
        player.tap("Defence 9")
        player.sees(".verdict", "27")


def test_on_a_slow_link_a_stepper_counts_every_tap(server, players):
    with slow_link(server.url, round_trip=0.6) as url:
        player = players().open(f"{url}?view=lab&page=Siege")
        player.tap("Attack 9", "Defence 6")
        stepper = player.page.locator(".stepper").last
        expect(stepper.locator(".reading")).to_have_text("6")
        player.double_tap(stepper.get_by_role("button").last.get_attribute("aria-label"), 150, times=3)
        expect(stepper.locator(".reading")).to_have_text("9")


def test_the_page_says_that_it_is_working_only_while_an_answer_is_late(server, players):
    with slow_link(server.url, round_trip=2.0) as url:
        player = players().open(url)
        working = player.page.locator(".working")
        animations = player.button("Attack 9").evaluate(
            "key => { key.click(); return key.closest('.root').getAnimations({subtree: true}).length }"
        )
        assert animations == 0  # or every tap would pay for drawing them
        expect(working).to_be_visible()
        player.wait_for_answer()
        expect(working).to_be_hidden()
