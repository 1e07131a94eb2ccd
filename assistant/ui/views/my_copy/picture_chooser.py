"""The control by which a picture of a card, a map or counters comes in: from a file, or from the camera."""

from htpy import Node, input, label, p

from assistant.importers.picture_limits import LARGEST
from assistant.importers.reading import HOW_TO_INSTALL, is_installed
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import file_button


def picture_chooser(text: str, action: Action) -> Node:
    """Draws a file chooser and, on a touch screen, a camera button. `action` gets an `Upload`."""
    camera = input(action, type="file", accept="image/*", capture="environment", data_largest=LARGEST)
    return [label(".button.file.camera")["Take a photo", camera], file_button(text, action, LARGEST)]


def how_to_install() -> Node:
    """Draws the sentence on installing what reads print in a picture. Returns None if it is installed."""
    return None if is_installed() else p(".hint")[HOW_TO_INSTALL]
