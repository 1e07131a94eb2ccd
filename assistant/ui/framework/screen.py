"""What a dashboard needs of the screen that shows it. An adapter provides one."""

from collections.abc import Callable
from typing import Any, Protocol

from assistant.ui.framework.transfers import Upload

Receiver = Callable[[dict[str, Any]], None]  # takes one message from the browser, such as a tap


class Screen(Protocol):
    """Shows HTML in a browser, and passes on the messages that `static/scripts/screen.js` sends back."""

    @property
    def html(self) -> str:
        """The HTML that it was last given."""

    def connect(self, receive: Receiver) -> None:
        """Takes the function that is to get every message."""

    def redraw(self, html: str, replies: int) -> None:
        """Shows the page. `replies` is how many messages have been answered so far."""

    def ask_for(self, upload: Upload) -> None:
        """Has the browser send more of a file, and then the tap that chose it again."""

    def download(self, name: str, content: str | bytes) -> None:
        """Has the browser save a file."""

    def print(self, document: str) -> None:
        """Has the browser print a whole HTML document."""
