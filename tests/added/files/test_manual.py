"""The manual's page on the rules file."""

import re
from fractions import Fraction

import pytest

from assistant.core.errors import BadInput
from assistant.core.values import Value
from assistant.games.added import rules
from assistant.games.added.combat.question import Combat
from assistant.games.added.movement.paths import Move
from assistant.games.added.reading import read_rules
from assistant.store.user_data.shelf import Shelf
from tests.dashboard_driver import Screen
from tests.folders import PROJECT

PAGE = (PROJECT / "docs/developers/rules-file.md").read_text(encoding="utf-8")
(EXAMPLE,) = re.findall(r"(?ms)^```toml\n(.*?)^```$", PAGE)


def test_the_example_is_a_game_that_plays(database):
    screen = Screen(database, Shelf(database).add(EXAMPLE).id)
    context = screen.dashboard.open_game.context
    attack = Combat(attackers=(6, 6), defenders=(3,), terrain=("crags",), conditions={"guns": 1}, roll=6)
    answer = attack.ask(context).answer
    assert (answer.base_column, answer.column, answer.result) == ("2:1", "3:1+", "DE")
    move = Move(allowance=5, path=(("crags", "track"), ("crags", "stream"), ("clear",))).ask(context).answer
    assert (move.hexes_entered, move.spent) == (2, Fraction(9, 2))
    screen.tap("Score", "North holds The pass")
    assert screen.state.standing().answer.level == "North is through"


def test_the_mistake_that_it_shows_is_refused_in_those_words():
    with pytest.raises(BadInput) as caught:
        read_rules(EXAMPLE.replace("shift = 1", "shfit = 1"))
    assert f"`{caught.value}`" in PAGE


def test_every_key_is_explained():
    models = [each for each in vars(rules).values() if isinstance(each, type) and issubclass(each, Value)]
    written = [each for each in models if each.__module__ == rules.__name__ and each is not rules.Counter]
    keys = {field.alias or name for each in written for name, field in each.model_fields.items()}
    assert keys - set(re.findall(r"`\[*(\w+)", PAGE.partition("## Every key")[2])) == set()
