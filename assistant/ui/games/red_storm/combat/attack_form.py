"""The form of a land attack, which the Attack view and the lab each have."""

from htpy import Node, div, h2, section, small

from assistant.core.words import counted, signed
from assistant.games.red_storm import printed
from assistant.games.red_storm.combat.assets import MOST_ASSETS
from assistant.games.red_storm.combat.attacks import MOST_MODIFIER
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, group
from assistant.ui.games.red_storm.inputs import HITS, side_names
from assistant.ui.play.question_form import QuestionForm
from assistant.wargame.pact_and_nato import SIDES, Side


class AttackForm(QuestionForm[State]):
    """The inputs of one land attack, and their controls."""

    def start(self) -> Inputs:
        return {"side": self.state.phasing or "pact"}

    @property
    def is_ready(self) -> bool:
        """Whether both printed ratings have been tapped."""
        return bool(self["rating"] and self["defender_rating"])

    def forces(self, support_hint: str = "2 dice", above: tuple[Node, Node] = (None, None)) -> Node:
        """Draws the controls for the side, both units and the ground. `above` goes over each unit."""
        side: Side = self["side"]
        ground = (
            self.member("terrain", each, signed(shift(self.context)) + " armour" * (each == "city"))
            for each, shift in printed.AGAINST_LAND.items()
        )
        rivers = (
            self.either("across", each, shift.row, signed(shift(self.context)))
            for each, shift in printed.RIVERS.items()
        )
        return [
            self.one_of("side", side_names("attacks"), "Who attacks", sides=True),
            above[0],
            self.unit("Attacker", "", side, self.flag("armour", "Armour")),
            above[1],
            self.unit(
                "Defender", "defender_", SIDES.enemy[side], self.hits_button("defender_hits", "Defender")
            ),
            section(".card.ground", data_key="ground")[
                group("Ground", ground, rivers, self.flag("support", "Support", support_hint), style="thirds")
            ],
        ]

    def unit(self, role: str, prefix: str, side: Side, extra: Node) -> Node:
        """Draws the card of one land unit, whose inputs' names begin with `prefix`."""
        return section(class_=["card", "unit", side], data_key=role)[
            div(".role")[h2[role]],
            self.numbers(f"{prefix}rating", role, ENDURANCE, extra),
            self._assets(f"{prefix}assets", role, side),
        ]

    def hits_button(self, name: str, role: str) -> Node:
        """Draws a button that counts a unit's hits, and goes round to none."""
        hits = self[name] or 0
        tap = do(self.set, name, (hits + 1) % len(HITS))
        return button(counted(hits, "hit"), tap, style="toggle", name=f"{role}'s hits: {hits}", on=bool(hits))

    def _assets(self, name: str, role: str, side: Side) -> Node:
        held = self.items(name)

        def asset_button(asset: str, bonus: int) -> Node:
            after = (
                [each for each in held if each != asset] if asset in held else [*held, asset][-MOST_ASSETS:]
            )
            only_bridges = asset == "engineer" and not bonus
            face = [
                asset.title(),
                small["rivers" if only_bridges else signed(bonus * max(1, held.count(asset)))],
            ]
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
            asset_button(asset, bonus(self.context))
            for asset, bonus in printed.BONUS.items()
            if asset != "armour" or side == "pact" or "armour" in held
        )
        return group(f"{role}'s assets", buttons, twice, style="row assets")

    def rarities(self) -> Node:
        """Draws the controls that few attacks need."""
        return [
            group("Rare", self.flag("trapped", "Defender cannot retreat")),
            self.count("hits", "Attacker's hits", HITS),
            self.count("other_modifier", "Other modifier", range(-MOST_MODIFIER, MOST_MODIFIER + 1)),
        ]
