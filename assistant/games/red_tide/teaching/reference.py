"""The reference of each Red Tide game: its book's entries, with their rulings and options."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from assistant.boards.file import shipped_board
from assistant.core.reference import Reference, RuleEntry, in_order
from assistant.games.red_tide.combat.combat_results import attack_table
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.options import COMMON_OPTIONS, SOUTH_OPTIONS, Context, Options
from assistant.games.red_tide.teaching import readings
from assistant.games.red_tide.teaching.topics import (
    air,
    civilians,
    combat,
    movement,
    nuclear,
    setting_up,
    south,
    victory,
)
from assistant.games.red_tide.variants import SOUTH, WEST, variant_of
from assistant.wargame.teaching import marking_entries

_TOPICS = (setting_up, movement, civilians, combat, air, nuclear, victory)


def reference(context: Context) -> Reference:
    if SOUTH.board not in context.boards:
        return Reference(_book(context))
    of_south = _book(context.on(SOUTH.board))
    if WEST.board not in context.boards:
        of_west = _book(replace(context, boards={WEST.board: shipped_board(WEST.board)}, options=Options()))
        return Reference(of_south, _labelled(of_west, WEST.name))
    of_west = _book(context.on(WEST.board))
    in_west, in_south = ({_gist(entry) for entry in book} for book in (of_west, of_south))
    different = [entry for entry in of_south if _gist(entry) not in in_west]
    shared = {entry.rule for entry in different}
    labelled = (
        replace(entry, book=WEST.name) if entry.rule in shared and _gist(entry) not in in_south else entry
        for entry in of_west
    )
    return Reference(in_order([*labelled, *_labelled(different, SOUTH.name)]))


def _gist(entry: RuleEntry) -> object:
    return entry.rule, entry.text, entry.figures, entry.rulings


def _labelled(entries: Collection[RuleEntry], book: str) -> tuple[RuleEntry, ...]:
    return tuple(replace(entry, book=book) for entry in entries)


def _book(context: Context) -> tuple[RuleEntry, ...]:
    """Returns the entries of one book. Each that house rules change says so."""
    return marking_entries(_unmarked_book)(context).entries


def _unmarked_book(context: Context) -> Reference:
    variant = variant_of(context.board)
    own = readings.IN_SOUTH if variant is SOUTH else readings.IN_WEST

    def completed(entry: RuleEntry, rule: str, common: str | None) -> RuleEntry:
        rulings = (common, own.get(rule), *_options(rule, context))
        if isinstance(entry.question, Combat):
            entry = replace(entry, question=_as_played(entry.question, context))
        return replace(entry, rule=rule, rulings=tuple(filter(None, rulings)), context=context)

    entries = [
        completed(entry, variant.cite(entry.rule), readings.IN_BOTH.get(entry.rule))
        for topic in _TOPICS
        for entry in topic.entries(context)
    ]
    if variant is SOUTH:
        entries += (completed(entry, entry.rule, None) for entry in south.entries(context))
    return Reference(in_order(entries))


def _as_played(example: Combat, context: Context) -> Combat:
    """Returns an example's attack with only such rolls as any house rules leave possible."""
    if example.roll is None:
        return example
    faces = attack_table(context, example.side).dice.faces
    first = example.but(roll=max(faces[0], min(faces[-1], example.roll)), fierce_roll=None, sam_rolls=None)
    result = first.ask(context).answer.result
    return first.but(
        fierce_roll=example.fierce_roll if result == "FC" else None,
        sam_rolls=example.sam_rolls if result == "[S]" else None,
    )


def _options(rule: str, context: Context) -> Iterator[str]:
    """Yields a line for each option whose title cites the rule, with its present setting."""
    in_south = variant_of(context.board) is SOUTH
    for name, line in context.options.citing(rule).items():
        if name in COMMON_OPTIONS or (name in SOUTH_OPTIONS) == in_south:
            yield line
