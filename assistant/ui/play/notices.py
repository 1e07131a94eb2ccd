"""The short messages that a page shows the players after an action."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Message:
    number: int  # rises with each message, so that the same words show again
    text: str
    is_problem: bool


class Notices:
    """Holds the latest message, which is the only one shown."""

    def __init__(self) -> None:
        self.message: Message | None = None
        self._count = 0

    def say(self, text: str, is_problem: bool = False) -> None:
        self._count += 1
        self.message = Message(self._count, text, is_problem)

    def add(self, text: str) -> None:
        """Says the text after the latest message, which stays."""
        if latest := self.message:
            self.say(f"{latest.text.removesuffix('.')}. {text}", latest.is_problem)
        else:
            self.say(text)

    def warn(self, text: str) -> None:
        self.say(text, is_problem=True)
