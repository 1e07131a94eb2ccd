import re
from fractions import Fraction
from random import Random

import pytest

from assistant.core.errors import BadInput
from assistant.games.added.figures import Cost, Effect
from assistant.games.added.game import game_from
from assistant.games.added.reading import LARGEST, example_text, read_rules, text_of
from assistant.games.added.writing import new_file
from assistant.store.user_data.shelf import Shelf
from tests.added.study_files import LEAST
from tests.dashboard_driver import Screen
from tests.seeds import seeds

EXAMPLE = example_text().replace('"two-bridges"', '"my-bridges"')


def refusal(text):
    with pytest.raises(BadInput) as caught:
        game_from(text)
    return str(caught.value)


# Each is a piece of the example, what it is changed to, the key that is blamed, and a part of the reason.
MISTAKES = [
    ("version = 1", "version = 2\nnew = 1", "version", "format version 2, and this release reads up to 1"),
    ("version = 1", 'version = "1"', "version", "must be a whole number"),
    ("version = 1", "verison = 1", "verison", "did you mean version?"),
    ("tabletop-assistant-rules", "other", "format", "not 'other'"),
    ('"my-bridges"', '"../up"', "id", "a to z, digits and hyphens"),
    ('"my-bridges"', '"con"', "id", "Windows"),
    ('"my-bridges"', f'"{"a" * 41}"', "id", "the limit is 40"),
    ('"Two Bridges"', '"Two\\u0000"', "title", "not text"),
    ('["red", "blue"]', '["red"]', "sides", "a list of two"),
    ('["red", "blue"]', '["red", "Red"]', "sides[1]", "given twice"),
    ('["red", "blue"]', '["red", "both"]', "sides", "choose another name"),
    ("max_shift", "max_shfit", "combat.max_shfit", "no such key (did you mean max_shift?)"),
    ("max_shift = 2", "max_shift = -1", "combat.max_shift", "0 or more"),
    ("max_shift = 2", 'method = "diferential"', "combat.method", "did you mean differential?"),
    ("[zones]", "[zone]", "zone", "did you mean zones?"),
    ('"1d6"', "1d6", "dice", "straight quotation marks"),
    ('"1d6"', "[6]", "combat.dice", "must be dice"),
    ('"1d6"', '{ red = "1d6" }', "combat.dice", "blue has no dice"),
    ('"1d6"', '{ red = "1d6", bleu = "1d6" }', "combat.dice.bleu", "did you mean blue?"),
    ('lowest = "1:2"', 'lowest = "low"', "combat.lowest", "must be odds"),
    ('lowest = "1:2"', 'lowest = "9:1"', "combat.lowest", "past the table's last column"),
    ("3,    A1r, Ar,", "3,    A1r,", "combat.table", "row 3, column 5:1+: it has no result"),
    ("3:2, 2:1", "2:1, 3:2", "combat.table", "column 3:2: the columns must rise"),
    ("5-6,  rain", "5,  rain", "tables.weather.table", "the dice can show 6"),
    ("D2r = {", "D3r = {", "results.D3r", "there is no result 'D3r' (did you mean"),
    ('"all"', '"some"', "results.DE.defender_loss", 'or "all"'),
    ("attacker_loss", "atacker_loss", "results.A1r.atacker_loss", "did you mean attacker_loss?"),
    ('defense = "x2"', 'defence = "x2"', "terrain.hills.defence", "did you mean defense?"),
    ('"x2"', '"double"', "terrain.hills.defense", 'such as "x2"'),
    ("cost = 1 }", "cost = -1 }", "terrain.clear.cost", "must be such as 2"),
    ("cost = 1 }", 'colour = "red;x" }', "terrain.clear.colour", "must be a colour"),
    ("cost = 1 }", 'columns = ["1:1"] }', "terrain.clear.columns", "each of the 7 columns"),
    ("cost = 1 }", 'columns = ["2:1", "1:1", "", "", "", "", ""] }', "terrain.clear.columns", "must rise"),
    ("motor = 2", "moter = 2", "terrain.woods.cost.moter", "did you mean motor?"),
    ('motor = "1/2"', 'motor = "+1"', "terrain.road.replaces", "a cost of its own"),
    ("lake = {", "Town = {", "terrain.Town", "given twice"),
    ("lake = {", '" town" = {', "terrain. town", "given twice"),
    ("[1, 11]", "[1, 5000]", "map.columns[1]", "99 or less"),
    ("[1, 11]", "[11, 1]", "map.columns", "the first and then the last"),
    ('fill = "clear"', 'fill = "river"', "map.fill", "lies between hexes"),
    ('woods = "0201', 'wood = "0201', "map.hexes.wood", "did you mean woods?"),
    ('"0201 0301', '"0209 0301', "map.hexes.woods", "there is no hex 0209"),
    ('"0201 0301', '"0201 201', "map.hexes.woods", "0201 is given twice"),
    ('river = """', 'river = """0101/0303', "map.hexsides.river", "0101 and 0303 do not touch"),
    ('river = """', 'river = """0101', "map.hexsides.river", "a hexside is two hexes"),
    ("0303 0304 0305", "0303 0305", "map.roads[2]", "do not touch"),
    ('side = "red", does = "combat"', 'side = "rad"', "turn.steps[2].side", "did you mean red?"),
    ("turns = 5", "turns = 0", "turn.turns", "1 or more"),
    ("blue = 1 }", "green = 1 }", "victory.eliminated.green", "the file has red and blue"),
    ('"Southbridge"', '"Northbridge"', "victory.places[1]", "given twice"),
    ("from = 20", "from = 18", "victory.levels[2].from", "the same points as 'A draw'"),
    ('"3-2-8"', '"3-2-8-1"', "units[2].front", "must be a face"),
    ('class = "foot"', 'class = "feet"', "units[3].class", "no movement class 'feet'"),
    ('hex = "0705"', 'hex = "0202"', "units[10].hex", "a unit of red starts in 0202 too"),
    ("turn = 3", "turn = 6", "units[13].turn", "ends with turn 5"),
]


