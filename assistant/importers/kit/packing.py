"""Making a kit."""

import json
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.importers.kit.contents import (
    INDEX,
    KIT,
    Contents,
    KitBoard,
    KitCounter,
    face_entry,
    picture_entry,
    scopes,
)
from assistant.store.damage import cause_of
from assistant.store.database import Database
from assistant.store.pictures.library import Pictures
from assistant.store.user_data.tray import Trays
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Game


def owned(game: Game, database: Database, with_pictures: bool = True) -> Contents:
    """Gathers what the owner has entered. Without pictures, it has nothing of a photo or a module."""
    user_data = UserData(database)
    trays = Trays(user_data)

    def board(id: str) -> KitBoard:
        typed = KitBoard(corrections=tuple(user_data.corrections_to_pass_on(game, id)))
        if not with_pictures:
            return typed
        return typed.but(
            sheets=tuple(Pictures(database).sheets(id)), tray=trays.tray(id), links=trays.links(id)
        )

    def facts(scope: str) -> dict[str, object]:
        return {name: value for name in game.facts if (value := user_data.recall(scope, name)) is not None}

    return Contents(
        game=game.id,
        rules=game.rules_file or None,
        boards={id: found for id in game.boards if (found := board(id)) != KitBoard()},
        boxes={
            box: tuple(KitCounter(id=id, counter=counter) for id, counter in counters.items())
            for box in game.boxes
            if (counters := user_data.counters(box))
        },
        charts={
            form.id: tuple((*cell, text) for cell, text in entered.items())
            for form in game.charts
            if (entered := user_data.charts.chart(form).entered)
        },
        facts={scope: known for scope in scopes(game) if (known := facts(scope))},
    )


def pack(contents: Contents, pictures: Pictures, progress: ReportProgress) -> bytes:
    if contents == Contents(game=contents.game):
        raise BadInput("", "you have entered nothing for this game yet")
    try:
        with TemporaryFile() as file:  # so that a large picture and the kit are never in memory together
            _write(file, contents, pictures, progress)
            file.seek(0)
            return file.read()
    except OSError as error:
        raise BadInput("", f"could not pack the kit ({cause_of(error)})") from None


def _write(file: IO[bytes], contents: Contents, pictures: Pictures, progress: ReportProgress) -> None:
    with ZipFile(file, "w") as kit:
        index = KIT.stamp(contents.model_dump(mode="json", by_alias=True, exclude_none=True))
        index |= {"rules": contents.rules} if contents.rules else {}
        kit.writestr(INDEX, json.dumps(index), ZIP_DEFLATED)
        for at, picture in enumerate(contents.pictures):
            progress(at / len(contents.pictures), f"picture {at + 1} of {len(contents.pictures)}")
            kit.writestr(picture_entry(picture.id), pictures.whole(picture.id))
        for face in contents.faces:
            kit.writestr(face_entry(face), pictures.small(face))
