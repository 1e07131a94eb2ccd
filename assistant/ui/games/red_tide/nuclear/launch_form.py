"""A launch as it is planned: its side, its targets, and the threshold question that it would raise."""

from typing import cast

from assistant.core.hexes import Hex
from assistant.games.red_tide import from_state
from assistant.games.red_tide.movement.events import NeutralityChanged
from assistant.games.red_tide.nuclear.events import Launched
from assistant.games.red_tide.nuclear.threshold import Armageddon, Escalation
from assistant.games.red_tide.state import Fact, State
from assistant.games.red_tide.turn.events import FactChanged
from assistant.ui.framework.actions import action
from assistant.ui.framework.form import Inputs
from assistant.ui.games.red_tide.nuclear.rolls import ThresholdRoll
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import QuestionForm
from assistant.wargame.pact_and_nato import SIDES, Side


class LaunchForm(QuestionForm[State], RedTidePart):
    """A planned launch. Its inputs are the `side`, each side's targets, and a supposed count of `markers`.

    With no saved game, the players also give the `turn`, the `events` and the `pact_points`.
    """

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.threshold = ThresholdRoll(page, lambda: self.question)

    def start(self) -> Inputs:
        return {"side": self.state.phasing}

    @property
    def side(self) -> Side:
        return cast(Side, self["side"])

    @property
    def targets(self) -> list[Hex]:
        """The side's target hexes, one for each marker."""
        return self.items(f"{self.side} targets")

    @property
    def supposed(self) -> dict[str, object]:
        """The facts of the game that the players have given, which count only with no saved game."""
        names = () if self.open_game.saved else ("turn", "events", "pact_points")
        return {name: self[name] for name in names if self[name] is not None}

    def with_one_more(self, side: Side) -> Armageddon:
        """Returns the side's threshold question, as if it made one more nuclear attack."""
        return Armageddon.parse(from_state.armageddon(self.state, side, 1).as_json() | self.supposed)

    @property
    def can_launch(self) -> bool:
        """False while the turn or the events are supposed, since a launch would begin a game without them."""
        return self.with_one_more(self.side) == from_state.armageddon(self.state, self.side, 1)

    @property
    def is_due(self) -> bool:
        """Whether the side must roll for the threshold, and is aiming no further marker."""
        return self.state.arsenals[self.side].threshold_due and not self.targets

    @property
    def question(self) -> Armageddon:
        """The threshold question for the attacks that are made or planned, or else for one more."""
        if self.is_due:
            return from_state.armageddon(self.state, self.side)
        planned = from_state.armageddon(self.state, self.side, len(self.targets) or 1)
        return Armageddon.parse(
            planned.as_json() | self.supposed | {"markers": self["markers"] or planned.markers}
        )

    def update(self, **inputs: object) -> None:
        """Changes some inputs, and closes the card of a threshold roll that was made for the old ones."""
        if self.threshold.is_rolled:
            self.threshold.clear()
        super().update(**inputs)

    @action
    def set_side(self, side: Side) -> None:
        self.update(side=side, markers=None)

    def _set_targets(self, hexes: list[Hex]) -> None:
        self.update(**{f"{self.side} targets": hexes}, markers=None)

    @action
    def aim(self) -> None:
        self.add_targets(self.typed_hexes("hex", on_any_board=True))
        self.fill("hex")

    def add_targets(self, hexes: list[Hex]) -> None:
        """Aims a marker at each hex. Raises `BadInput` if the side may not launch them all."""
        targets = [*self.targets, *hexes]
        Launched.parse({"side": self.side, "hexes": targets}).outcome(self.state, self.context)
        self._set_targets(targets)

    @action
    def drop_target(self, hex: Hex, aimed: int) -> None:
        """Takes one marker off the hex, if it still has the `aimed` markers that the screen showed."""
        if (targets := self.targets).count(hex) == aimed:
            targets.remove(hex)
            self._set_targets(targets)

    @action
    def launch(self) -> None:
        """Launches the markers. Hexes that were typed and not aimed at are added first, for another look."""
        if self.typed("hex"):
            self.aim()
            self.notices.say("The hexes that you typed are added. Check the risk, and launch.")
        elif self.targets and self.can_launch:
            self.open_game.record(Launched(side=self.side, hexes=tuple(self.targets)))
            self._set_targets([])

    @action
    def suppose(self, name: str, value: object) -> None:
        Armageddon.parse(self.question.as_json() | {name: value})
        self.set(name, value)

    @action
    def set_event(self, event: Escalation, holds: bool) -> None:
        """Records whether something that modifies the roll has happened, or with no game, supposes it."""
        if not self.open_game.saved:
            self.set_member("events", event, holds)
        elif event.endswith("_violated"):
            self.open_game.record(
                NeutralityChanged.parse({"country": event.removesuffix("_violated"), "violated": holds})
            )
        else:
            fact = f"{SIDES.enemy[self.side]}_detonated_first" if event == "enemy_detonated_first" else event
            self.open_game.record(FactChanged(fact=cast(Fact, fact), holds=holds))
