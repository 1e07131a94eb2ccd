"""A turn of Red Storm Rising on a phone."""


def test_a_turn_is_played_with_a_chart_that_is_entered_on_the_way(server, players, size):
    player = players(size).open(f"{server.url}?game=red-storm-rising")

    def sees(where, text):
        player.sees(where, text)
        assert player.misfits() == []

    player.tap("Turn", "Deploy in secret", "Deploy for the Pact", "Yellow 4", "Seal")
    sees(".verdict", "Hand the device over")
    player.page.reload()
    player.tap("Deploy for NATO", "Black 3", "Seal", "Reveal both")
    sees(".verdict", "revealed")
    player.tap("Turn", "Next step", "Fight for a sector", "Roll 2", "Roll 9", "Roll 8")
    sees(".verdict", "✓Pact superiority")

    player.tap("Turn", "Next step", "Air strike", "Green 4", "Enter the missing chart")
    player.type("Aborted: Friendly", "1-2")
    player.type("Performed: Friendly", "3+")
    player.tap("Keep the chart")
    sees(".toast", "2 cells changed")
    player.tap("Strike", "Loss roll 2")
    sees(".finding", "Loss roll 2, with no modifier: aborted")

    player.tap("Attack", "Attacker 4", "Defender 3", "Forest", "Support")
    sees(".verdict", "51% to succeed")
    assert player.taps_for("Roll 2") == 1, "the dice are in sight, with no swipe"
    sees(".result", "Hit and retreat")
    player.tap("Turn", "Next step", "A move", "+ Over a river", "+ Beside enemy")
    sees(".verdict", "It stops after 1 space")
    player.tap("Turn")
    for step in ("NATO moves", "NATO attacks", "Reinforcements"):
        player.tap("Next step")
        sees(".verdict", step)
    player.tap("Reinforcement roll 6", "Next step")
    sees("header", "Turn 2 · step 1")

    player.tap("Learn")
    page, sheets = player.print_the_aid()
    assert "3 or more" in page
    assert sheets <= 2


def test_the_guided_turn_is_played_to_its_end(server, players, size):
    player = players(size).open(f"{server.url}?game=red-storm-rising")

    def sees(where, text):
        player.sees(where, text)
        assert player.misfits() == []

    def answer(number):
        player.type("Your answer", str(number))
        player.tap("Check")
        sees(".finding", f"Right: {number}")

    player.tap("Learn", "Start the guided game")
    sees("main", "the ratings, the ground and the loss tables are made up")
    player.tap("Try it")
    answer(6)
    player.tap("Seal the Pact's deployment", "Seal NATO's deployment", "Reveal both", "Next step")
    player.tap("Roll 2", "Roll 9")
    sees("main", "North: Pact superiority")
    player.tap("Next step", "Add the artillery", "Roll 7", "Roll 3", "Roll 8")
    sees("main", "rating 4, 1 hit")
    player.page.reload()
    player.tap("Try it")
    answer(5)
    player.tap("Roll 2")
    sees("main", "rating 4, 2 hits")
    player.tap("Next step", "Try it")
    answer(2)
    player.tap("Next step")
    answer(2)
    player.tap("Next step")
    answer(4)
    player.tap("Roll 9", "Next step", "Roll 4")
    for kind in ("MiG-21", "MiG-21", "MiG-23", "F-4", "F-4", "E-3 Sentry"):
        player.tap(f"Draw the {kind}")
    player.tap("Next step")
    sees(".coach", "That is how a turn is played")
    player.tap("Roster", "NATO")
    sees("main", "rating 4, 2 hits")


def test_each_word_of_an_interdictions_space_fits_its_button(server, players, size):
    player = players(size).open(f"{server.url}?game=red-storm-rising")
    player.tap("Strike", "Interdict page")
    player.sees("main", "Friendly unit there")
    buttons = player.page.get_by_role("group", name="The space", exact=True).get_by_role("button")
    assert buttons.evaluate_all("all => all.map((each) => each.scrollWidth - each.clientWidth)") == [0] * 4
