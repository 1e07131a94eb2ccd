"""`assistant ask` and `assistant.ask`: the replies, and what bad input gets."""

import io
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import assistant
from assistant.store.request_lines import LONGEST_LINE, replies
from tests.red_tide.asking import WEST, soviet

GIVEN = {
    "combat": {"side": "pact", "attackers": [soviet(18)], "defenders": [{"defense": 5, "nation": "us"}]},
    "move": {"allowance": 6, "path": [{"road": True}]},
    "stacking": {"units": [{"size": "division"}]},
    "distance": {"from": "0867", "to": "0540"},
    "hex": {"hex": "0540"},
    "reach": {"side": "pact", "from": "0837", "allowance": 4, "enemies": ["0838"], "to": "0839"},
    "threat": {"side": "pact", "units": [{"hex": "0837", "allowance": 2}]},
    "civilians": {"pact_units": [{"hex": "0837"}], "markers_left": 9, "occupied": ["Würzburg"]},
    "civilian-move": {"hex": "0838"},
    "victory": {"cities": [{"name": "Heidelberg", "vp": 7, "holder": "pact"}]},
    "simplified-victory": {"orange_hexes_held": 9},
    "turn": {"turn": 1, "step": 1},
    "air-combat": {"nato_modifiers": [2], "pact_modifiers": [0, 1]},
    "strike": {"side": "nato", "target": "bridge", "passes": 2},
    "airbase": {"fixed_wing": 3},
    "factory": {"letter": "K"},
    "drop": {"side": "pact", "hexes_between": 3},
    "dutch": {"air_units_lost": 1},
    "nuclear-target": {"side": "pact", "hex": "0540"},
    "detonation": {"side": "nato", "markers": 2},
    "armageddon": {"side": "pact", "turn": 3, "markers": 4},
    "share-out": {
        "side": "pact",
        "stacks": [{"units": [soviet(9)]}],
        "targets": [{"defenders": [{"defense": 3, "nation": "us"}]}],
    },
}
GIVEN |= dict.fromkeys(["prospect", "chain", "siege", "best-attack"], GIVEN["combat"])


def line(question, options=None, **changes):
    request = {
        "game": WEST,
        "question": question,
        "given": GIVEN.get(question, {}) | changes,
        "options": options,
    }
    return json.dumps(request, ensure_ascii=False)


def answered(data):
    return list(replies(io.BufferedReader(io.BytesIO(data if isinstance(data, bytes) else data.encode()))))


