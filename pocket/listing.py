"""The build's last step: the list by which a browser fetches a version whole, and checks it."""

import gzip
import json
from hashlib import sha256
from pathlib import Path

LISTING = "files.json"
_UNLISTED = LISTING, "service-worker.js"  # the browser keeps the service worker by itself
_LARGEST_PLAIN = 100_000  # bytes. A larger file gets a gzipped copy, since not every host compresses.


def write_listing(folder: Path) -> None:
    """Lists the folder's files, each with its hash and download size, under a version made from them."""
    files = []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        is_hidden = "/." in f"/{name}"  # many hosts do not serve such a file
        if path.is_file() and name not in _UNLISTED and not is_hidden and path.suffix != ".gz":
            data = path.read_bytes()
            files.append({"name": name, "sha256": sha256(data).hexdigest(), "size": len(data)})
            if path.suffix == ".tgz":  # some hosts label it so that the browser unpacks it on the way
                files[-1]["unpacked_sha256"] = sha256(gzip.decompress(data)).hexdigest()
            elif len(data) > _LARGEST_PLAIN:
                (folder / f"{name}.gz").write_bytes(packed := gzip.compress(data, compresslevel=6, mtime=0))
                files[-1] |= {"packed": f"{name}.gz", "size": len(packed)}
    version = sha256(json.dumps(files).encode()).hexdigest()[:12]
    (folder / LISTING).write_text(json.dumps({"version": version, "files": files}), encoding="utf-8")
