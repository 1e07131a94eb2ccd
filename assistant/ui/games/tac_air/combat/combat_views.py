"""The Combat and Air views: a page for each kind of combat."""

from assistant.games.tac_air.air.air_combat import AirCombat
from assistant.games.tac_air.air.air_defense import AirDefense
from assistant.games.tac_air.air.air_support import AirSupport
from assistant.games.tac_air.air.wild_weasels import Arm
from assistant.games.tac_air.combat.bridges import BridgeAttack
from assistant.games.tac_air.combat.maneuver import AntiTank, Combat, Counterbattery
from assistant.games.tac_air.state import State
from assistant.ui.framework.tabs import AIR, COMBAT
from assistant.ui.games.tac_air.combat.fight import AirDefensePage, FightPage, SupportPage
from assistant.ui.games.tac_air.combat.forces import ForceCard, UnitKind
from assistant.ui.games.tac_air.pages import FormsView
from assistant.ui.play.part import Page

_ATTACK, _DEFENCE = UnitKind("attackers", "Attack", "a", "A"), UnitKind("defenders", "Defence", "b", "B")
_GROUND, _TARGET = ForceCard("Attack", (_ATTACK,)), ForceCard("Defence", (_DEFENCE,))
MANEUVER = (
    ForceCard("Attack", (_ATTACK, UnitKind("attacker_artillery", "Artillery", "a", "A", "ARTY"))),
    ForceCard("Defence", (_DEFENCE, UnitKind("defender_artillery", "Guns", "b", "B", "ARTY"))),
)


def _aircraft(label: str, *more: UnitKind) -> ForceCard:
    return ForceCard("Attack", (UnitKind("attackers", "Attack", "factor", label), *more))


class CombatView(FormsView):
    tab = COMBAT

    def __init__(self, page: Page[State]) -> None:
        self.maneuver = FightPage(page, Combat, "Maneuver", MANEUVER)
        counterbattery = FightPage(page, Counterbattery, "Counterbattery", (_GROUND, _TARGET))
        anti_tank = FightPage(page, AntiTank, "ATGM", (_GROUND, _TARGET), ["distance"])
        super().__init__(page, [self.maneuver, counterbattery, anti_tank])


class AirView(FormsView):
    tab = AIR

    def __init__(self, page: Page[State]) -> None:
        flying = ForceCard(
            "Defence",
            (
                UnitKind("aircraft", "Defence", "factor", "C"),
                UnitKind("helicopters", "Helo", "b", "B", "HELO"),
            ),
        )
        quarry = ForceCard("Defence", (UnitKind("defenders", "Defence", "factor", "A or B", "A/B"),))
        strikers = _aircraft("B", UnitKind("joint_helicopters", "Helo", "a", "A", "HELO"))
        self.air_defence = AirDefensePage(page, AirDefense, "Air defence", (_GROUND, flying))
        self.support = SupportPage(page, AirSupport, "Support", (strikers, _TARGET), ["order"])
        pages = [
            self.air_defence,
            FightPage(page, AirCombat, "Air combat", (_aircraft("A"), quarry), ["missile_modifier", "rear"]),
            self.support,
            FightPage(page, Arm, "ARM", (_aircraft("A"), _TARGET), ["reacting"]),
            FightPage(page, BridgeAttack, "Bridge", (_aircraft("B"), ForceCard("Defence", ()))),
        ]
        super().__init__(page, pages)
