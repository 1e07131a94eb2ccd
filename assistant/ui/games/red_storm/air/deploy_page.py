"""The secret deployment, from each side's seat or on one device that is handed over.

A draft is drawn only while its owner has it open. A shared screen draws no plan until both are revealed.
"""

from collections.abc import Mapping
from typing import ClassVar

from htpy import Node, b, div, h3, p, small, span

from assistant.core.words import counted, listed
from assistant.games.red_storm import from_state
from assistant.games.red_storm.air.deployment import Boxes, Plan
from assistant.games.red_storm.air.events import ReadyToReveal, Revealed, Sealed
from assistant.games.red_storm.air.units import SECTORS, STEALTH_FIGHTERS
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.setting_up import AIR_UNITS
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Form, Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, card, columns, group, reasons, verdict
from assistant.ui.games.red_storm.air.wings import AirTray, flight
from assistant.ui.play.part import Page, Part
from assistant.wargame.pact_and_nato import SIDES, Side

_MISSIONS = ("superiority", "tactical")
_BOXES = [f"{sector} {mission}" for mission in _MISSIONS for sector in SECTORS]


class _Draft(Form):
    """One side's deployment, until it is sealed."""

    defaults: ClassVar[Inputs] = {"box": _BOXES[0]}

    def __init__(self, page: Page[State], side: Side) -> None:
        self.name = f"{side} draft"
        super().__init__(page)
        self.trays = {box: AirTray(self, box, "Unit") for box in _BOXES}


