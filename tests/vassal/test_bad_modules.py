import re
import struct
import unicodedata
from collections import Counter
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from assistant.boards.file import shipped_board
from assistant.core.errors import BadInput
from assistant.importers import archive
from assistant.importers.vassal.boards.survey import survey
from assistant.importers.vassal.catalogue import Catalogue
from assistant.importers.vassal.module import open_module
from assistant.importers.vassal.set_ups import at_start, in_scenario, scenarios
from tests.vassal.modules import (
    board,
    build_file,
    hexes,
    map_of,
    png,
    save,
    south_module,
    tag,
    zipped,
)

XML = build_file(map_of(board(hexes(hDescend="true"), image="Köln.png"), name="Übersicht"))


def label(source):
    with open_module(source) as opened:
        return opened.map("Übersicht").board("Board").places.label((150, 150))


def with_directory(data, offset, form, value):
    """Changes what the directory says of the first entry."""
    changed = bytearray(data)
    struct.pack_into(form, changed, data.index(b"PK\1\2") + offset, value)
    return bytes(changed)


def only(xml):
    return zipped({"buildFile.xml": xml})


def older(version):
    return f"<data><VassalVersion>{version}</VassalVersion></data>"


@pytest.mark.parametrize(
    ("folder", "entries"),
    [
        ("", {"buildFile": XML.encode("cp1252")}),
        ("", {"buildFile.xml": f'<?xml version="1.0" encoding="UTF-16"?>\r\n{XML}'.encode("utf-16")}),
        ("", {"buildFile.xml": f'\n<?xml version="1.0"?>{XML}'.encode("utf-8-sig")}),
        ("", {"buildFile": XML, "buildFile.xml": "stale", "moduledata": older("3.4.13")}),
        ("", {"buildFile": "stale", "buildFile.xml": XML, "moduledata": older("3.10.0")}),
        ("Game/", {"buildFile.xml": XML}),
    ],
)
def test_a_module_as_people_save_it(folder, entries):
    entries = {**entries, unicodedata.normalize("NFD", "images/Köln.png"): png(640, 480)}
    assert label(zipped({folder + name: content for name, content in entries.items()})) == "0903"


BAD = {
    "not a VASSAL module, which is a ZIP": b"%PDF",
    "damaged or cut short": only(XML)[:-30],
    "no build file": zipped({"a.txt": ""}),
    "unpack 'a.vmod'": zipped({"a.vmod": ""}),
    "a saved game": save(),
    "an extension": only(tag("ModuleExtension")),
    "begins with 'html'": only("<html/>"),
    "XML is damaged": only(XML[:-9]),
    "entities": only('<!DOCTYPE a [<!ENTITY e "x">]>' + build_file("&e;")),
    "nested more than 100": only(build_file("<a>" * 200 + "</a>" * 200)),
    "password": with_directory(only(XML), 8, "<H", 1),
    "limit of 100 MB": with_directory(only(XML), 24, "<I", 2**30),
    "'buildFile.xml' is damaged": with_directory(only(XML + " " * 10**6), 24, "<I", 50),
    "plain ZIP": zipped({"buildFile.xml": XML}, ZIP_BZIP2),
    "'Köln.png' is not in the module": only(XML),
}


@pytest.mark.parametrize("said", BAD)
def test_a_bad_file_gets_a_sentence(said):
    with pytest.raises(BadInput, match=said):
        label(BAD[said])


@pytest.mark.parametrize(
    ("limit", "said"),
    [("MOST_ENTRIES", "files in a"), ("LARGEST_DIRECTORY", "files in a"), ("LARGEST_UNPACKED", "unpacks to")],
)
def test_the_directory_is_checked_before_anything_is_unpacked(monkeypatch, limit, said):
    monkeypatch.setattr(archive, limit, 4)
    with pytest.raises(BadInput, match=said):
        archive.Archive(south_module(), "module")


def test_a_file_past_the_limit_is_refused_by_its_size(tmp_path):
    with (path := tmp_path / "huge.vmod").open("wb") as file:
        file.truncate(archive.LARGEST_ARCHIVE + 1)
    with pytest.raises(BadInput, match="limit for a VASSAL module is 2000 MB"):
        label(path)
    path.unlink()
    with pytest.raises(BadInput, match="could not read"):
        label(path)


def read_all(data):
    with open_module(data) as opened:
        survey(opened, shipped_board("red-tide-south").grid)
        catalogue = Catalogue(opened.root)
        for map in opened.maps[-1:]:
            for each in map.boards:
                each.places.label((-5, 70))
                list(at_start(opened, map, each, catalogue))
                for entry in scenarios(opened):
                    list(in_scenario(opened, entry, map, each, catalogue))


@pytest.mark.slow
def test_random_damage_gives_only_bad_input():
    chance, outcomes = Random(7), Counter()
    zone = tag("Zone", hexes(vDescend="true"), path="0,0;99,0;99,99", locationFormat="$name$$gridLocation$")
    whole = south_module(tag("ZonedGrid", hexes({"dx": 170, "dy": 196}, hOff=20), zone))
    with ZipFile(BytesIO(whole)) as source:
        xml = source.read("buildFile.xml").decode()
        coded = bytes.fromhex(ZipFile(source.open("late.vsav")).read("savedGame")[5:].decode())
    commands = bytes(byte ^ coded[0] for byte in coded[1:]).decode()
    odd = [
        "",
        "-1",
        "0",
        "nan",
        "1e999",
        "9" * 30,
        "999999999",
        "true",
        "\\",
        "\t",
        ";",
        "/",
        ",",
        "'",
        "$",
        "²",
    ]

    def spoilt(text, pattern):
        return re.sub(pattern, lambda found: chance.choice(odd) if chance.random() < 0.06 else found[0], text)

    for turn in range(300):
        if turn % 3:
            saved = zipped({"savedGame": spoilt(commands, r"\w+|\W")})
            text = spoilt(xml, r'(?<==")[^"]*|(?<=;)\w*(?=;)|\t')
            data = zipped({"buildFile.xml": text, "images/board.png": png(860, 490), "late.vsav": saved})
        else:
            data = bytearray(whole)
            for _ in range(3):
                data[-chance.randrange(1, chance.choice([600, len(data)]))] = chance.randrange(256)
        try:
            read_all(bytes(data))
            outcomes["read"] += 1
        except BadInput:
            outcomes["refused"] += 1
    assert min(outcomes["read"], outcomes["refused"]) > 30
