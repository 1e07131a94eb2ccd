"""Adding reviewed counters to the owner's, each with its pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from assistant.core.errors import BadInput
from assistant.core.long_jobs import tracked
from assistant.core.words import capital, counted
from assistant.importers.pictured.review import CounterDraft, CounterReview
from assistant.importers.sheets import counters
from assistant.store.pictures.library import Pictures
from assistant.store.user_data.tray import PHOTOGRAPHED, Tray, TrayCounter, Trays
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Context, Game

Sound = tuple[CounterDraft, counters.Boxed]


@dataclass(frozen=True)
class PicturedCounter:
    boxed: counters.Boxed
    board: str  # whose tray holds its pictures
    key: str = ""  # in that tray, if it is there already
    front: str | None = None
    back: str | None = None


def checked(game: Game, context: Context[Any], review: CounterReview) -> list[Sound]:
    """Reads each kept draft as a counter. One that is faulty is put first with its fault, and raises."""
    layout, sound, kept = game.counter_list, [], review.kept
    assert layout
    if not 0 < len(kept) <= layout.most:
        raise BadInput("", f"keep from 1 to {layout.most:,} counters")
    faulty = []
    for number, draft in kept.items():
        try:
            sound.append(
                (replace(draft), counters.read_cells(game, context, layout.from_print(draft.all_cells)))
            )
        except BadInput as error:
            draft.doubt = capital(f"{error}.")
            faulty.append(number)
    if faulty:
        review.order.sort(key=lambda number: number not in faulty)
        raise BadInput("", f"correct or drop {counted(len(faulty), 'counter')}, now first under Figures")
    return sound


def with_pictures(pictures: Pictures, sound: Sequence[Sound], board: str) -> list[PicturedCounter]:
    """Saves the pictures of photographed counters. A module's are saved already, in this board's tray."""
    return [
        PicturedCounter(boxed, board, draft.key)
        if draft.key
        else PicturedCounter(
            boxed,
            boxed.board,
            front=pictures.keep_small(draft.png),
            back=pictures.keep_small(draft.back.png) if draft.back else None,
        )
        for draft, boxed in tracked(sound, "Saving the pictures")
    ]


def keep(game: Game, user_data: UserData, pictured: Sequence[PicturedCounter]) -> int:
    """Writes the counters and links them to their pictures, in a transaction. Returns how many are new.

    A counter that has a picture already is never corrected by another, since two may share a set-up hex.
    """
    trays = Trays(user_data)
    settled = {id for board in game.boards for id in trays.links(board).values()}
    ids, new = counters.add(game, user_data, [each.boxed for each in pictured], settled)
    for board in dict.fromkeys(each.board for each in pictured):
        here = [(id, each) for id, each in zip(ids, pictured, strict=True) if each.board == board]
        photos = tuple(
            TrayCounter(key=f"{PHOTOGRAPHED}{id}", name="From a photo", front=each.front, back=each.back)
            for id, each in here
            if not each.key
        )
        if photos:
            trays.keep(board, Tray(module="your photos", counters=photos))
        trays.link_all(board, {each.key or f"{PHOTOGRAPHED}{id}": id for id, each in here})
    return new
