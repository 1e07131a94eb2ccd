"""The reference, with each option listed under the rule that it affects."""

from dataclasses import replace

from assistant.core.reference import Reference, RuleEntry
from assistant.games.red_storm.headings import ALSO_EXPLAINED
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.teaching import air_entries, land_entries


def reference(context: Context) -> Reference:
    entries = (
        *land_entries.course(context),
        *land_entries.attacking(context),
        *land_entries.moving(context),
        *air_entries.air_to_air(context),
        *air_entries.air_to_ground(context),
    )
    return Reference(tuple(_at(context, entry) for entry in entries))


def _at(context: Context, entry: RuleEntry) -> RuleEntry:
    rulings = (*entry.rulings, *context.options.citing(entry.rule).values())
    return replace(entry, rulings=rulings, covers=ALSO_EXPLAINED.get(entry.rule, ()), context=context)
