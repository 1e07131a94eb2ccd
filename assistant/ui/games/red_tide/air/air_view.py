"""The Air view: strikes, air support, airborne drops and bases."""

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.red_tide.combat.attack import OF_EACH_KIND
from assistant.games.red_tide.compound import Sortie
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import is_south_alone
from assistant.ui.framework.actions import action
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.tabs import AIR
from assistant.ui.games.red_tide.air.bases_page import BasesPage
from assistant.ui.games.red_tide.air.drop_form import DropForm
from assistant.ui.games.red_tide.air.mission_form import MissionForm
from assistant.ui.games.red_tide.air.target_form import TargetForm
from assistant.ui.games.red_tide.combat.attack_form import AttackForm
from assistant.ui.games.red_tide.combat.combat_view import CombatView
from assistant.ui.games.red_tide.nuclear.nuclear_view import NuclearView
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page
from assistant.wargame.pact_and_nato import SIDES

_MISSIONS = ("Strike", "Support")
_PAGE_FOR = {"strike": "Strike", "combat": "Support", "recovery": "Bases"}  # by the step's activity


class AirView(PagedView[State], RedTidePart):
    """The Strike and Support pages are one form, whose `over_combat` input says which of them is open."""

    tab = AIR
    _has_opened = per_step[bool](False)  # whether a page has been opened in this step
    _asked_by = per_step[tuple[AttackForm, str] | None](None)  # the form that wants support, and its view

    def __init__(self, page: Page[State]) -> None:
        threshold = page.part(NuclearView).with_one_more if NuclearView.tab in page.builders else None
        self._mission, self._drop = MissionForm(page, self._deliver, threshold), DropForm(page)
        super().__init__(
            page, {**dict.fromkeys(_MISSIONS, self._mission), "Drop": self._drop, "Bases": BasesPage(page)}
        )

    def is_offered(self, tab: str) -> bool:
        return not (tab == "Drop" and is_south_alone(self.context))

    @property
    def open_page(self) -> str:
        if self._chosen_page in _MISSIONS:
            return "Support" if self._mission.shown["over_combat"] else "Strike"
        return self._chosen_page

    def turn_to(self, page: str) -> None:
        super().turn_to(page)
        self._has_opened = self._has_opened or page in self._pages
        mission = self._mission
        if page in _MISSIONS and page != self.open_page and not (mission.is_busy or mission.is_correcting):
            mission.update(over_combat=page == "Support")

    def arrive(self) -> None:
        """Opens a mission that waits for a roll, or else, once in each step, the page that the step needs."""
        if self._mission.is_busy:
            self._chosen_page = "Strike"
        elif not self._has_opened:
            self.turn_to(_PAGE_FOR.get(self.doing, "") if not self._mission.is_rolled else "")
        self._has_opened = True

    @action
    def use(self, tab: str) -> None:
        if self._chosen_page in _MISSIONS and tab != self.open_page:
            if self._mission.is_busy and not self.is_watching:
                raise BadInput("", "first finish this mission")
            if self._mission.is_correcting and tab in _MISSIONS:
                raise BadInput("", "first save or cancel the correction")
            self._asked_by = None
        self.turn_to(tab)

    def _begin(self, form: TargetForm, tab: str, hex: Hex | None) -> None:
        self.show(self.tab)
        self.use(tab)
        form.begin(hex)
        self.turn_to(tab)

    @action
    def strike_at(self, hex: Hex) -> None:
        self._begin(self._mission, "Strike", hex)

    @action
    def drop_at(self, hex: Hex | None) -> None:
        self._begin(self._drop, "Drop", hex)

    def support(self, editor: AttackForm) -> None:
        """Opens the Support page with an attack's air units. The survivors will go back to that form."""
        view = self.page.view
        self._begin(self._mission, "Support", None)
        self._asked_by = editor, view
        self._mission.update(side=editor["side"])
        self._mission.aim(editor["hex"])
        for force in (editor.attack, editor.defense):
            wing: list[dict[str, object]] = []
            for unit in force.air.units:
                # The attack's form does not ask the kind, and a third unit can only be a helicopter.
                is_third = sum(not each["helicopter"] for each in wing) == OF_EACH_KIND
                given = {"nation": unit["nation"], "shift": min(9, unit["shift"])}
                wing.append(given | {"helicopter": is_third or unit.get("helicopter", False)})
            if wing:
                self._mission.set(force.side, wing)

    def hand_over(self, editor: AttackForm) -> None:
        """Gives the attack the survivors of the mission that it asked for, once that is flown."""
        if self._asked_by and self._asked_by[0] is editor and not self._mission.is_correcting:
            self._mission.deliver(self._mission.place)

    def _deliver(self, sortie: Sortie) -> None:
        side, hex = sortie.mission.side, sortie.mission.hex
        if self._asked_by:
            editor, view = self._asked_by
        elif hex and self.state.position.stack(hex, SIDES.enemy[side]):
            from assistant.ui.games.red_tide.map.map_view import RedTideMap  # loaded only when needed

            editor, view = self.page.part(RedTideMap).attack.declare(hex), RedTideMap.name
        else:
            editor, view = self.page.part(CombatView).attack, CombatView.name
        editor.set_side(side)
        editor.set_air(sortie.attacker_air, sortie.defender_air)
        self.page.view, self._asked_by = view, None
        self.notices.say("The surviving support is in the attack")
