"""The fight for a sector: its chances, who fires at whom, and its dice."""

from collections.abc import Iterator
from typing import Any

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.words import percent
from assistant.games.red_storm import from_state
from assistant.games.red_storm.air.combat import FATES
from assistant.games.red_storm.air.events import SectorDecided
from assistant.games.red_storm.air.matching import retargeted
from assistant.games.red_storm.air.superiority import HOLDERS, Holder, SectorAnswer, SectorFight, Shot
from assistant.games.red_storm.air.units import SECTORS, Sector, dice_words
from assistant.games.red_storm.sides import ENEMY, SIDES, TITLES, Side
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    columns,
    fold,
    group,
    menu,
    reasons,
    switch,
    verdict,
)
from assistant.ui.games.red_storm.air.rolls import AT_AIRCRAFT, dice_run
from assistant.ui.games.red_storm.air.wings import SECTOR_NAMES, adding_pad, face, tray
from assistant.ui.games.red_storm.form import DiceForm, refusal
from assistant.ui.play.part import Page, Part

NEARLY_SURE = 0.99
_HOLDS = {"pact": "Pact holds it", "contested": "Contested", "nato": "NATO holds it"}


class SectorPage(Part[State]):
    name = "sector"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._forms = {sector: DiceForm(page, f"{sector} fight") for sector in SECTORS}
        self._sector: Sector = SECTORS[0]
        self._adding: Side = "pact"

    @property
    def _form(self) -> DiceForm:
        return self._forms[self._sector]

    def catch_up(self) -> None:
        for sector, form in self._forms.items():
            fight = from_state.sector_fight(self.state, sector)
            form.follow("deployment", (self.state.turn, fight), **(fight or SectorFight()).as_json())
            form.follow("units", [form.items(side) for side in SIDES], pact_targets=None, nato_targets=None)

    @action
    def use(self, sector: Sector) -> None:
        self._sector = sector

    @action
    def add_to(self, side: Side) -> None:
        self._adding = side

    @action
    def retarget(self, side: Side, unit: int, old: int, new: int) -> None:
        fight = self._form.build(SectorFight)
        self._form.set(
            f"{side}_targets", retargeted(fight.targets(side), unit, old, new, len(fight.wing(ENEMY[side])))
        )

    @action
    def roll(self, face: int | None) -> None:
        form = self._form
        rolls = form.more_dice(face, form.build(SectorFight).ask(self.context).answer.dice)
        fight = form.build(SectorFight, rolls=rolls)
        if holder := fight.ask(self.context).answer.result:
            form.keep(SectorDecided(sector=self._sector, holder=holder, fight=fight))
        form.rolls = rolls

    @action
    def reset(self) -> None:
        """To the deployment, if there is one."""
        self._form.leave_game()

    @action
    def take_back(self) -> None:
        self._form.rolls = self._form.rolls[:-1]

    @action
    def decide(self, holder: Holder) -> None:
        self.open_game.record(SectorDecided(sector=self._sector, holder=holder))

    def render(self) -> Node:
        form, ruling = self._form, self._form.ask(SectorFight)
        holder = self.state.now.holders.get(self._sector)
        record = card(
            f"Who holds the {self._sector} this turn",
            div(".snug")[switch("Holder", _HOLDS, holder, lambda each: do(self.decide, each), sides=True)],
            p(".hint")[
                "If you fought it out yourselves, tap the outcome. It picks the loss table for every strike."
            ],
        )
        if isinstance(ruling, BadInput):
            return [refusal(ruling), columns(self._forces(), record)]
        answer: SectorAnswer = ruling.answer
        if not any(form.items(side) for side in SIDES):
            waiting = verdict(
                "?", b["Tap in both sides' fighters"], "For the exact chance of superiority.", style="waiting"
            )
            return [waiting, columns(self._forces(), record)]
        fight, likeliest = form.build(SectorFight), max(answer.chances, key=answer.chances.__getitem__)
        head = verdict(
            "✓" if answer.result else percent(answer.chances[likeliest]),
            b[HOLDERS[likeliest]],
            None if answer.result else _also(answer, likeliest),
            style=likeliest,
            aside=button("Reset" if self.state.now.plans else "Clear", do(self.reset)),
        )
        chances = card(
            "Chances",
            chance_rows({HOLDERS[each]: chance for each, chance in answer.chances.items()}),
            reasons(ruling),
            (
                fold(f"{TITLES[side]}'s targets", self._targets(fight, answer, side))
                for side in SIDES
                if answer.attacks
            ),
        )
        return [
            head,
            columns(self._forces(), [self._dice(fight, answer), self._fates(fight, answer), record], chances),
        ]

    def _forces(self) -> Node:
        form = self._form
        adding = {side: f"Add to {TITLES[side].split()[-1]}: {len(form.items(side))}" for side in SIDES}
        return [
            switch("Sector", SECTOR_NAMES, self._sector, lambda sector: do(self.use, sector)),
            card(
                "Air superiority missions",
                switch("Adding", adding, self._adding, lambda side: do(self.add_to, side), sides=True),
                adding_pad(form, self._adding),
                (tray(form, side, side, TITLES[side]) for side in SIDES),
                group(
                    "AWACS",
                    form.flag("pact_awacs", "Pact AWACS"),
                    form.flag("nato_awacs", "NATO AWACS"),
                    style="halves",
                ),
            ),
        ]

    def _dice(self, fight: SectorFight, answer: SectorAnswer) -> Node:
        shots = [shot for shot in answer.attacks for _ in range(shot.dice)]
        if not shots:
            return None
        shot = shots[len(fight.rolls) % len(shots)]
        whose = div(".duel")[
            _counter(fight, shot.side, shot.unit),
            span["fires at"],
            _counter(fight, ENEMY[shot.side], shot.target),
            button("Take back a die", do(self.take_back), style="quiet link", disabled=not fight.rolls),
        ]
        ratings = [each.rating for each in shots]
        return dice_run(
            "Roll it here", ratings, fight.rolls, lambda face: do(self.roll, face), AT_AIRCRAFT, whose
        )

    def _fates(self, fight: SectorFight, answer: SectorAnswer) -> Node:
        def rows(side: Side) -> Iterator[Node]:
            fates = getattr(answer, side).fates
            for fate, text in FATES.items():
                if counters := [_counter(fight, side, at) for at, each in enumerate(fates) if fate in each]:
                    yield div(".fate")[b[text], div(".flight")[counters]]

        return card("What becomes of them", map(rows, SIDES)) if answer.result and answer.attacks else None

    def _targets(self, fight: SectorFight, answer: SectorAnswer, side: Side) -> Node:
        enemies: dict[Any, str] = {at: f"{at + 1}. {unit}" for at, unit in enumerate(fight.wing(ENEMY[side]))}

        def row(shot: Shot) -> Node:
            turn = choose(self.retarget, side, shot.unit, shot.target)
            caption = f"Target of {TITLES[side].split()[-1]} {shot.unit + 1}"
            return div(".duel")[
                _counter(fight, side, shot.unit),
                small[f"{dice_words(shot.dice)} at {shot.rating}"],
                menu(caption, enemies, shot.target, turn, bare=True),
            ]

        return [row(shot) for shot in answer.attacks if shot.side == side]


def _also(answer: SectorAnswer, likeliest: Holder) -> str:
    """The other outcomes; or where they are remote, the units that stay."""
    others = {each: percent(chance) for each, chance in answer.chances.items() if each != likeliest}
    if answer.chances[likeliest] < NEARLY_SURE:
        return " · ".join(f"{HOLDERS[each].split()[0]} {chance}" for each, chance in others.items())
    return f"{float(answer.pact.expected_left):.1f} Pact and {float(answer.nato.expected_left):.1f} NATO stay"


def _counter(fight: SectorFight, side: Side, at: int) -> Node:
    unit = fight.wing(side)[at]
    return span(class_=side, role="img", aria_label=f"{TITLES[side]} {at + 1}: {unit}")[face(unit, at + 1)]
