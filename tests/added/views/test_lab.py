from fractions import Fraction

import pytest

import assistant
from assistant import lab
from assistant.core.errors import BadInput
from assistant.games import find_teaching
from assistant.games.added.game import game_from
from assistant.games.added.state import RulesInForce
from assistant.games.added.turn import RulesChanged
from assistant.games.added.writing import new_file
from assistant.store.database import Database, data_folder
from assistant.store.user_data.shelf import Shelf
from assistant.ui.notebooks.lab_charts import lab_figures
from tests.added.study_files import FILES, LEAST
from tests.dashboard_driver import Screen


def prospect(text, **given):
    game = game_from(text)
    return game.question("prospect").parse(given).ask(find_teaching(game).context).answer


def test_losses_are_counted_from_what_the_results_do():
    # The 4:1 column is EX, Dr, D1r, D1r, D2r, DE, and the defender has two steps.
    answer = prospect(FILES["example"], attackers=[8, 8], defenders=[4])
    assert (answer.cleared, answer.defender_steps, answer.attacker_steps) == (
        Fraction(5, 6),
        Fraction(7, 6),
        Fraction(1, 6),
    )
    assert (answer.worst_result, answer.worst_steps) == ("EX", 1)
    assert prospect(FILES["example"], attackers=[8, 8], defenders=[4], steps_per_defender=1).cleared == 1


@pytest.mark.parametrize(
    ("attackers", "lost", "taken"), [([6, 3], 1, 1), ([3, 3, 3], 2, 1), ([9], 1, Fraction(1, 2))]
)
def test_an_exchange_costs_the_fewest_units_that_match_the_defence(attackers, lost, taken):
    # At +5 South's die gives EX on 0 to 4, DR on 5 to 8, and DE on 9.
    answer = prospect(FILES["differential"], attackers=attackers, defenders=[4], side="south")
    assert (answer.attacker_steps, answer.taken, answer.defender_steps) == (
        Fraction(lost, 2),
        taken,
        Fraction(6, 10),
    )


@pytest.mark.parametrize(("besides", "lost"), [(0, 1), (1, 2), (3, 2)])
def test_an_exchange_takes_steps_on_top_of_any_other_loss_as_on_the_map(besides, lost):
    results = {"EX": {"exchange": True, "attacker_loss": besides}}
    text = new_file("Trade", ["a", "b"], {"dice": "1d6", "table": "roll,1:1\n1-6,EX"}, results=results)
    answer = prospect(text, attackers=[8], defenders=[4], steps_per_attacker=2)
    assert (answer.attacker_steps, answer.taken) == (lost, lost < 2)


def test_a_forbidden_attack_does_nothing():
    answer = prospect(FILES["example"], attackers=[1], defenders=[9])
    assert (answer.column, answer.chances, answer.attacker_steps) == (None, {}, 0)


def test_a_result_that_has_only_words_is_not_taken_for_no_loss():
    results = '[results]\nAE = "All die."\nAR = { attacker_retreat = 1 }\nDR = { defender_retreat = 1 }\n'
    text = LEAST + results + 'DE = { defender_loss = "all" }\n'
    assert not hasattr(prospect(text, attackers=[1], defenders=[2]), "attacker_steps")
    told = text.replace('"All die."', '{ attacker_loss = "all" }')
    assert prospect(told, attackers=[1], defenders=[2]).attacker_steps == Fraction(1, 3)


@pytest.mark.parametrize(
    ("name", "headline"),
    [
        ("example", "83% Takes the hex at 4:1"),
        ("least", "33% Chance of DE at 2:1"),
        ("differential", "at +5"),
    ],
)
def test_the_view_compares_and_sweeps(database, name, headline):
    screen = Screen(database, Shelf(database).add(FILES[name]).id)
    screen.tap("Attack 12", "Defence 3", "More", "Lab", "Copy from Combat")
    assert headline in screen.text("verdict")
    assert ("Average loss" in screen.text("verdict")) == (name != "least")
    screen.tap("Pin", "Attack 2", "Export CSV")
    assert "A: 12 against 3" in screen.text("option")
    assert "Now,12 and 2 against 3" in str(screen.downloads)
    screen.tap("Sweep page")
    for title in [each.title for each in screen.dashboard.spec.game.lab.inputs.values()]:
        screen.choose("Down", title)
        assert screen.text("heat")


def test_python_has_the_lab_and_the_practice_game():
    for text in (LEAST, FILES["example"]):
        Shelf(Database(data_folder())).add(text)
    attack = {"attackers": [8], "defenders": [4]}
    assert lab.compare("least", {"A": attack}, exact=True).loc["A", "chance_of_DE"] == Fraction(1, 3)
    assert lab_figures(lab.compare("least", {"A": attack}))
    with pytest.raises(BadInput, match="chance_of_DE"):
        lab.sweep("least", attack, measure="taken", attack=[1], defense=[1])
    game = assistant.practice("two-bridges")
    assert (game.points, len(game.units)) == (2, 14)
    grid = lab.sweep(game, attack, measure="column", attack=[8, 16], terrain=["none", "hills"])
    assert grid.values.tolist() == [["2:1", "4:1"], ["1:1", "2:1"]]
    assert "<svg" in game._repr_html_()


def test_the_view_starts_again_under_changed_rules(database):
    screen = Screen(database, Shelf(database).add(LEAST + "[terrain.fen]\nshift = -1\n").id)
    screen.tap("Turn", "Next step", "More", "Lab", "Attack 8", "Defence 4", "Fen", "Pin", "Sweep page")
    screen.choose("Down", "Terrain")
    screen.dashboard.open_game.record(RulesChanged(options=RulesInForce(text=LEAST)))
    for page in ("Sweep page", "Compare page"):
        screen.tap(page)
        assert "33% Chance of DE at 2:1" in screen.text("verdict")