def test_the_command_answers_each_line_before_it_reads_the_next(home):
    command = [sys.executable, "-m", "assistant", "ask"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def reply(request):
            print(request, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert "not JSON" in reply("{oops")["error"]
        answer = reply(line("combat", terrain=["forest"]))["answer"]
    assert (answer["column"], answer["shift"], answer["chances"]["DR"]) == ("3:2", -2, "1/10")
    assert process.returncode == 0
    assert not home.exists(), "a question leaves nothing on the disk"


def test_asking_loads_no_widget_library():
    script = f"import assistant, sys; assistant.ask({WEST!r}, 'victory'); print('panel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.parametrize("question", assistant.questions(WEST))
def test_every_question_gives_steps_with_their_rules(question):
    (reply,) = answered(line(question))
    assert reply["steps"]
    assert all(step["rule"][0].isdigit() and step["text"] for step in reply["steps"])
    assert reply == assistant.ask(WEST, question, GIVEN[question]).as_json()


@pytest.mark.parametrize(
    ("request_line", "error"),
    [
        (line("combat", roll=10), "roll: the Pact's die can show 0 to 9, not 10"),
        (line("combat", roll=True), "roll: must be a whole number, not true"),
        (line("combat", attackers=[soviet(-3)]), "attackers[0].attack: must be 0 or more, not -3"),
        (line("combat", attackers=[soviet(2.5)]), "attackers[0].attack: must be a whole number, not 2.5"),
        (line("combat", attackers=[soviet("8")]), "attackers[0].attack: must be a whole number, not '8'"),
        (
            line("combat", attackers=[{"atack": 8, "nation": "soviet"}]),
            "attackers[0].atack: there is no such field (did you mean attack?)",
        ),
        (
            line("combat", attackers=[soviet(8, nation="us")]),
            "attackers[0].nation: US units do not fight for the Pact",
        ),
        (line("combat", attackers=[]), "attackers: an attack needs at least one"),
        (line("combat", attackers=[soviet(1)] * 201), "attackers: the limit is 200 entries"),
        (line("combat", defenders=[]), "defenders: an empty hex cannot be attacked"),
        (
            line("combat", defender_air=[{"shift": 1, "nation": "us"}] * 5),
            "defender_air: a side flies at most",
        ),
        (
            line("combat", terrain=["swamp"]),
            "terrain[0]: must be 'clear', 'coastal', 'hills', 'peak', 'forest', 'city' or 'sea', not 'swamp'",
        ),
        (line("combat", terrain="forest"), "terrain: must be a list, not 'forest'"),
        (line("combat", terrain=["sea"]), "terrain: nothing defends an all-sea hex"),
        (line("combat", chemical="yes"), "chemical: must be true or false, not 'yes'"),
        (line("combat", {"red_arrow_shift": 4}), "options.red_arrow_shift: must be 2 or 3, not 4"),
        (line("combat", {"house_rule": 1}), "options.house_rule: there is no such field"),
        (line("move", path=[{}] * 501), "path: the limit is 500 entries"),
        (line("distance", to="1801"), "to: there is no hex 1801; the map runs from 0001 to 1800"),
        (line("civilians", pact_units=[{"hex": "abc"}]), "pact_units[0].hex: a hex is a number"),
        (line("victory", civilian_rolls=[3, 10]), "civilian_rolls[1]: the Pact's die can show 0 to 9"),
        (line("supply"), "question: must be 'combat'"),
        ('{"game": "chess", "question": "combat"}', "game: must be 'iron-tide', "),
        ('{"question": "combat"}', "game: this is needed"),
        ('{"game": 1, "game": 2}', "the field 'game' is given twice"),
        ("[1, 2]", "a request is an object"),
        ('{"game": ', "this is not JSON (expecting value at column 9)"),
        ("[" * 100_000, "this JSON is nested too deeply"),
        ("9" * 5000, "this JSON holds a number with too many digits"),
        ("x" * (3 * LONGEST_LINE), "the limit for a line is 1,048,576 bytes"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_line_gets_one_sentence_and_the_next_is_still_answered(request_line, error):
    bad, good = answered(f"{request_line}\n{line('distance')}\n")
    assert list(bad) == ["error"]
    assert bad["error"].startswith(error)
    assert good["answer"] == {"hexes": 27}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\n\n  \n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_requests_read_alike_however_they_were_saved(encoding, ending):
    lines = [line("civilians"), line("distance")]
    assert answered(ending.join(lines).encode(encoding)) == answered("\n".join(lines))


def test_no_time_is_spent_on_the_encoding_of_ascii_requests(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)  # so that to import it fails
    first, second = answered(f"{line('distance')}\n{line('hex')}\n")
    assert "headline" in first.keys() & second.keys()


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


@given(st.sampled_from([(question, name) for question in GIVEN for name in GIVEN[question]]), junk)
def test_junk_in_any_field_is_answered_or_blamed_on_that_field(place, value):
    question, name = place
    (reply,) = answered(line(question, **{name: value}))
    assert "answer" in reply or reply["error"].startswith((name, "nato_order"))


def test_a_ruling_draws_itself_with_names_kept_as_text():
    ruling = assistant.ask(WEST, "victory", cities=[{"name": "<b>Ulm</b>", "vp": 3, "holder": "pact"}])
    assert "&lt;b&gt;Ulm&lt;/b&gt; is the Pact" in ruling._repr_html_()
    assert "18.1   <b>Ulm</b> is the Pact's: +3" in str(ruling)
