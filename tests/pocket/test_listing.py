import gzip
import json
from hashlib import sha256

from pocket.downloading import HERE
from pocket.listing import LISTING, write_listing


def listed(folder):
    write_listing(folder)
    return json.loads((folder / LISTING).read_text())


def test_the_listing_has_each_file_that_a_device_must_keep(tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/a.tgz").write_bytes(packed := gzip.compress(b"tar"))
    for name in (".nojekyll", "service-worker.js", LISTING):
        (tmp_path / name).write_text("")
    hashes = {"sha256": sha256(packed).hexdigest(), "unpacked_sha256": sha256(b"tar").hexdigest()}
    assert listed(tmp_path)["files"] == [{"name": "lib/a.tgz", "size": len(packed), **hashes}]


def test_a_large_file_is_listed_once_with_a_gzipped_copy(tmp_path):
    (tmp_path / "a.wasm").write_bytes(data := bytes(200_000))
    (first,), (again,) = listed(tmp_path)["files"], listed(tmp_path)["files"]
    assert gzip.decompress(packed := (tmp_path / first["packed"]).read_bytes()) == data
    assert (again["name"], again["sha256"], again["size"]) == (
        "a.wasm",
        sha256(data).hexdigest(),
        len(packed),
    )


def test_the_version_changes_only_with_the_files(tmp_path):
    (page := tmp_path / "page.js").write_text("one")
    first = listed(tmp_path)["version"]
    assert listed(tmp_path)["version"] == first
    page.write_text("two")
    assert listed(tmp_path)["version"] != first


def test_each_icon_is_the_size_that_the_manifest_says():
    _, *pictures = json.loads((HERE / "web/manifest.json").read_text())["icons"]
    for icon in pictures:
        header = (HERE / "web" / icon["src"]).read_bytes()
        assert f"{int.from_bytes(header[16:20])}x{int.from_bytes(header[20:24])}" == icon["sizes"]
