"""The Air view: strikes, air support, airborne drops and bases."""

from collections.abc import Callable

from htpy import Node, div

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.red_tide.air.missions import OF_EACH_KIND, Flyer
from assistant.games.red_tide.events.compound import Sortie
from assistant.games.red_tide.nuclear.threshold import Armageddon
from assistant.games.red_tide.sequence import activity, phase
from assistant.games.red_tide.sides import ENEMY, Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import is_south_alone
from assistant.ui.parts import columns, tabs
from assistant.ui.red_tide.air.bases_page import BasesPage
from assistant.ui.red_tide.air.drop_page import DropPage
from assistant.ui.red_tide.air.mission_page import MissionPage
from assistant.ui.red_tide.attack_editor import AttackEditor
from assistant.ui.red_tide.part import RedTideView
from assistant.ui.view import Page, action, do


class AirView(RedTideView):
    name = "air"
    title = "Air"
    icon = "M12 2l2 7 8 5v2l-8-2-.5 5 2.500 2v1l-4-1-4 1v-1l2.500-2-.5-5-8 2v-2l8-5z"

    def __init__(
        self,
        page: Page[State],
        calculator: AttackEditor,
        on_map: Callable[[Hex], AttackEditor],
        threshold: Callable[[Side], Armageddon] | None,
    ) -> None:
        """`on_map` declares an attack on a hex, and `threshold` is a side's with one more nuclear attack."""
        super().__init__(page)
        self._mission = MissionPage(page, self._deliver, threshold)
        self._drop, self._bases = DropPage(page), BasesPage(page)
        self._calculator, self._on_map = calculator, on_map
        self._asked_by: tuple[AttackEditor, str] | None = (
            None  # the form that the support is for, and its view
        )
        self._tab = "Strike"
        self._step: object = None

    def catch_up(self) -> None:
        if sortie := self._mission.sortie:
            self._tab = "Support" if sortie.mission.over_combat else "Strike"
        self._mission.over_combat = self._tab == "Support"
        self._mission.packages.catch_up()

    def arrive(self) -> None:
        """A new step opens the page that it needs."""
        state = self.state
        is_idle = not (self._mission.sortie or any(self._mission.packages.wings.values()))
        if self._step != (state.turn, state.step) and is_idle:
            doing = activity(state.step, state.nato_order)
            self._tab = {"strike": "Strike", "combat": "Support", "recovery": "Bases"}.get(doing, self._tab)
            self._mission.side = phase(state.step)
        self._step = (state.turn, state.step)

    @action
    def use(self, tab: str) -> None:
        if tab != self._tab:
            if (sortie := self._mission.sortie) and sortie.unfinished:
                raise BadInput("", "first finish this mission")
            self._mission.dismiss()
            self._tab, self._asked_by = tab, None

    def _open(self, tab: str) -> None:
        self.show(self.name)
        self.use(tab)
        self._mission.dismiss()

    @action
    def strike_at(self, hex: Hex) -> None:
        self._open("Strike")
        self._mission.begin(phase(self.state.step), hex)

    @action
    def drop_at(self, hex: Hex) -> None:
        self._open("Drop")
        self._drop.begin(phase(self.state.step), hex)

    @action
    def support(self, editor_name: str) -> None:
        editor, view = self.page.parts[editor_name], self.page.view
        assert isinstance(editor, AttackEditor)
        self._open("Support")
        self._asked_by, form = (editor, view), editor.entered
        self._mission.begin(form.side, form.hex)
        for force in (form.attack, form.defense):
            wing = self._mission.packages.wings[force.side]
            for unit in force.air:
                # The form's own keys do not ask the kind, and a third unit can only be a helicopter.
                is_third = sum(not each.helicopter for each in wing) == OF_EACH_KIND
                given = {"nation": unit.nation, "shift": min(9, unit.figure)}
                wing.append(
                    Flyer.parse(given | {"helicopter": is_third or unit.more.get("helicopter", False)})
                )

    def _deliver(self, sortie: Sortie) -> None:
        side, hex = sortie.mission.side, sortie.mission.hex
        if self._asked_by:
            editor, view = self._asked_by
        elif hex and self.state.position.stack(hex, ENEMY[side]):
            editor, view = self._on_map(hex), "map"
        else:
            editor, view = self._calculator, "combat"
        if editor.entered.is_settled or editor.entered.side != side:
            editor.clear(side)
        editor.set_air(sortie.attacker_air, sortie.defender_air)
        self.page.view, self._asked_by = view, None
        self.sitting.say("The surviving support is in the attack")

    def render(self) -> Node:
        pages: dict[str, MissionPage | DropPage | BasesPage] = {
            "Strike": self._mission,
            "Support": self._mission,
            "Drop": self._drop,
            "Bases": self._bases,
        }
        if is_south_alone(self.table):
            del pages["Drop"]
        headline, cards = pages[self._tab].draw()
        return [
            tabs("Air pages", pages, self._tab, lambda tab: do(self.use, tab)),
            headline,
            div(data_key=self._tab)[columns(*cards)],
        ]
