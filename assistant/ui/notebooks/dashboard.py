"""The dashboard inside a Jupyter cell."""

import panel as pn
from panel.viewable import Viewable

from assistant.store.database import data_folder
from assistant.store.recovery.kept_database import KeptDatabase
from assistant.ui.adapters.widgets import Widgets
from assistant.ui.dashboard import Dashboard
from assistant.ui.framework.tabs import MAP
from assistant.ui.specs import find_spec
from assistant.wargame.game import Game


def notebook_dashboard(game: Game) -> Viewable:
    """Returns a game's dashboard, on the same saved games as the server's."""
    spec = find_spec(game)
    pn.extension(inline=True)  # otherwise Panel fetches its scripts from the internet
    database = KeptDatabase(data_folder())
    widgets = Widgets(spec.styles, in_notebook=True)
    page = Dashboard(spec, database, widgets).page
    if MAP in page.builders:
        page.view_at(MAP)  # in a notebook, Panel draws no widget that is made later
    return widgets.screen
