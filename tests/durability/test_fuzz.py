"""Seeded fuzzing: each parser reads its input or raises `BadInput`.

The readers of VASSAL modules, spreadsheets and kits are fuzzed beside their other tests.
"""

import io
import json
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from assistant.cli.board import _point
from assistant.core.charts import Chart, date_figures, whole_number
from assistant.core.errors import BadInput
from assistant.core.hexes import hex_letters, hex_number
from assistant.games import TITLES, find_game, find_teaching
from assistant.importers.pictures import picture_size, thumbnail
from assistant.store.journal.game_file import import_game
from assistant.store.journal.journals import Journals
from assistant.store.links import SecretFile
from assistant.store.request_lines import replies
from assistant.store.user_data.corrections_file import import_corrections
from assistant.store.user_data.user_data import UserData
from assistant.ui.games.red_tide.map.counter_form import LandCounterForm
from assistant.ui.games.red_tide.module.quick_form import QuickForm
from tests.api.test_ask import GIVEN
from tests.dashboard_driver import Screen
from tests.red_tide.asking import WEST

TESTS = Path(__file__).parents[1]
PIECES = [
    *"0123456789ABDEKNQX-+−–/:.,;()*½≤≥²٣９ß \t\0\ud800",
    *("00", "1/2", "1/0", " to ", "or more", "or less", "e99", "pm", "Jan", "nan", "9" * 30),
]
TEXTS = [
    "7",
    "(7)",
    "0837",
    "QQ7",
    "3:1",
    "1½",
    "1/2",
    "11-26",
    "2D3",
    "A1/D2",
    "D2(1)",
    "≤-3",
    "10-8-6",
    "5,9",
]
JUNK = [
    None,
    True,
    0,
    -1,
    1,
    7,
    999,
    10**30,
    1.5,
    float("nan"),
    "",
    "x",
    "0001",
    "pact",
    "\ud800",
    [],
    [[]],
    {},
]


def texts(count, seeds=TEXTS):
    random = Random(0)
    for _ in range(count):
        text = random.choice(seeds)
        for _ in range(random.randrange(4)):
            at = random.randint(0, len(text))
            text = text[:at] + random.choice(["", random.choice(PIECES)]) + text[at + random.randrange(3) :]
        yield text


def mangled(data, random):
    at = random.randrange(len(data))
    return (
        data[:at] + random.randbytes(random.randrange(4)) + data[at + random.choice([0, 1, 4, len(data)]) :]
    )


def places(value):
    for key in (
        list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    ):
        yield value, key
        yield from places(value[key])


def altered(data, count):
    """Mostly still JSON, with one value gone, changed, or swapped for another of the file's."""
    random, whole = Random(0), json.loads(data)
    for _ in range(count):
        found = list(places(copy := deepcopy(whole)))
        (holder, key), luck = random.choice(found), random.random()
        if luck < 0.2:
            del holder[key]
        else:
            alike = [each[at] for each, at in found if at == key]
            holder[key] = deepcopy(random.choice(JUNK if luck < 0.7 else alike))
        yield mangled(data, random) if luck > 0.92 else json.dumps(copy).encode()


def accepted(read, inputs):
    """What it read. The input is named if anything but `BadInput` comes out."""
    results = []
    for each in inputs:
        try:
            results.append(read(each))
        except BadInput:
            continue
        except Exception as error:
            error.add_note(f"for {each!r:.300}")
            raise
    return results


@pytest.mark.parametrize("read", [hex_number, hex_letters, whole_number, date_figures, _point])
def test_numbers_and_hexes(read):
    assert accepted(read, texts(3000))


def test_typed_fields_and_counters_figures(database):
    page = Screen(database).dashboard.page
    form, quick = LandCounterForm(page), QuickForm(page)
    readers = [form.typed_number, form.typed_letter, form.typed_hex, form.typed_hexes]
    for read in (*readers, lambda name: form.counter(None), lambda name: quick.printed(None)):

        def typing(text, read=read):
            form.type("front", text)
            quick.type("figures", text)
            return read("front")

        assert accepted(typing, texts(1000))


