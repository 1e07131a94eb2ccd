from io import BytesIO

import pytest
from PIL import Image

from assistant.core.errors import BadInput
from assistant.importers.vassal.catalogue import Catalogue
from assistant.importers.vassal.faces import Faces
from assistant.importers.vassal.lists import split
from assistant.importers.vassal.module import open_module
from assistant.importers.vassal.set_ups import at_start, in_scenario, scenarios
from tests.vassal.modules import (
    board,
    hexes,
    joined,
    layer,
    map_of,
    module,
    piece,
    png,
    prototype,
    save,
    slot,
    tag,
)


def test_a_list_is_undone_one_level_at_a_time():
    assert split(r"a\;b;;'c';\\;d;'", ";") == ["a;b", "", "c", r"\;d", "'"]


def described(*parts):
    with open_module(module(*parts)) as opened:
        return [
            (each.name, *([image for image, _ in face] for face in (each.piece.front, each.piece.back)))
            for each in Catalogue(opened.root).counters.values()
        ]


@pytest.mark.parametrize(
    ("image", "traits", "name", "front", "back"),
    [
        ("f", [], "2/7", ["f"], []),
        ("f", [layer("b", -1)], "2/7", ["f"], ["f", "b"]),
        ("f", [layer("b", 1, "Flip")], "2/7", ["f"], ["f", "b"]),
        ("f", [layer("symbol", 1)], "2/7", ["f", "symbol"], []),
        ("", [layer("f,b", 2, names="+ Pz,+ KG")], "2/7 Pz", ["f"], ["b"]),
        ("", [("emb;;;;;;;0;0;f,SS +;b,x", "1")], "SS 2/7", ["f"], ["b"]),
        ("", [("prototype;corps", "")], "2/7", ["full"], ["cadre"]),
        ("", [("mark;Size", "2"), ("prototype;sized", "")], "2/7", ["large"], []),
        ("u_Back.png", [layer(",u.png", 1, "Flip")], "2/7", ["u_Back.png", "u.png"], ["u_Back.png"]),
        ("", [layer("7b.gif,7f.gif", 1)], "2/7", ["7f.gif"], ["7b.gif"]),
        ("", [layer("x,y", 1, names="+ reduced,")], "2/7", ["y"], ["x"]),
        ("back.png", [layer("hit.png", -1)], "2/7", ["back.png"], ["back.png", "hit.png"]),
        ("f", [("basicName;3 Guards", ""), ("basicName;inner", "")], "3 Guards", ["f"], []),
        ("f", [("obs;M;hidden", "null")], "2/7", ["f"], ["hidden"]),
        ("f", [("prototype;outer", "")], "2/7", ["f", "flag"], ["mask"]),
        ("f", [("mark;Side,Size", "red,2"), ("prototype;sized", "")], "2/7", ["f", "large"], []),
    ],
)
def test_faces_and_names(image, traits, name, front, back):
    prototypes = [
        prototype("outer", layer("highlight", -1), ("prototype;inner", ""), ("prototype;missing", "")),
        prototype("inner", ("prototype;outer", ""), ("obs;M;mask", "null"), layer("flag", 1)),
        prototype("corps", layer("full,cadre", 1)),
        prototype("sized", layer("small,large", 1, follows="Size")),
    ]
    assert described(slot("2/7", image, *traits), *prototypes) == [(name, front, back)]


def test_counters_that_look_the_same_are_one():
    slots = slot("Inf", "a.png"), slot("Inf", "a.png"), slot("Inf", "b.png"), slot("", "Guards.png")
    assert [name for name, _, _ in described(*slots)] == ["Inf", "Inf", "Guards"]


def test_prototypes_that_double_at_every_level_are_refused():
    doubling = [prototype(str(n), *[(f"prototype;{n + 1}", "")] * 2) for n in range(40)]
    with pytest.raises(BadInput, match="5,000 traits"):
        described(slot("Bomb", "", ("prototype;0", "")), *doubling)


def test_a_face_is_drawn_from_its_layers_at_their_own_sizes():
    files = {"images/stock": png(60, 60, "red"), "images/dot": png(20, 20, "blue"), "images/bad": b"?"}
    with open_module(module(files=files)) as opened:
        faces = Faces(opened.archive)
        face = Image.open(BytesIO(faces.png([("stock", (0, 0)), ("bad", (0, 0)), ("dot", (20, -20))])))
    assert face.size == (60, 60)
    assert [face.getpixel(point)[:3] for point in ((30, 30), (50, 10))] == [(255, 0, 0), (0, 0, 255)]
    assert faces.unread == {"bad"}


def places(standing):
    return [(each.counter.name, each.where and (each.where[0].name, each.where[1])) for each in standing]


BOARDS = [board(hexes(), name="A"), board(hexes(hOff=21), name="B"), board(name="Spare")]


