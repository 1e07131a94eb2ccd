"""A static host for the built pocket edition, which serves it from a sub-path and can be stopped."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/some/where/"


def download_size(folder):
    """Returns the bytes that a first visit fetches from a host that does not compress."""
    listed = json.loads((folder / "files.json").read_bytes())["files"]
    names = ["files.json", "service-worker.js", *(each.get("packed", each["name"]) for each in listed)]
    return sum((folder / name).stat().st_size for name in names)


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.asked.append(path)
        return super().translate_path(
            path.removeprefix(SUB_PATH[:-1]) if path.startswith(SUB_PATH) else "/none"
        )

    def log_message(self, *arguments):
        pass


class StaticHost:
    """Serves a folder at `url`. `asked` lists the path of every request."""

    def __init__(self, folder):
        self.port, self.asked, self._server = 0, [], None
        self.start(folder)
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self, folder):
        """Serves this folder, at the same address as before."""
        self.stop()
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, directory=folder))
        self._server.asked, self.port = self.asked, self._server.server_port
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None
