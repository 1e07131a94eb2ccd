"""Assembles Iron Tide's reference, drills and aid into its `Teaching`."""

from dataclasses import replace

from assistant.core.reference import Reference, RuleEntry
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import READINGS
from assistant.games.iron_tide.teaching import combat_topics, field_topics, unit_topics
from assistant.games.iron_tide.teaching.aid import sections
from assistant.games.iron_tide.teaching.drills import KINDS
from assistant.wargame.game import Game
from assistant.wargame.teaching import Teaching, marking_entries, marking_sections


def _reference(context: Context) -> Reference:
    def completed(entry: RuleEntry) -> RuleEntry:
        rules = (entry.rule, *entry.covers)
        options = context.options.citing(*rules).values()
        return replace(
            entry,
            context=context,
            rulings=(*entry.rulings, *(READINGS[rule] for rule in rules if rule in READINGS), *options),
        )

    # This book's numbers are decimals: 11.21 comes before 11.3.
    entries = sorted(
        (*field_topics.entries(context), *combat_topics.entries(context), *unit_topics.entries(context)),
        key=lambda entry: float(entry.rule),
    )
    return Reference(tuple(map(completed, entries)))


def teaching(game: Game) -> Teaching:
    aid = marking_sections(lambda context: sections(context, _reference(context)))
    return Teaching(game, KINDS, aid, marking_entries(_reference))
