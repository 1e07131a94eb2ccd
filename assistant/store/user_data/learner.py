"""The learner's progress through each game's drills."""

from assistant.core.drills import Marking
from assistant.core.progress import Progress
from assistant.store.database import Database
from assistant.store.user_data.user_data import UserData
from assistant.wargame.teaching import Task

_PROGRESS = "drill progress"


class Learner:
    def __init__(self, database: Database, game: str) -> None:
        self._database, self._user_data, self._game = database, UserData(database), game

    @property
    def progress(self) -> Progress:
        return Progress.parse(self._user_data.recall(self._game, _PROGRESS) or {})

    def answered(self, task: Task, marking: Marking) -> None:
        with self._database.transaction():
            progress = self.progress.after(task.kind, task.drill, marking)
            self._user_data.remember(self._game, _PROGRESS, progress.as_json())

    def start_again(self) -> None:
        self._user_data.remember(self._game, _PROGRESS, None)