def test_at_start_stacks_on_boards_side_by_side():
    def stack(name, **attributes):
        return tag("SetupStack", slot(name), **{"x": 10, "y": 20, **attributes})

    stacks = [
        stack("any", owningBoard="<any>"),
        stack("spills", x=700),
        tag("Folder", stack("reversed", owningBoard="B")),
        stack("labelled", owningBoard="B", useGridLocation="true", location="2403"),
        stack("stale label", useGridLocation="false", location="0403"),
        stack("lost label", useGridLocation="true", location="9999"),
        stack("unused", owningBoard="Spare"),
    ]
    main = map_of(*BOARDS, stacks=stacks, setup="MainBoardPicker\tB/rev\t1\t0\tA\t0\t0", edgeWidth=75)
    with open_module(module(main, map_of(name="Pool", stacks=[stack("pool")]))) as opened:
        map = opened.map("Main")
        assert dict(places(at_start(opened, map, map.board("A"), Catalogue(opened.root)))) == {
            "any": ("A", (10, 20)),
            "spills": ("B", (580, 460)),
            "reversed": ("B", (630, 460)),
            "labelled": ("B", (150, 150)),
            "stale label": ("A", (10, 20)),
            "lost label": ("A", (10, 20)),
            "pool": None,
        }


@pytest.mark.parametrize("key", [None, 0x5C])
def test_a_scenario_chooses_its_own_boards_and_leaves_out_logged_moves(key):
    saved = save(
        "Map0BoardPicker\tB\t0\t0\tA/rev\t0\t1",
        joined([piece("loose", id=1, at=("Main", 100, 100)), piece("Würzburg", id=2)], "\x1b"),
        joined(["+", 3, "stack", "Map0;85;530;2;@@units"], "/"),
        piece("margin", id=4, at=("Main", 5, 5)),
        "+/5/deck;x/Main;1;1",
        "LOG\t" + joined(["M/1", piece("later", id=6, at=("Main", 100, 100))], "\x1b"),
        key=key,
    )
    menu = tag("PredefinedSetup", tag("PredefinedSetup", name="One", file="1"), isMenu="true", name="Short")
    main = map_of(*BOARDS, edgeWidth=75, edgeHeight=40)
    with open_module(module(main, menu, files={"1": saved, "Extra.vsav": saved})) as opened:
        assert scenarios(opened) == {"1": "Short: One", "Extra.vsav": "Extra"}
        map = opened.map("Main")
        assert places(in_scenario(opened, "1", map, map.board("A"), Catalogue(opened.root))) == [
            ("loose", ("B", (25, 60))),
            ("Würzburg", ("A", (630, 470))),
            ("margin", None),
        ]


@pytest.mark.parametrize(
    ("image", "in_the_tray", "saved", "is_flipped"),
    [
        ("", ("prototype;corps", ""), layer("full,cadre", 2), True),
        ("", ("prototype;corps", ""), layer("full,cadre", 1), False),
        ("u_back", layer(",u", 1, "Flip"), layer(",u", 1, "Flip"), True),
        ("u_back", layer(",u", 1, "Flip"), layer(",u", 2, "Flip"), False),
        ("u_back", layer("u", 1, "Flip"), layer("u", -1, "Flip"), True),
        ("u_back", layer("u", 1, "Flip"), layer("u", 1, "Flip"), False),
    ],
)
def test_a_scenario_knows_which_face_is_up(image, in_the_tray, saved, is_flipped):
    parts = map_of(*BOARDS), prototype("corps", layer("full,cadre", 1)), slot("U", image, in_the_tray)
    with open_module(module(*parts, files={"1": save(piece("U", image, saved, id=1))})) as opened:
        map, catalogue = opened.map("Main"), Catalogue(opened.root)
        (placed,) = in_scenario(opened, "1", map, map.board("A"), catalogue)
    assert (placed.is_flipped, len(catalogue.counters)) == (is_flipped, 1)


@pytest.mark.parametrize("location", ["0504", "0504, Town"])
def test_a_stack_in_a_zone_is_found_by_the_zones_label_or_by_the_background_grids(location):
    path = "180,160;220,160;220,200;180,200"
    zone = tag("Zone", name="Town", locationFormat="$gridLocation$, $name$", useParentGrid="true", path=path)
    stack = tag("SetupStack", slot("U"), x=10, y=20, useGridLocation="true", location=location)
    with open_module(module(map_of(board(tag("ZonedGrid", hexes(), zone)), stacks=[stack]))) as opened:
        map = opened.map("Main")
        standing = at_start(opened, map, map.board("Board"), Catalogue(opened.root))
        assert places(standing) == [("U", ("Board", (200, 180)))]


@pytest.mark.parametrize(
    ("link", "colour"), [("red%20dot.png", (255, 0, 0)), ("./b.svg", (0, 255, 0)), ("gone.png", (0, 0, 255))]
)
def test_an_svg_shows_the_pictures_of_the_module_that_it_links_to(link, colour):
    def drawing(fill, inside=""):
        size = 'width="60" height="60"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="{fill}"/>{inside}</svg>'

    files = {
        "images/a.svg": drawing("blue", f'<image width="60" height="60" href="{link}"/>'),
        "images/b.svg": drawing("lime"),
        "images/red dot.png": png(20, 20, "red"),
    }
    with open_module(module(files=files)) as opened:
        face = Image.open(BytesIO(Faces(opened.archive).png([("a.svg", (0, 0))])))
    assert face.getpixel((30, 30))[:3] == colour
