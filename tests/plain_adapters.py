"""Adapters that only keep what a dashboard gives them, and so need no widget library."""

from htpy import div

from assistant.ui.framework.work import Runner
from assistant.ui.play.adapters import Panes
from assistant.ui.play.map_pane import HEX_ZOOMS, PHOTO_ZOOMS, MapPane


class PlainScreen:
    def __init__(self):
        self.html, self.replies, self.downloads, self.printed = "", 0, [], []

    def connect(self, receive):
        self.receive = receive

    def redraw(self, html, replies):
        self.html, self.replies = html, replies

    def ask_for(self, upload):
        self.wanted = upload

    def download(self, name, content):
        self.downloads.append((name, content))

    def print(self, document):
        self.printed.append(document)


class PlainAdapters:
    def __init__(self):
        self.runner = Runner()
        self.map, self.photo = MapPane(HEX_ZOOMS), MapPane(PHOTO_ZOOMS)
        self.screen, self.panes = PlainScreen(), Panes(self.map, self.photo)

    def plot(self, plot, description):
        return div(role="img", aria_label=description)
