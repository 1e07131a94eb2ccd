"""Calls a test's own functions in the built edition's Python, in a worker as the product runs it."""

import json

from pocket.building import ROOT

_WORKER = """
const started = import(PYTHON_JS).then(({ startPython }) => startPython())
onmessage = async ({ data }) => {
    try {
        postMessage({ result: (await started).runPython(data) })
    } catch (error) {
        postMessage({ error: String(error) })
    }
}
"""
_START = """(source) => {
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }))
    window.worker = new Worker(address, { type: "module" })
}"""
_RUN = """(code) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = ({ message }) => resolve({ error: message })
    worker.postMessage(code)
})"""
_SET_UP = """
import importlib, json, os, pathlib, sys
os.environ["ASSISTANT_HOME"] = "/tmp/home"
for name, source in {sources!r}.items():
    (path := pathlib.Path("/tmp/checks", name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source, encoding="utf-8")
sys.path.append("/tmp/checks")
"""


class BrowserPython:
    """The Python that is served at `url`, which is also given these source files of the repository."""

    def __init__(self, page, url, files):
        self._page = page
        page.goto(f"{url}python.js")  # a page of that host on which the app itself does not start
        page.evaluate(_START, _WORKER.replace("PYTHON_JS", json.dumps(page.url)))
        sources = {each.relative_to(ROOT).as_posix(): each.read_text(encoding="utf-8") for each in files}
        self.run(_SET_UP.format(sources=sources))

    def run(self, code):
        """Returns the value of the code's last expression."""
        reply = self._page.evaluate(_RUN, code)
        assert "error" not in reply, reply["error"]
        return reply["result"]

    def call(self, function, *arguments):
        """Returns what the function of the same module and name returns there, by way of JSON."""
        found = f"importlib.import_module({function.__module__!r}).{function.__name__}"
        return json.loads(self.run(f"json.dumps({found}(*{arguments!r}))"))
