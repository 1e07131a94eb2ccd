"""The reference, with each option listed under the rule that it affects."""

from dataclasses import replace

from assistant.core.reference import Reference, RuleEntry
from assistant.games.red_storm.options import Context, Options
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
    cited = f" ({entry.rule})"
    options = (
        f"An option. {title.removesuffix(cited)}: {context.options.shown(name)}. {field.description}"
        for name, field in Options.model_fields.items()
        if (title := field.title or "").endswith(cited)
    )
    return replace(entry, rulings=(*entry.rulings, *options), context=context)
