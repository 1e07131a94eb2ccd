"""The fight for a sector: its chances, who fires at whom, and its dice."""

from collections.abc import Iterator, Sequence
from typing import Self

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.words import percent
from assistant.games.red_storm import from_state
from assistant.games.red_storm.air.combat import FATES
from assistant.games.red_storm.air.events import SectorDecided
from assistant.games.red_storm.air.matching import retargeted
from assistant.games.red_storm.air.superiority import HOLDERS, Holder, SectorAnswer, SectorFight, Shot
from assistant.games.red_storm.air.units import SECTORS, Sector, dice_words
from assistant.games.red_storm.roster import effects
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    columns,
    fold,
    group,
    reasons,
    switch,
    verdict,
)
from assistant.ui.games.red_storm.air.rolls import DiceRunForm, split_rolls
from assistant.ui.games.red_storm.air.wings import SECTOR_NAMES, AirTray, face
from assistant.ui.games.red_storm.inputs import OnceATurnForm
from assistant.ui.play.part import Page, Part
from assistant.ui.play.question_form import refusal
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES, Side

NEARLY_SURE = 0.99
_HOLDS = {"pact": "Pact holds it", "contested": "Contested", "nato": "NATO holds it"}


class SectorPage(Part[State]):
    """Shows the fight for one sector at a time."""

    name = "sector"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._fights = {sector: _Fight(page, sector, self) for sector in SECTORS}
        self._sector: Sector = SECTORS[0]

    @action
    def use(self, sector: Sector) -> None:
        self._sector = sector

    def render(self) -> Node:
        return self._fights[self._sector].render()


