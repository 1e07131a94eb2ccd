"""`assistant backups`: lists the backups, restores one, or salvages a damaged database."""

from contextlib import closing
from typing import Annotated

import typer

from assistant.core.errors import BadInput


def backups(
    restore: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Go back to this one. What it replaces is kept.")
    ] = None,
    salvage: Annotated[
        bool, typer.Option("--salvage", help="Go on with what can still be read of a damaged database.")
    ] = False,
) -> None:
    """Check the database and list its backups, the newest first."""
    from assistant.store.database import Database, data_folder
    from assistant.store.recovery import restoring as recovery
    from assistant.store.recovery.backups import backups_in
    from assistant.store.recovery.kept_database import damage_report

    if restore and salvage:
        raise BadInput("", "give --restore or --salvage, not both")
    with closing(Database(data_folder())) as database:
        found = backups_in(database.folder)
        if salvage:
            print(f"Salvaged {recovery.salvage(database)}.")
        elif restore:
            if restore > len(found):
                raise BadInput("restore", f"there is no backup {restore}; `assistant backups` lists them")
            chosen = found[restore - 1]
            holds = chosen.holds
            recovery.restore(database, chosen)
            print(f"Restored the backup of {chosen.title}, which holds {holds}. What it replaced is kept.")
        else:
            recovery.find_damage(database)
            lines = [
                f"{number:>2}  {each.title}  {each.holds if each.is_good else 'cannot be restored'}"
                for number, each in enumerate(found, 1)
            ]
            print(*lines or ["There are no backups yet."], *damage_report(database), sep="\n")
