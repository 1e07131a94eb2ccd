"""The dashboard inside a Jupyter cell."""

import panel as pn
from panel.viewable import Viewable

from assistant.store.database import data_folder
from assistant.store.recovery.kept_database import KeptDatabase
from assistant.ui.dashboard import Dashboard
from assistant.ui.specs import find_spec


def notebook_dashboard(game: str) -> Viewable:
    spec = find_spec(game)
    pn.extension(inline=True)  # otherwise Panel fetches its scripts from the internet
    return Dashboard(spec, KeptDatabase(data_folder())).screen
