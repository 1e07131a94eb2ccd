"""The loop from a tap to the redrawn page."""

import json
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from htpy import Node

from assistant.core.errors import BadInput
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.component import Component, Window, sentence
from assistant.ui.framework.transfers import ChosenFile, Inbox

log = logging.getLogger(__name__)

FAULT = "That did not work, through a fault in the assistant. The saved game is unharmed."
_TOO_SOON = "That was tapped again before the first tap was answered, so it counted only once."


class _ProgressBar(Component):
    """Shows the page's long job over whichever view is open."""

    name = "long job"

    @action
    def cancel(self) -> None:
        if work := self.page.busy_with:
            work.cancel()
        self.page.busy_with = self.page.after_work = None

    def overlay(self) -> Node:
        return self.page.busy_with.render(do(self.cancel)) if self.page.busy_with else None


class TapLoop:
    """Carries out each message from the screen, and answers it with the page's new HTML.

    A tap is a message with these fields:

    - `do`: the name of a component, the name of one of its actions, and the arguments.
    - `form`: the form that the control is in, where a refusal is then shown.
    - `shown`: how many replies the page had shown when it was tapped. A control that is meant
      to repeat leaves this out.
    - `file`: a `ChosenFile`, for an action that takes an upload.
    """

    def __init__(self, page: Window) -> None:
        self.page, self.screen = page, page.screen
        self.replies = 0
        self._inbox = Inbox()
        self._unseen: dict[str, int] = {}  # for each recent action, the number of the reply to it
        self._work_form = ""  # the form that began the page's long job, where its refusal is shown
        _ProgressBar(page)
        self.screen.connect(self.receive)

    def html(self) -> str:
        """Returns the whole page as it now stands."""
        raise NotImplementedError

    def component(self, name: str) -> object:
        """Returns the component that a tap names."""
        raise NotImplementedError

    def act(self, action: Callable[[], None]) -> None:
        """Runs one action, with whatever must come before and after each."""
        raise NotImplementedError

    def check_may_upload(self) -> None:
        """Raises `BadInput` if this page may not send files."""
        raise NotImplementedError

    def warn(self, text: str) -> None:
        """Shows a problem that belongs to no form."""
        raise NotImplementedError

    def receive(self, message: dict[str, Any]) -> None:
        """Carries out one message, and redraws."""
        if "poll" in message:
            self._finish_work()
        elif self._is_second_tap(message):
            self.warn(_TOO_SOON)
        elif not self._tap(message):
            return
        self.replies += 1
        self.draw()

    def refuse(self, why: str) -> None:
        """Answers a tap without carrying it out."""
        self.warn(why)
        self.replies += 1
        self.draw()

    def draw(self) -> None:
        self.screen.redraw(self.html(), self.replies)

    def _is_second_tap(self, message: dict[str, Any]) -> bool:
        """Returns whether the tap repeats an action whose answer the page had not yet shown."""
        if not isinstance(shown := message.get("shown"), int):
            return False
        self._unseen = {action: reply for action, reply in self._unseen.items() if reply > shown}
        this_reply = self.replies + 1
        return self._unseen.setdefault(json.dumps(message.get("do")), this_reply) != this_reply

    def _tap(self, message: dict[str, Any]) -> bool:
        """Carries out the tap's action. Returns False if that must wait for more of a file."""
        self.page.problem = None
        form = message.get("form") or ""
        with self.showing_refusals(form):
            component, name, *arguments = message["do"]
            method = getattr(self.component(component), name)
            if not method.is_action:
                raise BadInput("", "the page asked for something that is no action")
            if "file" in message:
                self.check_may_upload()
                upload = self._inbox.take(ChosenFile.parse(message["file"]))
                if upload.is_awaited:
                    self.screen.ask_for(upload)
                    return False
                arguments.append(upload)
            self._run(form, method, *arguments)
        return True

    def _finish_work(self) -> None:
        work, done = self.page.busy_with, self.page.after_work
        if work and done and work.result.done():
            self.page.busy_with = self.page.after_work = None
            with self.showing_refusals(self._work_form):
                self._run(self._work_form, done, work.result.result())

    def _run(self, form: str, method: Callable[..., None], *arguments: object) -> None:
        before = self.page.busy_with
        self.act(lambda: method(*arguments))
        if (work := self.page.busy_with) and work is not before:
            self._work_form = form

    @contextmanager
    def showing_refusals(self, form: str = "") -> Iterator[None]:
        """Catches a refusal and shows it in that form, or with none, as a warning. A fault is logged."""
        try:
            yield
        except BadInput as error:
            if form:
                self.page.problem = (form, sentence(error))
            else:
                self.warn(sentence(error))
        except Exception:
            log.exception("An action in the view %s failed", self.page.view)
            self.warn(FAULT)