@pytest.mark.parametrize("game", TITLES)
def test_chart_cells_and_result_codes(game):
    for form in find_game(game).charts:
        for cell in {id(form.content(cell)): cell for cell in form.cells}.values():
            seeds = [*TEXTS, *form.stand_ins.values()]
            read = set(accepted(lambda text: form.read(cell, text), texts(200, seeds)))  # noqa: B023
            for text in sorted(read - {""})[:20]:
                assert form.read(cell, text) == text
                with suppress(BadInput):
                    form.check(Chart(form, {cell: text}))


@pytest.mark.parametrize("game", ["red-tide-west", "iron-tide", "red-storm-rising", "tac-air"])
def test_drill_answers_and_searches(game):
    teaching = find_teaching(game)
    for kind in teaching.kinds:
        drill = teaching.task(kind, 1, 0).drill
        assert accepted(drill.mark, texts(150, [drill.answer, *TEXTS[:3]]))
    assert accepted(teaching.usual_reference.search, texts(15, ["10.5", "zone"]))


def test_ask_lines():
    for question in ("combat", "move", "distance", "civilians", "victory", "strike", "detonation"):
        request = json.dumps({"game": WEST, "question": question, "given": GIVEN[question]}).encode()
        for line in altered(request, 60):
            for reply in replies(io.BufferedReader(io.BytesIO(line))):
                assert {"error", "answer"} & json.loads(json.dumps(reply)).keys()


@pytest.mark.slow
@pytest.mark.parametrize("file", sorted(TESTS.glob("*/game-1.json")), ids=lambda file: file.parent.name)
def test_an_exported_game_is_refused_or_else_opens_and_draws(database, caplog, file):
    journals, data = Journals(database), file.read_bytes()
    ids = accepted(lambda data: import_game(journals, data), altered(data, 100))
    screen = Screen(database, game := json.loads(data)["game"])
    ids = [id for id in ids if journals.listing(id).game == game]
    assert ids
    for place, id in enumerate(ids):
        screen.dashboard.receive({"do": ["games", "resume", id]})
        assert screen.dashboard.open_game.saved.id == id
        for view in list(screen.dashboard.page.tabs)[place % 4 :: 4]:
            screen.dashboard.receive({"do": ["frame", "show_view", view]})
    assert [record.exc_info[1] for record in caplog.records if record.exc_info] == []
    database.check()


def test_corrections(database):
    user_data = UserData(database)

    def lay(data):
        import_corrections(user_data, find_game(WEST), data)
        user_data.board(WEST)

    assert accepted(lay, altered((TESTS / "fixtures" / "corrections-1.json").read_bytes(), 150))


def test_secret_links(tmp_path):
    def load(data):
        (links := SecretFile(tmp_path)).path.write_bytes(data)
        links.load()

    assert accepted(load, altered((TESTS / "fixtures" / "keys-1.json").read_bytes(), 150))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF"])
def test_pictures(kind):
    Image.radial_gradient("L").resize((24, 16)).save(file := io.BytesIO(), kind)
    random = Random(0)
    assert accepted(lambda data: thumbnail(data, 16), (mangled(file.getvalue(), random) for _ in range(200)))


def test_drawings():
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" viewBox="0 0 {} 9"><path d="M0 0h9v9"/></svg>'
    lengths, random = list(texts(600, ["12", "1.5e2mm", ".5in", "1e-99"])), Random(0)
    drawings = [svg.format(*random.sample(lengths, 2)).encode(errors="replace") for _ in range(600)]
    drawings += [mangled(each, random) for each in drawings]
    assert accepted(lambda data: picture_size(io.BytesIO(data)), drawings)
    assert accepted(lambda data: thumbnail(data, 16), drawings[::75])