class _Fight(DiceRunForm, OnceATurnForm):
    """The fight for one sector. It starts from the revealed deployment, less the raids."""

    title, noun, asked = "Sector", "fight", SectorFight

    _adding = per_step[Side]("pact")

    def __init__(self, page: Page[State], sector: Sector, sectors: SectorPage) -> None:
        self.name, self._sector, self._sectors = f"{sector} fight", sector, sectors
        super().__init__(page)
        self._trays = {side: AirTray(self, side, SIDES.titles[side]) for side in SIDES}

    def start(self) -> Inputs:
        fight = from_state.sector_fight(self.state, self._sector)
        return fight.model_dump() if fight else {}

    def ratings(self, answer: SectorAnswer) -> Sequence[int]:
        return [shot.rating for shot in _shot_for_each_die(answer)]

    def event(self) -> Event:
        if self["holder"] and not self["rolls"]:
            return SectorDecided(sector=self._sector, holder=self["holder"])
        fight, ruling = self.resolved()
        losses = effects.losses_in_sector(self.state, fight, self.context)
        return SectorDecided(sector=self._sector, holder=ruling.answer.result, fight=fight, air_losses=losses)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not (isinstance(event, SectorDecided) and event.sector == self._sector):
            return None
        return split_rolls(event.fight.model_dump()) if event.fight else ({}, {"holder": event.holder})

    def reopen(self, number: int) -> bool:
        if is_ours := super().reopen(number):
            self._sectors.use(self._sector)
        return is_ours

    def update(self, **inputs: object) -> None:
        """Changes some inputs. A change of units drops the targets that were chosen for the old ones."""
        if any(side in inputs for side in SIDES):
            inputs |= {f"{side}_targets": None for side in SIDES}
        super().update(**inputs)

    @action
    def add_to(self, side: Side) -> None:
        self._adding = side

    @action
    def retarget(self, side: Side, unit: int, old: int, new: int) -> None:
        """Turns a unit's attack from one enemy to another. Each is given by its number, counted from 0."""
        fight = self.shown.question(())
        targets = retargeted(
            fight.targets(side, self.context), unit, old, new, len(fight.wing(SIDES.enemy[side]))
        )
        if targets == fight.targets(side, self.context):
            return
        is_under_way = self.is_rolled  # NATO matches its units only after the Pact has rolled
        if is_under_way:
            self.correct()
        self.set(f"{side}_targets", targets)
        if is_under_way:
            self.save()

    @action
    def record_unopposed(self) -> None:
        """Logs a fight that needs no dice, since at most one side has fighters in it."""
        self.enter(rolls=())

    @action
    def decide(self, holder: Holder) -> None:
        """Records who holds the sector, for players who fought it out on their own."""
        if self.is_correcting:
            self.enter(holder=holder, rolls=None)
        else:
            self.open_game.record(SectorDecided(sector=self._sector, holder=holder))
            self.clear()

    def draw(self, shown: Self) -> Node:
        by_hand = None if shown["rolls"] else shown["holder"]
        holder = by_hand or from_state.holder(self.open_game.state, self._sector)
        record = card(
            f"Who holds the {self._sector} this turn",
            div(".snug")[switch("Holder", _HOLDS, holder, lambda each: do(self.decide, each), sides=True)],
            p(".hint")[
                "If you fought it out yourselves, tap the outcome. It picks the loss table for every strike."
            ],
        )
        is_blank = not (self.state.now.plans or any(shown.items(side) for side in SIDES))
        if by_hand:
            head = verdict("✓", b[HOLDERS[by_hand]], "As the players entered it.", style=by_hand)
        else:
            lines = b["Tap each side's fighters"], "You then see each side's chance of air superiority."
            head = verdict("?", *lines, style="waiting")
        if is_blank:
            return [head, columns(self._forces(), record)]
        try:
            fight, ruling = shown.resolved()
        except BadInput as error:
            return [refusal(error), columns(self._forces(), record)]
        answer: SectorAnswer = ruling.answer
        fired = {shot.side for shot in _shot_for_each_die(answer)[: len(fight.rolls)]}
        chances = card(
            "Chances",
            chance_rows({HOLDERS[each]: chance for each, chance in answer.chances.items()}),
            reasons(ruling),
            (
                fold(f"{SIDES.titles[side]}'s targets", self._targets(fight, answer, side))
                for side in SIDES
                if answer.attacks and not (self.is_rolled and side in fired)
            ),
        )
        return [
            head if by_hand else self._verdict(answer),
            columns(self._forces(), [self._dice(fight, answer), self._fates(fight, answer), record], chances),
        ]

    def _verdict(self, answer: SectorAnswer) -> Node:
        likeliest = max(answer.chances, key=answer.chances.__getitem__)
        title, is_draft = b[HOLDERS[likeliest]], not (self.is_rolled or self.is_correcting)
        if is_draft and not answer.dice and self.open_game.is_logging:
            record = button("Record it", do(self.record_unopposed), style="primary")
            return verdict(
                "!", title, "There is no fight, so no roll is needed.", style=likeliest, aside=record
            )
        if answer.result:
            return verdict("✓", title, style=likeliest)
        return verdict(percent(answer.chances[likeliest]), title, _also(answer, likeliest), style=likeliest)

    def _forces(self) -> Node:
        adding = {side: f"Add to {SIDES.titles[side].split()[-1]}: {len(self.items(side))}" for side in SIDES}
        reset = button("Reset" if self.state.now.plans else "Clear", do(self.clear), style="quiet link")
        return [
            switch("Sector", SECTOR_NAMES, self._sector, lambda sector: do(self._sectors.use, sector)),
            card(
                "Air superiority missions",
                switch("Adding", adding, self._adding, lambda side: do(self.add_to, side), sides=True),
                self._trays[self._adding].adder(self.state, self._adding),
                (tray.draw(side) for side, tray in self._trays.items()),
                group(
                    "AWACS",
                    self.flag("pact_awacs", "Pact AWACS"),
                    self.flag("nato_awacs", "NATO AWACS"),
                    style="halves",
                ),
                aside=None if self.is_empty or self.is_correcting else reset,
            ),
        ]

    def _dice(self, fight: SectorFight, answer: SectorAnswer) -> Node:
        if not (shots := _shot_for_each_die(answer)):
            return self.onward()
        shot = shots[self.next_die(len(fight.rolls), len(shots))]
        whose = div(".duel")[
            _counter(fight, shot.side, shot.unit),
            span["fires at"],
            _counter(fight, SIDES.enemy[shot.side], shot.target),
        ]
        return self.dice_run("Tap each roll", self.ratings(answer), fight.rolls, whose)

    def _fates(self, fight: SectorFight, answer: SectorAnswer) -> Node:
        """Draws both sides' units under what became of them, once every die is rolled."""

        def rows(side: Side) -> Iterator[Node]:
            fates = getattr(answer, side).fates
            for fate, text in FATES.items():
                if counters := [_counter(fight, side, at) for at, each in enumerate(fates) if fate in each]:
                    yield div(".fate")[b[text], div(".flight")[counters]]

        return card("What becomes of them", map(rows, SIDES)) if answer.result and answer.attacks else None

    def _targets(self, fight: SectorFight, answer: SectorAnswer, side: Side) -> Node:
        """Draws each of the side's attacks, with a button for each enemy that it could be turned on."""
        enemy = SIDES.enemy[side]

        def row(shot: Shot) -> Node:
            caption = f"Target of {SIDES.titles[side].split()[-1]} {shot.unit + 1}"
            targets = (
                button(
                    face(unit, at + 1),
                    do(self.retarget, side, shot.unit, shot.target, at),
                    style="aircraft",
                    name=f"{caption}: {at + 1}. {unit}",
                    on=at == shot.target,
                )
                for at, unit in enumerate(fight.wing(enemy))
            )
            return div(".duel")[
                _counter(fight, side, shot.unit),
                small[f"{dice_words(shot.dice)} at {shot.rating}, firing on"],
                div(class_=["flight", "targets", enemy], role="group", aria_label=caption)[targets],
            ]

        return [row(shot) for shot in answer.attacks if shot.side == side]


def _shot_for_each_die(answer: SectorAnswer) -> list[Shot]:
    return [shot for shot in answer.attacks for _ in range(shot.dice)]


def _also(answer: SectorAnswer, likeliest: Holder) -> str:
    """Words the chances of the other outcomes, or where those are remote, how many units stay."""
    others = {each: percent(chance) for each, chance in answer.chances.items() if each != likeliest}
    if answer.chances[likeliest] < NEARLY_SURE:
        return " · ".join(f"{HOLDERS[each].split()[0]} {chance}" for each, chance in others.items())
    pact, nato = float(answer.pact.expected_left), float(answer.nato.expected_left)
    return f"On average, {pact:.1f} Pact and {nato:.1f} NATO fighters are left."


def _counter(fight: SectorFight, side: Side, at: int) -> Node:
    unit = fight.wing(side)[at]
    return span(class_=side, role="img", aria_label=f"{SIDES.titles[side]} {at + 1}: {unit}")[
        face(unit, at + 1)
    ]
