"""The reference, with each option under the rule that it reads."""

from dataclasses import replace

from assistant.core.reference import Entry, Reference
from assistant.games.red_storm.options import Options, Table
from assistant.games.red_storm.teaching import air_entries, land_entries


def reference(table: Table) -> Reference:
    entries = (
        *land_entries.course(),
        *land_entries.attacking(table),
        *land_entries.moving(),
        *air_entries.air_to_air(),
        *air_entries.air_to_ground(),
    )
    return Reference(tuple(_at(table, entry) for entry in entries))


def _at(table: Table, entry: Entry) -> Entry:
    cited = f" ({entry.rule})"
    options = (
        f"An option. {title.removesuffix(cited)}: {table.options.shown(name)}. {field.description}"
        for name, field in Options.model_fields.items()
        if (title := field.title or "").endswith(cited)
    )
    return replace(entry, rulings=(*entry.rulings, *options), table=table)
