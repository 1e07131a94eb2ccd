"""Play that is easy to check, and children that can be killed or held to a limit."""

import os
import pickle
import sqlite3
import traceback
from contextlib import closing

from assistant.store.database import Database
from tests.dashboard_driver import Screen


def adjust(screen, reason, points=1):
    """As the Score view's form sends it."""
    for action in (("type", "adjustment", str(points)), ("type", "reason", reason), ("adjust", 1)):
        screen.dashboard.receive({"do": ["points", *action], "form": "points.adjust"})


def reasons(screen):
    return [moment.event.adjustment.reason for moment in screen.dashboard.open_game.line[1:]]


def reasons_in(home):
    """As a program that has just started finds them."""
    with closing(Database(home)) as database:
        database.check()
        return reasons(Screen(database))


def play(home, *words):
    with closing(Database(home)) as database:
        screen = Screen(database)
        for word in words:
            adjust(screen, word)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


class Child:
    """A fork, so it starts warm. It ends as if killed, with nothing closed."""

    def __init__(self, job):
        reading, writing = os.pipe()
        self.id = os.fork()
        if not self.id:
            try:
                with os.fdopen(writing, "wb", buffering=0) as pipe:
                    try:
                        job(lambda told: pipe.write(pickle.dumps(told)))
                    except BaseException:
                        pipe.write(pickle.dumps(AssertionError(traceback.format_exc())))
            finally:
                os._exit(0)
        os.close(writing)
        self._pipe = os.fdopen(reading, "rb")

    def next(self):
        told = pickle.load(self._pipe)
        if isinstance(told, AssertionError):
            raise told
        return told

    def rest(self):
        """All that it tells until it ends."""
        told = []
        try:
            while self._pipe.peek():
                told.append(self.next())
        finally:
            self._pipe.close()
            os.waitpid(self.id, 0)
        return told


def in_a_child(job):
    assert Child(lambda tell: tell(job() or "done")).rest() == ["done"]
