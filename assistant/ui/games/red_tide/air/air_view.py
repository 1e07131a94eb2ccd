"""The Air view: strikes, air support, airborne drops and bases."""

from htpy import Node, div

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.red_tide.air.missions import OF_EACH_KIND, Flyer
from assistant.games.red_tide.compound import Sortie
from assistant.games.red_tide.sides import ENEMY
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import phase
from assistant.games.red_tide.variants import is_south_alone
from assistant.ui.framework.actions import action
from assistant.ui.framework.parts import columns
from assistant.ui.framework.tabs import AIR
from assistant.ui.games.red_tide.air.bases_page import BasesPage
from assistant.ui.games.red_tide.air.drop_page import DropPage
from assistant.ui.games.red_tide.air.mission_page import MissionPage
from assistant.ui.games.red_tide.combat.attack_form import AttackForm
from assistant.ui.games.red_tide.combat.combat_view import CombatView
from assistant.ui.games.red_tide.nuclear.nuclear_view import NuclearView
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page

_MISSIONS = ("Strike", "Support")


class AirView(PagedView[State], RedTidePart):
    tab = AIR

    def __init__(self, page: Page[State]) -> None:
        threshold = page.part(NuclearView).with_one_more if NuclearView.tab in page.builders else None
        self._mission = MissionPage(page, self._deliver, threshold)
        self._drop, self._bases = DropPage(page), BasesPage(page)
        self._form = self._mission.declared
        self._sheets: dict[str, MissionPage | DropPage | BasesPage] = {
            **dict.fromkeys(_MISSIONS, self._mission),
            "Drop": self._drop,
            "Bases": self._bases,
        }
        super().__init__(page, self._sheets)
        self._asked_by: tuple[AttackForm, str] | None = None  # the form that the support is for, and its view
        self._step: object = None

    def is_offered(self, tab: str) -> bool:
        return not (tab == "Drop" and is_south_alone(self.context))

    @property
    def open_page(self) -> str:
        """A mission in the air shows under its own tab, whichever kind this device was declaring."""
        if self._chosen_page in _MISSIONS and (sortie := self._mission.sortie):
            return "Support" if sortie.mission.over_combat else "Strike"
        return self._chosen_page

    def turn_to(self, page: str) -> None:
        super().turn_to(page)
        if page in self._sheets:
            self._step = (self.state.turn, self.state.step)
            self.catch_up()

    def catch_up(self) -> None:
        if not self._form.is_begun:
            self._chosen_page = self.open_page
        if self._chosen_page in _MISSIONS:
            self._form.over_combat = self._chosen_page == "Support"
        self._form.packages.catch_up()

    def arrive(self) -> None:
        """A new step opens the page that it needs, and so does a mission that waits for a roll."""
        state, sortie = self.state, self._mission.sortie
        if sortie and sortie.unfinished:
            self._chosen_page = "Support" if self._form.over_combat else "Strike"
        elif self._step != (state.turn, state.step) and not (sortie or self._form.is_begun):
            self._chosen_page = {"strike": "Strike", "combat": "Support", "recovery": "Bases"}.get(
                self.doing, self._chosen_page
            )
            self._form.side = phase(state.step)
            self._drop.follow(phase(state.step))
        self._step = (state.turn, state.step)

    @action
    def use(self, tab: str) -> None:
        if tab == self.open_page:
            return
        if self._chosen_page in _MISSIONS:
            if (sortie := self._mission.sortie) and sortie.unfinished and not self.is_watching:
                raise BadInput("", "first finish this mission")
            self._mission.dismiss()
        self.turn_to(tab)
        self._asked_by = None

    def _open(self, tab: str) -> None:
        self.show(self.tab)
        self.use(tab)
        self._mission.dismiss()
        self.catch_up()  # so that the units about to be added get the tasks of this kind of mission

    @action
    def strike_at(self, hex: Hex) -> None:
        self._open("Strike")
        self._form.begin(phase(self.state.step), hex)

    @action
    def drop_at(self, hex: Hex | None) -> None:
        self._open("Drop")
        self._drop.begin(phase(self.state.step), hex)

    def support(self, editor: AttackForm) -> None:
        view = self.page.view
        self._open("Support")
        self._asked_by = editor, view
        self._form.begin(editor["side"], editor["hex"])
        for force in (editor.attack, editor.defense):
            wing = self._form.packages.wings[force.side]
            for unit in force.air.units:
                # The form's own keys do not ask the kind, and a third unit can only be a helicopter.
                is_third = sum(not each.helicopter for each in wing) == OF_EACH_KIND
                given = {"nation": unit["nation"], "shift": min(9, unit["shift"])}
                wing.append(Flyer.parse(given | {"helicopter": is_third or unit.get("helicopter", False)}))

    def _deliver(self, sortie: Sortie) -> None:
        side, hex = sortie.mission.side, sortie.mission.hex
        if self._asked_by:
            editor, view = self._asked_by
        elif hex and self.state.position.stack(hex, ENEMY[side]):
            from assistant.ui.games.red_tide.map.map_view import RedTideMap  # loaded only when needed

            editor, view = self.page.part(RedTideMap).attack.declare(hex), RedTideMap.name
        else:
            editor, view = self.page.part(CombatView).attack, CombatView.name
        editor.set_side(side)
        editor.set_air(sortie.attacker_air, sortie.defender_air)
        self.page.view, self._asked_by = view, None
        self.notices.say("The surviving support is in the attack")

    def under_tabs(self, tab: str) -> Node:
        headline, cards = self._sheets[tab].draw()
        return [headline, div(data_key=tab)[columns(*cards)]]
