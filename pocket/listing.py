"""The build's last step: the list by which a browser fetches a version whole, and checks it."""

import gzip
import json
from hashlib import sha256
from pathlib import Path

LISTING = "files.json"
_UNLISTED = LISTING, "service-worker.js"  # the browser keeps the service worker by itself


def write_listing(folder: Path) -> None:
    """Lists the folder's files, each with its hash and size, under a version that is made from them."""
    files = []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        is_hidden = "/." in f"/{name}"  # many hosts do not serve such a file
        if path.is_file() and name not in _UNLISTED and not is_hidden:
            data = path.read_bytes()
            files.append({"name": name, "sha256": sha256(data).hexdigest(), "size": len(data)})
            if path.suffix == ".tgz":  # some hosts label it so that the browser unpacks it on the way
                files[-1]["unpacked_sha256"] = sha256(gzip.decompress(data)).hexdigest()
    version = sha256(json.dumps(files).encode()).hexdigest()[:12]
    (folder / LISTING).write_text(json.dumps({"version": version, "files": files}), encoding="utf-8")
