"""The Combat and Air views: a page for each kind of combat."""

from assistant.games.tac_air.air.air_combat import AirCombat
from assistant.games.tac_air.air.air_defense import AirDefense
from assistant.games.tac_air.air.air_support import AirSupport
from assistant.games.tac_air.air.wild_weasels import Arm
from assistant.games.tac_air.combat.bridges import BridgeAttack
from assistant.games.tac_air.combat.maneuver import AntiTank, Combat, Counterbattery
from assistant.games.tac_air.state import State
from assistant.ui.games.tac_air.combat.fight import AirDefensePage, FightPage
from assistant.ui.games.tac_air.combat.forces import Kind, Tray
from assistant.ui.games.tac_air.pages import FormsView
from assistant.ui.play.part import Page

_ATTACK, _DEFENCE = Kind("attackers", "Attack", "a", "A"), Kind("defenders", "Defence", "b", "B")
_GROUND, _TARGET = Tray("Attack", (_ATTACK,)), Tray("Defence", (_DEFENCE,))
MANEUVER = (
    Tray("Attack", (_ATTACK, Kind("attacker_artillery", "Artillery", "a", "A", "ARTY"))),
    Tray("Defence", (_DEFENCE, Kind("defender_artillery", "Guns", "a", "artillery", "ARTY"))),
)


def _aircraft(label: str, *more: Kind) -> Tray:
    return Tray("Attack", (Kind("attackers", "Attack", "factor", label), *more))


class CombatView(FormsView):
    name, title = "combat", "Combat"
    icon = "M12 2v5M12 17v5M2 12h5M17 12h5M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 11.9v.2"

    def __init__(self, page: Page[State]) -> None:
        self.maneuver = FightPage(page, Combat, "Maneuver", MANEUVER)
        counterbattery = FightPage(page, Counterbattery, "Counterbattery", (_GROUND, _TARGET))
        anti_tank = FightPage(page, AntiTank, "ATGM", (_GROUND, _TARGET), ["distance"])
        super().__init__(page, [self.maneuver, counterbattery, anti_tank])


class AirView(FormsView):
    name, title = "air", "Air"
    icon = "M12 2l2 7 8 5v2l-8-2-.5 5 2.500 2v1l-4-1-4 1v-1l2.500-2-.5-5-8 2v-2l8-5z"

    def __init__(self, page: Page[State]) -> None:
        flying = Tray(
            "Defence",
            (Kind("aircraft", "Defence", "factor", "C"), Kind("helicopters", "Helo", "b", "B", "HELO")),
        )
        quarry = Tray("Defence", (Kind("defenders", "Defence", "factor", "A or B", "A/B"),))
        strikers = _aircraft("B", Kind("joint_helicopters", "Helo", "a", "A", "HELO"))
        pages = [
            AirDefensePage(page, AirDefense, "Air defence", (_GROUND, flying)),
            FightPage(page, AirCombat, "Air combat", (_aircraft("A"), quarry), ["missile_modifier", "rear"]),
            FightPage(page, AirSupport, "Support", (strikers, _TARGET), ["order"]),
            FightPage(page, Arm, "ARM", (_aircraft("A"), _TARGET), ["reacting"]),
            FightPage(page, BridgeAttack, "Bridge", (_aircraft("B"), Tray("Defence", ()))),
        ]
        super().__init__(page, pages)
