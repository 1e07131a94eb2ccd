"""What a real build holds."""

import json
from email import message_from_bytes
from html import escape
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from playwright.sync_api import sync_playwright

from assistant.boards.file import shipped_board
from pocket import packing
from pocket.building import build
from pocket.downloading import HERE, WHEELS
from tests.browser.driver import launch
from tests.pocket import imports
from tests.pocket.host import download_size
from tests.pocket.in_a_browser.browser_python import BrowserPython
from tests.pocket.test_building import VERSIONS

pytestmark = pytest.mark.slow


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_second_build_with_nothing_kept_has_the_same_bytes(built, tmp_path, monkeypatch):
    monkeypatch.setattr(packing, "DOWNLOADS", tmp_path)
    build(tmp_path / "again")
    first, second = contents(built), contents(tmp_path / "again")
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_the_download_is_at_most_14_megabytes_from_a_host_that_does_not_compress(built):
    assert download_size(built) <= 14e6


def test_every_package_and_board_is_on_the_page_of_licences(built):
    page = (built / "licences.html").read_text(encoding="utf-8")
    from_npm = json.loads((HERE / "package.json").read_text())["dependencies"]
    assert {path.name for path in (built / "lib").iterdir()} == from_npm.keys()
    wheels = {name.replace("-", "_"): version for name, version in VERSIONS.items()}
    wanted = [f"<summary>{name} {version}" for name, version in (from_npm | wheels).items()]
    wanted += map(escape, shipped_board("red-tide-west").credits)
    wanted += ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE", "\npyo3 "]
    wanted += [f"Pyodide {from_npm['pyodide']} is by"]  # the release whose parts were looked into
    wanted += ["Rich Felker", "Julian R Seward", "Stefan Krah", "UNICODE LICENSE V3", "Rust crate: jiter"]
    wanted += ["Rust crate: zmij", "hiwire, under the Mozilla"]
    assert [each for each in wanted if each not in page] == []


@pytest.mark.usefixtures("built")
def test_the_wheels_meet_one_anothers_requirements():
    needs = []
    for path in WHEELS.glob("*.whl"):
        with ZipFile(path) as wheel:
            about = wheel.read(next(name for name in wheel.namelist() if name.endswith("-info/METADATA")))
        needs += map(Requirement, message_from_bytes(about).get_all("Requires-Dist", []))
    browser = {"python_version": "3.14", "python_full_version": "3.14.0", "extra": ""}
    needs = [each for each in needs if not each.marker or each.marker.evaluate(browser)]
    assert needs
    assert [each for each in needs if VERSIONS[canonicalize_name(each.name)] not in each.specifier] == []


def test_the_trimmed_python_has_what_the_assistant_imports_and_reads_a_workbook(host):
    with sync_playwright() as playwright:
        python = BrowserPython(launch(playwright).new_page(), host.url, [Path(imports.__file__)])
        assert python.call(imports.missing_from_the_standard_library) == []
        assert python.call(imports.through_the_rarely_used_libraries) == ["Köln", "utf-16"]
