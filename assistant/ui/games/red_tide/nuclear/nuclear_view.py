"""The Nuclear view: the chance of Armageddon first, then the launch, the threshold and the detonations."""

from htpy import Node, b, div, h3, p, small, span

from assistant.core.hexes import Hex
from assistant.core.words import counted, percent, signed
from assistant.games.red_tide.nuclear import launches
from assistant.games.red_tide.nuclear.threshold import (
    DESPERATE,
    DESPERATE_AT,
    HIGHEST_ROW,
    THRESHOLD,
    Armageddon,
    modifiers,
)
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import (
    button,
    card,
    cited,
    columns,
    group,
    reasons,
    stepper,
    submit,
    switch,
    toggle,
    verdict,
)
from assistant.ui.games.red_tide.counters import side_choices
from assistant.ui.games.red_tide.nuclear.launch_form import LaunchForm
from assistant.ui.games.red_tide.nuclear.nuclear_record import NuclearRecord
from assistant.ui.games.red_tide.nuclear.rolls import DetonationRoll
from assistant.ui.games.red_tide.part import RedTideView
from assistant.ui.games.red_tide.tabs import CIVILIANS, NUCLEAR
from assistant.ui.play.part import Page
from assistant.wargame.figures import numbers_of
from assistant.wargame.pact_and_nato import SIDES


class NuclearView(LaunchForm, RedTideView):
    tab = NUCLEAR

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._record = NuclearRecord(page)
        self._detonations = [DetonationRoll(page, side) for side in SIDES]

    def arrive(self) -> None:
        due = next((side for side, arsenal in self.state.arsenals.items() if arsenal.threshold_due), None)
        if (side := due or (self.side if self.targets else self.state.phasing)) != self.side:
            self.set_side(side)

    @action
    def aim_at(self, hex: Hex) -> None:
        self.show(self.tab)
        self.add_targets([hex])

    def render(self) -> Node:
        question = self.question
        ruling = question.ask(self.context)
        sides = switch("Side", side_choices(), self.side, lambda side: do(self.set_side, side), sides=True)
        return [
            self._verdict(question),
            columns(
                [
                    sides,
                    self.threshold.render()
                    if self.open_game.saved and (self.is_due or self.threshold.shown.rolls)
                    else None,
                    [each.render() for each in self._detonations],
                    button("Place the exodus", CIVILIANS.link, style="primary")
                    if self.flight.exodus == "due"
                    else None,
                    self._plan(question),
                ],
                [
                    card("What changes the roll for Armageddon", self._modifiers(question), reasons(ruling)),
                    None if self.open_game.saved else self.threshold.render(),
                ],
                self._record.cards(self.side),
            ),
        ]

    def _verdict(self, question: Armageddon) -> Node:
        if loser := self.state.armageddon:
            return verdict("End", b["Armageddon"], f"{SIDES.titles[loser]} loses the game.", style="bad")
        ruling = question.ask(self.context)
        chance, count = ruling.answer.armageddon, counted(question.markers, "nuclear attack")
        side = SIDES.titles[question.side]
        need = (
            f"{side} loses the game unless it rolls {ruling.answer.least_safe_roll} or more on two dice."
            if 0 < chance < 1
            else f"{side} loses the game, whatever it rolls."
            if chance
            else f"{side} is safe, whatever it rolls."
        )
        launch = (
            button("Launch", do(self.launch), style="danger", name="Launch the markers")
            if self.targets and self.can_launch
            else None
        )
        rolled = self.threshold.shown
        is_next = (
            not (self.is_due or self.targets or self.supposed or self["markers"]) and question.markers > 1
        )
        return verdict(
            percent(chance),
            b[
                f"Risk of Armageddon with one more nuclear attack, making {question.markers}"
                if is_next
                else f"Risk of Armageddon after {count}"
            ],
            rolled.headline() if rolled.rolls and not rolled.number else need,
            style="bad" if chance else "",
            aside=launch,
        )

    def _plan(self, question: Armageddon) -> Node:
        left = launches.markers_left(self.state, self.side) - len(self.targets)
        targets = (
            button(
                [hex, small["✕"]],
                do(self.drop_target, hex, self.targets.count(hex)),
                name=f"Take the marker off {hex}",
            )
            for hex in self.targets
        )
        ladder = (
            button(
                [
                    span[f"{count}{'+' if count == HIGHEST_ROW else ''}"],
                    small[percent(question.but(markers=count).ask(self.context).answer.armageddon)],
                ],
                do(self.suppose, "markers", count),
                style="toggle",
                name=f"{counted(count, 'attack')} in all",
                on=count == min(question.markers, HIGHEST_ROW),
                disabled=self.is_due or bool(self.targets),
            )
            for count in range(1, HIGHEST_ROW + 1)
        )
        least = launches.least_to_detonate(self.context, self.side)
        detonates = launches.Detonation(side=self.side).ask(self.context).answer.detonates
        return card(
            "Launch",
            self.form(
                "aim",
                do(self.aim),
                div(".wide")[self.field("hex", "Target hexes, one for each marker", digits=True)],
                submit("Aim"),
            ),
            group("Targets", targets, style="chips") if self.targets else None,
            cited(launches.launch_warnings(self.state, self.side), "warnings") if self.targets else None,
            p(".finding")["Roll for Armageddon below. To record a launch, start or join a game."]
            if self.targets and not self.can_launch
            else None,
            p(".hint")[
                f"In the enemy's next strike step, roll for each marker. It detonates on {least} or more, "
                f"which is a chance of {percent(detonates)}."
            ],
            h3["Risk of Armageddon, by the number of nuclear attacks"],
            group("Attacks in all", ladder, style="ladder-buttons"),
            aside=small[f"{counted(left, 'marker')} left"],
        )

    def _modifiers(self, question: Armageddon) -> Node:
        toggles = [
            toggle(
                each.reason,
                do(self.set_event, event, event not in question.events),
                event in question.events,
                signed(each.value),
            )
            for event, each in modifiers(self.context).items()
            if self.side in each.sides
        ]
        if self.open_game.saved:
            return group("Modifiers", toggles, style="halves")
        is_desperate = question.pact_points >= DESPERATE_AT
        points = toggle(
            DESPERATE,
            do(self.suppose, "pact_points", 0 if is_desperate else DESPERATE_AT),
            is_desperate,
            signed(numbers_of(self.context.chart(THRESHOLD))[DESPERATE]),
        )
        return [
            stepper(
                "Turn",
                question.turn,
                range(1, self.context.options.last_turn + 1),
                lambda turn: do(self.suppose, "turn", turn),
            ),
            group("Modifiers", toggles, points if self.side == "nato" else None, style="halves"),
        ]
