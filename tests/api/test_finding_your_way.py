"""The questions as methods, their descriptions and schema, and the errors that point the way."""

import inspect
import json
import re
import subprocess
import sys
from functools import cache
from itertools import pairwise
from textwrap import dedent

import pytest
from jsonschema import Draft202012Validator

import assistant
from assistant import BadInput
from assistant.api.description import example, python_name, to_do_first
from assistant.api.schema import request_schema
from assistant.games import TITLES, find_game
from tests.manual.reference_pages import FOLDER
from tests.playthroughs.replay import FOLDER as RECORDINGS
from tests.playthroughs.replay import Player, recordings

WEST = "red-tide-west"
ATTACK = example(find_game(WEST), find_game(WEST).question("combat"))


def owner_s_context(game):
    """The made-up charts and terrain that the game's recordings enter."""
    player = Player(game)
    for line in (RECORDINGS / game / "questions-with-charts.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(("> chart", "> paint")):
            player.enter(line)
        if line.startswith("> ask prospect"):
            break
    return player.context


@pytest.mark.parametrize("game", TITLES)
def test_the_example_in_every_docstring_runs(game):
    for question in find_game(game).questions:
        method = getattr(assistant.rules(game), python_name(question.name))
        assert method.__doc__ == assistant.describe(game, question.name)
        call = dedent(method.__doc__.split("\nExample:")[1].split("\n\n")[0].partition("\n")[2])
        given = example(find_game(game), question)
        inspect.signature(method).bind(**{python_name(name): value for name, value in given.items()})
        if to_do_first(find_game(game), question):
            with pytest.raises(BadInput, match=r"needs a chart|first paint"):
                eval(call)
            assert question.parse(given).ask(owner_s_context(game)).steps
        else:
            assert eval(call) == assistant.ask(game, question.name, given)
        assert "whose answer has" in method.__doc__


def test_a_signature_shows_what_is_needed_and_the_choices():
    reach = inspect.signature(assistant.rules(WEST).reach)
    assert str(reach).startswith("(*, side: Literal['pact', 'nato'], from_: str | None, allowance: int, air")
    assert reach.parameters["airmobile"].default is False


def test_a_description_shows_the_fields_inside_others():
    text = assistant.describe(WEST, "combat")
    assert (
        "\n        attack (needed): a whole number, 0 to 9999.\n          The unit's attack strength." in text
    )
    assert "base_column: None against a lone leader" in text
    assert "hex (needed): a hex as it is printed." in assistant.describe("tac-air", "airspace")


def test_a_method_takes_options_and_house_rules():
    combat = assistant.rules(WEST).combat
    assert combat(**ATTACK, house_rules={"results": {"2:1": {5: "DE"}}}).answer.result == "DE"
    with pytest.raises(BadInput, match=r"options\.uncaped_odds: .* \(did you mean uncapped_odds\?\)"):
        combat(**ATTACK, options={"uncaped_odds": True})
    with pytest.raises(BadInput, match="from: this is given twice"):
        assistant.rules(WEST).distance(from_="0867", to="0540", **{"from": "0868"})


@pytest.mark.parametrize("title", TITLES)
def test_a_loaded_game_has_a_method_for_each_question(title):
    game, rules = assistant.practice(title), find_game(title)
    assert game.turn == (5 if title == "iron-tide" else 1)  # its practice game begins on 18AM
    for question in (each for each in rules.questions if each.name != "turn"):
        method = getattr(game, python_name(question.name))
        assert inspect.signature(method).bind()
        assert question.__doc__.split("\n")[0] in method.__doc__
        for pointer in rules.pointers.get(question.name, ()):
            assert python_name(pointer) in inspect.signature(method).parameters
    given = example(rules, rules.question("combat"))
    assert game.combat(**given) == game.ask("combat", given)


def test_a_loaded_game_s_method_answers_from_its_position_and_takes_shown_names():
    game = assistant.practice(WEST)
    unit = game.units.dropna(subset="hex").iloc[0]
    assert game.reach(from_=unit.hex) == game.ask("reach", {"from": unit.hex})
    assert game.armageddon(side="Warsaw Pact", markers=1) == game.ask("armageddon", side="pact", markers=1)
    assert "target: The hex or the city to attack." in game.combat.__doc__


@pytest.mark.slow
def test_tab_offers_the_methods_their_fields_and_only_public_names():
    from IPython.core.completer import provisionalcompleter
    from IPython.core.interactiveshell import InteractiveShell

    names = {"assistant": assistant, "west": assistant.rules(WEST), "game": assistant.practice(WEST)}
    shell = InteractiveShell(user_ns=names)

    def tab(text):
        with provisionalcompleter():
            return {each.text.lstrip(".") for each in shell.Completer.completions(text, len(text))}

    assert tab("west.air") == {"air_combat", "airbase"}
    assert "defender_air=" in tab("west.combat(defend")
    assert tab("game.air") == {"air_combat", "airbase"}
    assert "target=" in tab("game.combat(tar")
    assert "Example:" in shell.object_inspect_text("game.combat")
    assert tab("assistant.lab.") == set(assistant.lab.__all__)
    assert tab("assistant.") == {*assistant.__all__, "lab", "red_tide", "widgets"}


def test_a_public_module_lists_only_its_public_names():
    assert set(dir(assistant)) == {*assistant.__all__, "lab", "red_tide", "widgets"}
    for module in (assistant.lab, assistant.red_tide, assistant.widgets):
        assert dir(module) == sorted(module.__all__)


@pytest.mark.parametrize(
    ("game", "question", "given", "error"),
    [
        ("red-tide-sowt", "combat", {}, "(did you mean red-tide-south or red-tide-west?)"),
        (WEST, "aircombat", {}, "not 'aircombat' (did you mean air-combat?)"),
        (WEST, "combat", {**ATTACK, "Terain": []}, "Terain: there is no such field (did you mean terrain?)"),
        (WEST, "combat", {**ATTACK, "terrain": ["forrest"]}, "not 'forrest' (did you mean forest?)"),
        (WEST, "combat", {}, "side: this is needed, and so are attackers and defenders"),
        (WEST, "strike", {"side": "Pact", "passes": 9}, "target: this is needed"),
        (WEST, "strike", {"side": "x"}, "not 'x'; target and passes are missing"),
        (WEST, "reach", {"side": "pact", "form": "0867"}, "(did you mean from?); allowance is missing"),
        (WEST, "combat", {**ATTACK, "attackers": [{}] * 20}, "attackers[15].nation and 9 more"),
    ],
)
def test_an_error_names_what_is_missing_and_what_is_near(game, question, given, error):
    with pytest.raises(BadInput) as refusal:
        assistant.ask(game, question, given)
    assert str(refusal.value).endswith(error)


def test_a_wrong_method_lists_the_near_ones():
    with pytest.raises(AttributeError, match=r"did you mean air_combat\?"):
        assistant.rules(WEST).aircombat()
    with pytest.raises(AttributeError, match=r"did you mean ledger\?"):
        assistant.practice(WEST).leger()


@pytest.mark.parametrize("game", TITLES)
def test_the_reference_names_every_field_of_every_question(game):
    def section(page, name):
        text = (
            (FOLDER / "questions" / page)
            .read_text(encoding="utf-8")
            .split(f"## `{name}`\n")[1]
            .split("\n## ")[0]
        )
        elsewhere = re.search(r"\[those in .*\]\((.*)#", text)
        return section(elsewhere[1], name) if elsewhere else text

    for question in find_game(game).questions:
        text = section(f"{game}.md", question.name)
        names = [field.alias or name for name, field in question.model_fields.items()]
        assert [name for name in names if f"| `{name}`" not in text] == []


def test_the_schema_of_a_question_refuses_what_its_fields_do():
    validator = Draft202012Validator(request_schema(WEST, "combat"))
    request = {"game": WEST, "question": "combat", "given": ATTACK, "options": {"red_arrow_shift": 3}}
    validator.check_schema(validator.schema)
    validator.validate(request)
    wrong_units = [{"attack": 10_000, "nation": "us"}, {"attack": 1}, {"attack": 1, "nation": "martian"}]
    wrong = [{"given": {**ATTACK, "attackers": [unit]}} for unit in wrong_units]
    wrong += [{"given": {**ATTACK, "fog": True}}, {"options": {"red_arrow_shift": 4}}, {"question": "move"}]
    assert [each for each in wrong if validator.is_valid(request | each)] == []


@pytest.mark.slow
def test_the_whole_schema_is_valid_and_takes_each_example_and_recorded_request():
    printed = subprocess.check_output([sys.executable, "-m", "assistant", "ask", "--schema"], timeout=120)
    validator = Draft202012Validator(json.loads(printed))
    validator.check_schema(validator.schema)
    assert b"$ref" not in printed
    assert b'"ge"' not in printed
    for game in TITLES:
        for question in find_game(game).questions:
            request = {"game": game, "question": question.name, "given": example(find_game(game), question)}
            validator.validate(request)
            assert not validator.is_valid(request | {"given": {"no_such_field": 1}})
        for path in recordings(game):
            lines = path.read_text(encoding="utf-8").splitlines()
            for line, reply in list(pairwise(lines))[::7]:
                if line.startswith("> ask ") and "refused" not in reply:
                    _, _, name, given = line.split(" ", 3)
                    parsed = find_game(game).question(name).parse(json.loads(given)).as_json()
                    one_question(game, name).validate({"game": game, "question": name, "given": parsed})


@cache
def one_question(game, name):
    return Draft202012Validator(request_schema(game, name))