@pytest.mark.parametrize(("old", "new", "key", "reason"), MISTAKES, ids=[each[2] for each in MISTAKES])
def test_a_mistake_is_named_by_its_line_and_key(old, new, key, reason):
    line = EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1
    said = refusal(EXAMPLE.replace(old, new, 1))
    assert said.startswith(f"line {line}, {key}: ")
    assert reason in said


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "this is not a rules file"),
        ('{"a": 1}', "this is not a rules file"),
        (EXAMPLE.replace("title = ", "# ", 1), "line 1, title: this is needed"),
        (EXAMPLE.replace("does =", "skip_turns = [1], does ="), "turn 1 has no step left"),
        (EXAMPLE + "#" * LARGEST, "the limit for a rules file is 256 KB"),
        (EXAMPLE + "a = " + "[" * 9000, "the limit is 8 levels"),
        (EXAMPLE + "a." * 9000 + "a = 1", "the limit is 8 levels"),
        (EXAMPLE + "a = " + "9" * 9000, "too many digits"),
        (EXAMPLE + 'a = """\n\n\n', f"line {EXAMPLE.count(chr(10)) + 1}, a: this is not TOML"),
        (EXAMPLE + "[[units]]\nside='red'\nname='A'\nfront='1-1'\n" * 1000, "units: the limit is 1000"),
        (EXAMPLE + "".join(f"[terrain.t{n}]\n" for n in range(40)), "terrain: the limit is 40 entries"),
    ],
    ids=range(11),
)
def test_a_file_that_is_wrong_as_a_whole_or_past_a_limit_is_refused(text, reason):
    assert reason in refusal(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_an_editor_on_windows_saves_it(encoding):
    saved = EXAMPLE.replace("Kestle", "Würzburg").replace("\n", "\r\n").encode(encoding)
    assert read_rules(text_of(saved)).victory.places[3].name == "Würzburg"


def test_a_legend_may_explain_a_result_that_the_table_lacks():
    assert (
        read_rules(EXAMPLE.replace("[results]", '[results]\nZZ = "Unused."')).results["ZZ"].text == "Unused."
    )


def test_a_mixed_number_keeps_its_whole_part():
    assert {Cost.read(each).points for each in ("1½", "1 1/2", "3/2", 1.5)} == {Fraction(3, 2)}
    assert (Effect.read("× 1½").times, Effect.read("−½").plus) == (Fraction(3, 2), Fraction(-1, 2))


VALUES = [
    *(
        "0",
        "1",
        "-1",
        "2",
        "99",
        "-99",
        "200",
        "1e9",
        "nan",
        "1.5",
        "0x" + "f" * 900,
        "true",
        "false",
        "2020-01-01",
    ),
    *(
        "[]",
        "[[1]]",
        "[1, 2]",
        '["a", "b"]',
        "{}",
        "{ a = 1 }",
        "[{}]",
        '{ "" = 1 }',
        '""',
        '" "',
        '"red"',
        '"blue"',
    ),
    *(
        '"no"',
        '"all"',
        '"x0"',
        '"+0"',
        '"1/0"',
        '"0-0"',
        '"0101"',
        '"A1"',
        '"2d6"',
        '"<b>&"',
        '"é/\\\\"',
        '"\\u0001"',
    ),
]
PIECES = [*"\"'[]{}=,.#\n\\ -+:/;|\t\0é½9", '"""', "'''", "≤", "\ud800", "\u2028"]


def spoilt(random):
    """The example with one to three slips, in a value, a line or a letter."""
    text = EXAMPLE
    for _ in range(random.choice((1, 1, 2, 3))):
        pattern, choices = random.choice(
            [
                (r'(?<== )("[^"\n]+"|-?[0-9]+|true|\[.*?\]|\{.*?\})', VALUES),
                (r'(?<== )("[^"\n]+"|-?[0-9]+|true)', VALUES),
                (r"(?m)^.+\n", ["", random.choice(text.splitlines()) + "\n"]),
                (r"(?m)^\[.*\n(?:[^\[\n].*\n)*", [""]),
                (
                    r"(?m)(?:(?<=, )|^)[-0-9A-Z][^ ,\n]*(?=,|$)",
                    ["", "0", "12+", "≤1", "2-Jan", "0-Jan", "1:0", "<i>"],
                ),
                (r"(?s).", ["", *PIECES]),
            ]
        )
        found = random.choice([*re.finditer(pattern, text)])
        text = text[: found.start()] + random.choice(choices) + text[found.end() :]
    return text


@pytest.mark.parametrize("seed", seeds(15, quick=1))
def test_a_spoilt_file_is_cleanly_refused_or_makes_a_game_that_opens(seed, database):
    random, accepted, count = Random(seed), [], 150 if seed else 40
    for _ in range(count):
        try:
            game_from(text := spoilt(random))
            accepted.append(text)
        except BadInput as error:
            said = str(error)
            assert said.isprintable(), said
            assert "value error" not in said.lower()
            assert re.match(r"line [0-9]+|\w+: this is needed|this is not a rules file", said), said
    assert 0 < len(accepted) < count
    for number, text in enumerate(accepted[: 12 if seed else 1]):
        game = Shelf(database).add(text.replace(f'"{read_rules(text).id}"', f'"spoilt-{number}"', 1))
        screen = Screen(database, game.id)
        assert screen.elements
        assert all(view.render() for view in screen.views().values())


def test_a_table_of_entries_gives_its_rule_number_to_those_with_none():
    text = LEAST + '[results]\nrule = "5"\nAE = "All die."\n[conditions]\nrule = "6"\nnight = { roll = 1 }\n'
    rules = read_rules(text + '[terrain]\nrule = "7"\nwoods = { cost = 2 }\nhill = { rule = "7.1" }\n')
    entries = rules.results | rules.conditions | rules.terrain
    cited = {name: each.rule for name, each in entries.items()}
    assert cited == {"AE": "5", "night": "6", "woods": "7", "hill": "7.1"}


def test_a_legend_may_explain_part_of_a_code_but_not_with_the_wrong_capitals():
    assert read_rules(LEAST + '[results]\nA = "The attacker."').results["A"].text == "The attacker."
    assert "results.Ae: there is no result 'Ae'" in refusal(LEAST + '[results]\nAe = "All die."')


@pytest.mark.parametrize("zero", ["0", "±0"])
def test_differences_with_no_plus_sign_are_not_taken_for_rolls(zero):
    table = f"roll,-3,-1,{zero}\n0,A,B,C\n+1,A,B,C\n2-6,A,B,D"
    text = new_file("Gap", ["a", "b"], {"dice": "1d6", "method": "differential", "table": table})
    assert read_rules(text).combat.table.least("differential") == (-3, -1, 0)
