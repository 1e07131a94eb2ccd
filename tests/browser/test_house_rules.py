"""A house rule in a real browser, from the chart editor to a logged result."""

import assistant

FOREST = "Forest: Shifts left"


def test_a_house_rule_is_made_put_in_force_and_named_in_the_log(player):
    player.tap("Charts")
    player.type("Name of a new set", "Thick woods")
    player.tap("Make the set")
    player.sees(".house-rules", "Thick woods")
    assert player.misfits() == []

    player.choose("Chart", "West's terrain chart")
    player.type(FOREST, "many")
    player.tap("Keep the changes")
    player.sees(".problem", "Row Forest, column Shifts left")
    player.type(FOREST, "3")
    player.tap("Keep the changes")
    player.sees("td.changed", "printed: 2")
    assert player.misfits() == []
    assert len(assistant.house_rules("red-tide-west", "Thick woods").changes) == 1

    player.tap("Use it in the calculator", "Combat", "Attack 10", "Attack 8", "Defence 3", "Forest")
    player.sees("header", "House rules")
    player.sees(".answer", "3:1")

    player.tap("Games and settings", "Start")
    player.sees(".toast", "A saved game has begun")
    player.tap("Combat", "Attack 10", "Attack 8", "Defence 3", "Forest", "Roll 7", "Log")
    player.sees("main", "House rules in force: Thick woods")
    player.unfold("3:1")
    player.sees("main li", "(house rule)")
