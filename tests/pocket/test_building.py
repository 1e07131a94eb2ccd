"""The build's pins and guards, which need no npm."""

import json
import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from pocket import building
from pocket.downloading import HERE, NPM_PINS, ROOT, WHEEL_PINS, BuildError, fetch
from pocket.packing import archive

PINS = [line for line in WHEEL_PINS.read_text().splitlines() if not line.startswith("#")]
VERSIONS = dict(line.split()[0].split("==") for line in PINS)


def test_the_pinned_wheels_are_within_the_projects_ranges():
    asked = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    ranges = {canonicalize_name(each.name): each.specifier for each in asked}
    assert {"pydantic", "htpy", "chardet"} <= VERSIONS.keys() & ranges.keys()
    assert [name for name in VERSIONS if name in ranges and VERSIONS[name] not in ranges[name]] == []


def test_every_package_is_pinned_by_its_hash_and_names_no_registry():
    assert [line for line in PINS if not re.fullmatch(r"\S+==\S+ --hash=sha256:[0-9a-f]{64}", line)] == []
    locked = json.loads(NPM_PINS.read_text())["packages"]
    asked = json.loads((HERE / "package.json").read_text())["dependencies"]
    assert {name: locked[f"node_modules/{name}"]["version"] for name in asked} == asked
    assert all(each["integrity"].startswith("sha512-") for name, each in locked.items() if name)
    assert not any("://" in path.read_text() for path in (NPM_PINS, WHEEL_PINS, HERE / ".npmrc"))


def test_packages_are_fetched_again_after_a_failure_or_a_change_of_pins(tmp_path):
    folder, pins = tmp_path / "packages", tmp_path / "pins.txt"

    def fetched(name, status=0):
        program = f"import os; os.makedirs({str(folder / name)!r}); raise SystemExit({status})"
        fetch(folder, pins, sys.executable, "-S", "-c", program)
        return [path.name for path in folder.iterdir() if path.is_dir()]

    pins.write_text("one")
    with pytest.raises(BuildError, match=r"Could not fetch the packages in pins\.txt"):
        fetched("half", status=1)
    assert fetched("first") == fetched("needless") == ["first"]
    pins.write_text("two")
    assert fetched("second") == ["second"]


def test_an_archive_depends_on_neither_the_clock_nor_the_order_of_its_files(monkeypatch):
    first = archive({"a": b"1", "b": b"2"})
    monkeypatch.setattr("time.time", lambda: 1e9)
    assert archive({"b": b"2", "a": b"1"}) == first != archive({"a": b"1", "b": b"3"})


@pytest.fixture
def build(monkeypatch, tmp_path):
    """Builds a stand-in for the edition, which is one empty file of the given name."""
    monkeypatch.setattr(building, "has_npm", lambda: True)
    monkeypatch.setattr(building, "download", lambda: None)
    monkeypatch.setattr(building, "DOWNLOADS", tmp_path / "downloads")

    def build(folder, name):
        monkeypatch.setattr(building, "_assemble", lambda fresh: (fresh.mkdir(), (fresh / name).touch()))
        building.build(folder)

    return build


def test_a_build_replaces_a_former_build(build, tmp_path):
    build(folder := tmp_path / "site", "old.js")
    build(folder, "new.js")
    assert [path.name for path in folder.glob("*.js")] == ["new.js"]


@pytest.mark.parametrize("is_former_build", [False, True])
def test_a_folder_with_anything_else_in_it_is_left_as_it_is(build, tmp_path, is_former_build):
    (folder := tmp_path / "site").mkdir()
    if is_former_build:
        build(folder, "old.js")
    (folder / ".notes").write_text("mine")
    before = sorted(folder.iterdir())
    with pytest.raises(BuildError, match=r"holds \.notes, which no build put there"):
        build(folder, "new.js")
    with pytest.raises(BuildError, match="is a file"):
        build(folder / ".notes", "new.js")
    assert sorted(folder.iterdir()) == before


def test_without_npm_the_command_says_so_and_needs_no_library_to_say_it(tmp_path):
    command = [sys.executable, "-S", "-m", "pocket", tmp_path / "site"]
    ended = subprocess.run(command, cwd=ROOT, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (1, f"{building.NO_NPM}\n")
    assert not (tmp_path / "site").exists()
