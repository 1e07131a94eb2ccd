"""The form of a land attack, which the Attack view and the lab each have."""

from htpy import Node, div, h2, section, small

from assistant.core.words import counted, signed
from assistant.games.red_storm.combat.assets import BONUS, MOST_ASSETS
from assistant.games.red_storm.combat.attacks import MOST_MODIFIER
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.movement.terrain import AGAINST_LAND, RIVER_NAMES, RIVERS
from assistant.games.red_storm.sides import ENEMY, Side
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.parts import button, group
from assistant.ui.games.red_storm.air.wings import side_names
from assistant.ui.games.red_storm.form import DiceForm
from assistant.ui.play.part import Page

HITS = range(max(ENDURANCE.values()) + 1)
NEW_SPACE: dict[str, object] = {"is_second": False, "paid_by": None}


class AttackForm(DiceForm):
    def __init__(self, page: Page[State], name: str, **start: object) -> None:
        super().__init__(page, name, side="pact", **start)

    def update(self, **fields: object) -> None:
        """A change of side, or any change after the roll, begins another attack, with its own marker."""
        is_another = self.rolls or fields.get("side", self["side"]) != self["side"]
        super().update(**(NEW_SPACE if is_another else {}) | fields)

    def turn_to_second(self) -> None:
        """The same attacker, on the same ground."""
        lasts, first = bool(self["support"]) and self.context.options.support_lasts, self._kept
        self.clear("side", "rating", "armour", "assets", "hits", "terrain", "across", "other_modifier")
        self.update(support=lasts, is_second=True, paid_by=first if lasts else None)

    @property
    def needs_marker(self) -> bool:
        """Not if the attack on the front unit spent one, and has not been undone."""
        return bool(self["support"]) and not (self["paid_by"] and self.open_game.stands(self["paid_by"]))

    @property
    def is_ready(self) -> bool:
        return bool(self["rating"] and self["defender_rating"])

    def forces(self, support_hint: str = "2 dice") -> Node:
        side: Side = self["side"]
        is_new = not self["defender_rating"]
        ground = (
            self.member("terrain", each, signed(value) + " armour" * (each == "city"))
            for each, value in AGAINST_LAND.items()
        )
        rivers = (
            self.either("across", each, RIVER_NAMES[each], signed(value)) for each, value in RIVERS.items()
        )
        return [
            # A new attack scrolls back to the top.
            div(data_key=f"start {is_new}", data_reveal=is_new)[
                self.one_of("side", side_names("attacks"), "Who attacks", sides=True)
            ],
            self.unit("Attacker", "", side, self.flag("armour", "Armour")),
            self.unit("Defender", "defender_", ENEMY[side], self.hits_key("defender_hits", "Defender")),
            section(".card.ground", data_key="ground")[
                group("Ground", ground, rivers, self.flag("support", "Support", support_hint), style="thirds")
            ],
        ]

    def unit(self, role: str, prefix: str, side: Side, extra: Node) -> Node:
        return section(class_=["card", "unit", side], data_key=role)[
            div(".role")[h2[role]],
            self.numbers(f"{prefix}rating", role, ENDURANCE, extra),
            self._assets(f"{prefix}assets", role, side),
        ]

    def hits_key(self, name: str, role: str) -> Node:
        hits = self[name] or 0
        tap = do(self.set, name, (hits + 1) % len(HITS))
        return button(counted(hits, "hit"), tap, style="toggle", name=f"{role}'s hits: {hits}", on=bool(hits))

    def _assets(self, name: str, role: str, side: Side) -> Node:
        held = self.items(name)

        def asset_key(asset: str, bonus: int) -> Node:
            after = (
                [each for each in held if each != asset] if asset in held else [*held, asset][-MOST_ASSETS:]
            )
            face = [asset.title(), small[signed(bonus * max(1, held.count(asset))) if bonus else "rivers"]]
            return button(
                face, do(self.set, name, after), style="toggle", name=f"{role}'s {asset}", on=asset in held
            )

        twice = button(
            "×2",
            do(self.set, name, held[:1] if held[1:] else held * MOST_ASSETS),
            style="toggle",
            name=f"{role} has two of that asset",
            on=len(held) > len({*held}),
            disabled=len({*held}) != 1,
        )
        buttons = (
            asset_key(*each)
            for each in BONUS.items()
            if each[0] != "armour" or side == "pact" or "armour" in held
        )
        return group(f"{role}'s assets", buttons, twice, style="row assets")

    def rarities(self) -> Node:
        return [
            group("Rare", self.flag("trapped", "Defender cannot retreat")),
            self.count("hits", "Attacker's hits", HITS),
            self.count("other_modifier", "Other modifier", range(-MOST_MODIFIER, MOST_MODIFIER + 1)),
        ]
