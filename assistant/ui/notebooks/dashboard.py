"""The dashboard inside a Jupyter cell."""

import panel as pn
from panel.viewable import Viewable

from assistant.store.database import data_folder
from assistant.store.kept_database import KeptDatabase
from assistant.ui.dashboard import Dashboard
from assistant.ui.designs import find_design


def notebook_dashboard(game: str) -> Viewable:
    design = find_design(game)
    pn.extension(inline=True)  # otherwise Panel fetches its scripts from the internet
    return Dashboard(design, KeptDatabase(data_folder())).screen
