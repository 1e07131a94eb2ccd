"""My copy for an added game, whose VASSAL page also keeps the pictures of the module's counters."""

from assistant.games.added.state import State
from assistant.ui.play.part import Page
from assistant.ui.views.my_copy.module_page import ModulePage
from assistant.ui.views.my_copy.my_copy_view import MyCopyView


class AddedModulePage(ModulePage[State]):
    keeps_counters = True
    counters_page = "Counters"
    brings = "counters' pictures, whose figures the Counters page reads."


def my_copy_view(page: Page[State]) -> MyCopyView[State]:
    return MyCopyView(page, AddedModulePage(page))
