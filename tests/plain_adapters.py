"""Adapters that only keep what a dashboard gives them, and so need no widget library."""

from htpy import div


class PlainScreen:
    def __init__(self):
        self.html, self.replies, self.downloads, self.printed = "", 0, [], []

    def connect(self, receive):
        self.receive = receive

    def redraw(self, html, replies):
        self.html, self.replies = html, replies

    def ask_for_more(self):
        pass

    def download(self, name, content):
        self.downloads.append((name, content))

    def print(self, document):
        self.printed.append(document)


class PlainMap:
    pictures, beneath, centre = (), None, None

    def show(self, grid, *pictures, beneath=None):
        self.pictures, self.beneath = pictures, beneath

    def look_at(self, grid, hex):
        self.centre = hex

    def zoom(self, by):
        pass


class PlainPhoto:
    picture, middle = None, (0, 0)

    def show(self, picture, *drawings):
        if picture != self.picture:
            self.picture = picture
            self.look_at_all()

    def look_at_all(self):
        if self.picture:
            self.middle = self.picture.width / 2, self.picture.height / 2

    def look_at(self, point):
        self.middle = point

    def zoom(self, by, about):
        self.middle = about or self.middle


class PlainAdapters:
    def __init__(self):
        self.screen, self.panes = PlainScreen(), self
        self.map, self.photo, self.last_plot = PlainMap(), PlainPhoto(), None

    def plot(self, plot, description):
        self.last_plot = plot
        return div(role="img", aria_label=description)

    def map_pane(self, tapped):
        return self.map

    def photo_pane(self, tapped):
        return self.photo