class DeployPage(Part[State]):
    """The page on which each side fills its boxes, seals them, and reveals them."""

    name = "deploy"

    _looking = per_step[Side | None](None)  # the side whose draft is open

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._drafts = {side: _Draft(page, side) for side in SIDES}

    def _may_deploy(self, side: Side) -> bool:
        return side in self.seat.sees and not self.state.now.sealed.get(side)

    @property
    def _awaited(self) -> list[Side]:
        """The other seats that have yet to agree to the reveal."""
        return [side for side in Revealed().needs_seats(self.state) if side not in self.seat.sees]

    @action
    def look(self, side: Side | None) -> None:
        """Opens that side's draft, or with None, covers it."""
        self._looking = side

    @action
    def copy_last(self, side: Side) -> None:
        """Fills the side's draft with its deployment of the turn before, less the roster's losses."""
        if plan := self._last(side):
            boxes = from_state.with_survivors(self.state, side, plan).as_json()
            self._drafts[side].update(**{f"{s} {m}": units for s in SECTORS for m, units in boxes[s].items()})

    @action
    def seal(self, side: Side) -> None:
        """Seals the side's draft, and covers it. The draft stays for the step, so that Undo loses nothing."""
        self.open_game.record(Sealed(side=side, plan=self._plan(side)))
        self._looking = None

    @action
    def reveal(self) -> None:
        self.open_game.record(Revealed())

    @action
    def agree(self, side: Side) -> None:
        """Records that the side is ready for both deployments to be revealed."""
        self.open_game.record(ReadyToReveal(side=side))

    def _last(self, side: Side) -> Plan | None:
        """Returns the side's revealed deployment of the turn before, if it has one."""
        record = self.state.records.get(self.state.turn - 1)
        return record.plans.get(side) if record else None

    def _plan(self, side: Side) -> Plan:
        """Returns the deployment that the side's draft makes."""
        draft = self._drafts[side]
        return Plan.parse(
            {
                sector: {"command": draft[f"{sector} command"] or 0}
                | {mission: draft.items(f"{sector} {mission}") for mission in _MISSIONS}
                for sector in SECTORS
            }
        )

    def render(self) -> Node:
        if plans := self.state.now.plans:
            head = verdict("✓", b["Both deployments are revealed"], "The fighters are on the Sector page.")
            return [head, _sectors(plans)]
        side = self._looking
        return self._editor(side) if side and self._may_deploy(side) else self._cover()

    def _cover(self) -> Node:
        """Draws the two envelopes, and the way to reveal them."""
        sealed = [side for side in self.state.now.sealed if not self._may_deploy(side)]
        own = {by: plan for by, plan in self.state.now.sealed.items() if plan and by == self.seat.side}
        to_do = [side for side in SIDES if self._may_deploy(side)]
        if len(sealed) == len(SIDES):
            says = "Both are sealed. Reveal them together"
        elif not to_do:
            says = f"Waiting for {listed(SIDES.names[side] for side in SIDES if side not in sealed)}"
        else:
            says = "Hand the device over" if sealed and not self.seat.seated else "Deploy in secret"
        return [
            verdict(
                [len(sealed), small[f" of {len(SIDES)}"]], b[says], "Nothing shows until both are sealed."
            ),
            div(".narrow")[
                card(
                    f"Turn {self.state.turn}'s air deployment",
                    div(".halves")[map(self._envelope, SIDES)],
                    self._reveal_button(len(sealed) == len(SIDES)),
                    p(".hint")["If you use the printed divider, go straight to the Sector page."],
                )
            ],
            _sectors(own) if own else None,
        ]

    def _envelope(self, side: Side) -> Node:
        now, title = self.state.now, f"Deploy for {SIDES.names[side]}"
        if side in now.sealed and not self._may_deploy(side):
            return div(class_=["envelope", side])[
                b[SIDES.titles[side]], "Ready" if side in now.ready else "Sealed"
            ]
        if side not in self.seat.sees:
            return div(class_=["envelope empty", side])[b[SIDES.titles[side]], "Not sealed yet"]
        hint = "Only this screen shows it" if self.seat.side else "The opponent looks away"
        face = [b[title], small["Its plan was withheld from this copy" if side in now.sealed else hint]]
        return button(face, do(self.look, side), style=f"envelope {side}", name=title)

    def _reveal_button(self, are_sealed: bool) -> Node:
        own = [side for side in SIDES if side in self.seat.sees]
        if not own:
            return None
        if not self._awaited:
            return button("Reveal both", do(self.reveal), style="primary tall", disabled=not are_sealed)
        is_ready = own[0] in self.state.now.ready
        text = f"Waiting for {SIDES.names[self._awaited[0]]}" if is_ready else "Ready to reveal"
        return button(text, do(self.agree, own[0]), style="primary tall", disabled=is_ready or not are_sealed)

    def _editor(self, side: Side) -> Node:
        draft, plan = self._drafts[side], self._plan(side)
        ruling = plan.question.ask(self.context)
        has_too_many = sum(unit.stealth for unit in plan.units) > STEALTH_FIGHTERS
        fault = f"NATO has {STEALTH_FIGHTERS} F-19s" if has_too_many else None
        fault = fault if ruling.answer.allowed else ruling.steps[0].text
        boxes = (
            button(
                [box.capitalize(), b[len(draft.items(box))]],
                do(draft.set, "box", box),
                style="box",
                name=box.capitalize(),
                on=draft["box"] == box,
            )
            for box in _BOXES
        )
        head = verdict(
            len(plan.units) + plan.north.command + plan.south.command,
            b[f"{SIDES.titles[side]}'s eyes only"],
            fault or ruling.headline,
            style=side,
            aside=button("Seal", do(self.seal, side), style="primary", disabled=bool(fault)),
        )
        entry = card(
            "Choose a box, and add its units",
            group("Boxes", boxes, style="halves"),
            draft.trays[draft["box"]].adder(self.state, side, plan.units),
            draft.trays[draft["box"]].draw(side, tactical=True),
            style=side,
        )
        command = card("Command", (draft.count(f"{s} command", f"AWACS {s}", range(5)) for s in SECTORS))
        first = (
            p(".hint")[f"{SIDES.titles[side]} starts with {AIR_UNITS[side]} air units."]
            if self.state.turn == 1
            else None
        )
        buttons = group(
            "Draft",
            button("Hide", do(self.look, None)),
            button("Start again", do(draft.clear)),
            button("Copy last turn", do(self.copy_last, side), disabled=not self._last(side)),
            style="thirds",
        )
        return [head, columns(entry, [command, buttons, first], card("The quarter rule", reasons(ruling)))]


def _sectors(plans: Mapping[Side, Plan]) -> Node:
    sides = [side for side in SIDES if side in plans]
    return columns(
        *(card(s.title(), [_boxes(side, plans[side].boxes(s)) for side in sides]) for s in SECTORS)
    )


def _boxes(side: Side, boxes: Boxes) -> Node:
    return div(class_=["boxes", side])[
        div(".heading")[b[SIDES.titles[side]], span[counted(boxes.command, "AWACS", "AWACS")]],
        (
            [h3[f"{mission}: {len(getattr(boxes, mission))}"], flight(getattr(boxes, mission))]
            for mission in _MISSIONS
        ),
    ]
