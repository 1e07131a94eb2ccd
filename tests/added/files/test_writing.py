import tomllib

import pytest

from assistant.core.errors import BadInput
from assistant.games.added.reading import example_text, read_rules
from assistant.games.added.writing import new_file, rewritten, table_text
from tests.added.study_files import with_changes

TABLE = table_text([["roll", "1:1", "2:1"], ["1-3", "AE", "-"], ["4-6", "Dr2", "DE"]])
LEAST = new_file("Río Line", ["red", "blue"], {"dice": "1d6", "table": TABLE})
BY_HAND = (
    LEAST
    + """
# From the back of the card
[terrain.woods]
cost = 2  # errata

[terrain.town]
shift = -1

[[turn.steps]]
title = "Move"  # both sides

[[turn.steps]]
title = "Fight"
"""
)


def test_a_new_file_is_read_and_has_its_table_in_columns():
    assert read_rules(LEAST).id == "rio-line"
    assert 'table = """\nroll, 1:1, 2:1\n1-3,  AE,  -\n4-6,  Dr2, DE\n"""' in LEAST


def test_a_change_touches_only_its_own_line():
    assert with_changes(BY_HAND, {("terrain", "woods", "cost"): 3}) == BY_HAND.replace("cost = 2", "cost = 3")


def test_a_new_name_and_a_new_order_keep_the_comments():
    fields = tomllib.loads(BY_HAND)
    fields["terrain"] = dict(zip(["deep woods", "town"], fields["terrain"].values(), strict=True))
    fields["turn"]["steps"].reverse()
    text = rewritten(BY_HAND, fields)
    assert '# From the back of the card\n[terrain."deep woods"]\ncost = 2  # errata' in text
    assert text.index("Fight") < text.index('"Move"  # both sides')


def test_dotted_keys_are_changed_unless_that_would_lose_a_comment():
    dotted = LEAST.replace(
        "[combat]", "terrain.woods.cost = 2\nterrain.town.cost = 1\nturn.turns = 4\n[combat]"
    )
    fields = tomllib.loads(dotted) | {"terrain": {"forest": {"cost": 2}, "town": {"cost": 1}, "sea": {}}}
    assert tomllib.loads(rewritten(dotted, fields)) == fields
    with pytest.raises(BadInput, match="by hand"):
        rewritten(dotted.replace("cost = 2", "cost = 2  # errata"), fields)


def test_a_new_key_on_a_line_keeps_its_comment():
    text = (
        LEAST
        + '[terrain]\nwoods = { cost = 2 }  # errata\n[turn]\nsteps = [\n  { title = "A" },  # first\n]\n'
    )
    changed = with_changes(text, {("terrain", "woods", "shift"): -1, ("turn", "steps", 0, "side"): "red"})
    assert changed == text.replace("2 }", "2, shift = -1 }").replace('"A" }', '"A", side = "red" }')


@pytest.mark.parametrize("text", [LEAST, BY_HAND, example_text()], ids=["least", "by hand", "example"])
def test_any_text_stays_text_in_any_layout(text):
    odd = 'a """ \\ [b]\n# é'
    changes = {
        ("about",): odd,
        ("terrain", odd, "cost"): {"foot": 1},
        ("turn", "steps"): [{"title": odd}],
        ("tables", "wind"): {"dice": "1d6", "table": TABLE},
    }
    fields = tomllib.loads(with_changes(text, changes))
    assert (fields["about"], fields["terrain"][odd]) == (odd, {"cost": {"foot": 1}})
    assert (fields["turn"]["steps"], fields["tables"]["wind"]["table"]) == ([{"title": odd}], TABLE)
