"""A choice may be given as the dashboard shows it."""

from functools import cache
from importlib import import_module
from typing import Literal, get_args, get_origin

import pytest

import assistant
from assistant import BadInput, red_tide
from assistant.core.values import choice_named
from assistant.games import TITLES, find_game, package_of

WEST = "red-tide-west"
# The tables from which the dashboards take the captions of a question's choices.
SHOWN = {
    "red_tide": {
        "ui.games.red_tide.combat.forces": "LIVERIES",
        "ui.games.red_tide.terrain_chips": "CROSSING_NAMES",
        "ui.games.red_tide.counters": "_SIZES",
        "ui.games.red_tide.turn.new_game": "ORDERS",
        "ui.games.red_tide.air.packages": "CLOSER_BASES",
        "games.red_tide.air.strikes": "TARGET_NAMES",
    },
    "iron_tide": {
        "games.iron_tide.units": "TYPES SUPPLY",
        "games.iron_tide.sides": "SIDES",
        "ui.games.iron_tide.combat.forces": "POSITIONS",
        "ui.games.iron_tide.movement.move_view": "FORMATIONS",
        "ui.games.iron_tide.victory.score_view": "EDGES",
        "games.iron_tide.teaching.figures": "RESTRICTED",
    },
    "red_storm": {
        "games.red_storm.movement.terrain": "RIVER_NAMES",
        "ui.games.red_storm.air.airlift_page": "_HOLDS",
        "ui.games.red_storm.air.flight_form": "_SKIES",
        "ui.games.red_storm.combat.attack_checks": "_HOLDS",
        "ui.games.red_storm.movement.move_view": "_FORCES",
    },
    "tac_air": {"ui.games.tac_air.facts_form": "WORDS", "games.tac_air.air.events": "BOXES"},
}


def literals(annotation):
    if get_origin(annotation) is Literal:
        return {get_args(annotation)}
    inner = [field.annotation for field in getattr(annotation, "model_fields", {}).values()]
    return {found for each in (*inner, *get_args(annotation)) for found in literals(each)}


@cache
def choices(package):
    games = [find_game(game) for game in TITLES if package_of(game) == package]
    return {found for game in games for question in game.questions for found in literals(question)}


@pytest.mark.parametrize("package", SHOWN)
def test_every_caption_and_every_spelling_names_its_choice(package):
    spellings = import_module(f"assistant.games.{package}").SPELLINGS
    names = [(choice, name) for choice, others in spellings.items() for name in others.split(",")]
    for module, tables in SHOWN[package].items():
        for table in tables.split():
            shown = getattr(import_module(f"assistant.{module}"), table)
            names += [(choice, each if isinstance(each, str) else each[0]) for choice, each in shown.items()]
    tried = [(choice, name, among) for choice, name in names for among in choices(package) if choice in among]
    assert len(tried) > 20
    assert [each for each in tried if choice_named(each[1], each[2], spellings) != each[0]] == []


@pytest.mark.parametrize(
    ("game", "question", "shown", "own"),
    [
        (
            WEST,
            "combat",
            red_tide.attack(
                {"attack": 9, "nation": "USSR", "across": "Minor river", "from": "north"},
                against={"defense": 3, "nation": "W. Germany"},
                side="The Pact",
                terrain=("Forest",),
            ),
            red_tide.attack(
                {"attack": 9, "across": "minor_river", "from": "N"},
                against={"defense": 3, "nation": "west_german"},
                terrain=["forest"],
            ),
        ),
        (
            "red-tide-south",
            "civilian-move",
            {"hex": "3808", "violated": ["Austria"]},
            {"hex": "3808", "violated": ["austria"]},
        ),
        (
            "iron-tide",
            "stacking",
            {"units": [{"type": "Mech infantry", "nation": "British", "supply": "Out of supply"}]},
            {"units": [{"type": "mech_infantry", "nation": "uk", "supply": "out"}]},
        ),
        (
            "red-storm-rising",
            "breakdown",
            {"force": "W. Germany", "rating": 4},
            {"force": "west_german", "rating": 4},
        ),
        ("tac-air", "move", {"movement": "On foot"}, {"movement": "leg"}),
    ],
)
def test_a_shown_name_is_held_and_answered_as_the_choice_s_own(game, question, shown, own):
    assert find_game(game).question(question).parse(shown) == find_game(game).question(question).parse(own)
    assert assistant.ask(game, question, shown) == assistant.ask(game, question, own)


def test_only_choices_are_respelled_and_the_caller_s_data_is_left_alone():
    city = {"name": "USSR", "vp": 5, "holder": "NATO"}
    parsed = find_game(WEST).question("victory").parse({"cities": [city]}).cities[0]
    assert (parsed.name, parsed.holder, city["holder"]) == ("USSR", "nato", "NATO")


def test_an_iterator_is_never_read_twice_and_found_empty():
    with pytest.raises(BadInput, match="did you mean pact"):
        assistant.ask(WEST, "combat", red_tide.attack(9, against=3), side="Pact", terrain=iter(["forest"]))


@pytest.mark.parametrize(("id", "title"), TITLES.items())
def test_a_game_may_be_named_by_its_title(id, title):
    assert assistant.practice(title).game == id
    assert assistant.questions(title) == assistant.questions(id)
    assert assistant.rules(title) is assistant.rules(id)
    with pytest.raises(BadInput, match=f"no saved game of {title} called"):
        assistant.load("Fulda", title)


def test_a_loaded_game_stands_for_its_id_and_answers_from_its_own_record():
    game = assistant.practice(WEST)
    assert str(assistant.describe(game, "best_attack")) == str(assistant.describe(WEST, "best-attack"))
    assert assistant.ask(game, "victory").answer.points == game.points == 0
    assert assistant.ask("Red Tide West", "victory").answer.points == -45
    rules = assistant.house_rules(game, "Ours", shifts={"surrounded": game.units.id[0]})  # numpy's 1
    assert assistant.house_rules(WEST, "Ours") == rules
    with pytest.raises(BadInput, match="given: must be an object"):
        assistant.ask(WEST, "combat", [1])
