"""Long jobs in the pocket edition, which has no threads. The other end is `pocket/web/long_jobs.js`."""

import json
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any

from assistant.ui.framework.work import Runner, Work

HEAD_START = 0.3  # seconds for which a job shows no progress bar, since most are over by then
BETWEEN_REPORTS = 0.1  # seconds
NOT_COUNTED = "What you tapped while the assistant was working did not count."


class InlineRunner(Runner):
    """Runs each job to its end at once, and meanwhile has the page show its bar.

    No message from the page is read during a job. So the page sends a `ticket` beforehand, the address
    of a blob, and revokes it on Cancel. It sends a new one each time that it has taken the bar away.
    """

    def __init__(self) -> None:
        self.ticket = ""
        self._has_shown_bar = False  # since the last ticket came
        self._next_report = 0.0

    def take_ticket(self, ticket: str) -> None:
        self.ticket, self._has_shown_bar = ticket, False

    def is_overtaken(self, message: Mapping[str, Any]) -> bool:
        """Returns whether the message is a tap that has waited behind a long job, and so must not count.

        Typing and the pieces of a file are never dropped, since the page would not send them again.
        """
        is_tap = "do" in message and "file" not in message and message["do"][1:2] != ["type"]
        return self._has_shown_bar and (is_tap or "tapped" in message.get("map", ()))

    def start(self, job: Callable[[], None]) -> None:
        self._next_report = monotonic() + HEAD_START
        job()

    def show(self, work: Work[Any]) -> None:
        is_due = monotonic() >= self._next_report and not work.result.done()
        if is_due:
            self._post({"progress": str(work.render({}))})
            self._has_shown_bar, self._next_report = True, monotonic() + BETWEEN_REPORTS
        if self._has_shown_bar and (is_due or work.result.done()) and self._is_revoked():
            work.cancel()

    def _post(self, message: Mapping[str, str]) -> None:
        """Sends a message to the page at once, ahead of the outbox."""
        import js  # the worker's globals

        js.postMessage(js.JSON.parse(json.dumps([message])))

    def _is_revoked(self) -> bool:
        import js
        from pyodide.ffi import JsException

        request = js.XMLHttpRequest.new()
        try:
            # Without a new fragment each time, WebKit goes on answering after the ticket is revoked.
            request.open("GET", f"{self.ticket}#{monotonic()}", False)
            request.send()
        except JsException:
            return True
        return bool(request.status != 200)
