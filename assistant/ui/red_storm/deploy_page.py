"""The secret deployment, on one device that is handed over.

A draft is drawn only while its owner has it open, and a sealed plan only once both are revealed.
"""

from htpy import Node, b, div, h3, p, small, span

from assistant.core.words import counted
from assistant.games.red_storm.air.deployment import Boxes, Plan
from assistant.games.red_storm.air.units import SECTORS, STEALTH_FIGHTERS
from assistant.games.red_storm.events.air import Revealed, Sealed
from assistant.games.red_storm.setting_up import AIR_UNITS
from assistant.games.red_storm.sides import NAMES, SIDES, TITLES, Side
from assistant.games.red_storm.state import State
from assistant.ui.parts import card, columns, group, key, reasons, verdict
from assistant.ui.red_storm.form import DiceForm
from assistant.ui.red_storm.wings import adding_pad, shown, tray
from assistant.ui.view import Page, Part, action, do

_MISSIONS = ("superiority", "tactical")
_BOXES = [f"{sector} {mission}" for mission in _MISSIONS for sector in SECTORS]


class DeployPage(Part[State]):
    name = "deploy"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._drafts = {side: DiceForm(page, f"{side} draft", box=_BOXES[0]) for side in SIDES}
        self._looking: Side | None = None
        self._turn = self.state.turn

    def catch_up(self) -> None:
        if self._turn != self.state.turn or self._looking in self.state.now.sealed:
            self._turn, self._looking = self.state.turn, None

    def leave_game(self) -> None:
        self._looking = None

    @action
    def look(self, side: Side | None) -> None:
        self._looking = side

    @action
    def copy_last(self, side: Side) -> None:
        if plan := self._last(side):
            boxes = plan.as_json()
            self._drafts[side].update(**{f"{s} {m}": units for s in SECTORS for m, units in boxes[s].items()})

    @action
    def seal(self, side: Side) -> None:
        self.sitting.record(Sealed(side=side, plan=self._plan(side)))
        self._drafts[side].clear()

    @action
    def reveal(self) -> None:
        self.sitting.record(Revealed())

    def _last(self, side: Side) -> Plan | None:
        record = self.state.records.get(self.state.turn - 1)
        return record.plans.get(side) if record else None

    def _plan(self, side: Side) -> Plan:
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
            sectors = (
                card(s.title(), [_boxes(side, plans[side].boxes(s)) for side in SIDES]) for s in SECTORS
            )
            return [head, columns(*sectors)]
        return self._editor(self._looking) if self._looking else self._cover()

    def _cover(self) -> Node:
        sealed = self.state.now.sealed
        both = len(sealed) == len(SIDES)
        says = "Both look, and reveal" if both else "Hand the device over" if sealed else "Deploy in secret"
        envelopes = (
            div(class_=["envelope", side])[b[TITLES[side]], "Sealed"]
            if side in sealed
            else key(
                [b[f"Deploy for {NAMES[side]}"], small["The opponent looks away"]],
                do(self.look, side),
                style=f"envelope {side}",
                name=f"Deploy for {NAMES[side]}",
            )
            for side in SIDES
        )
        return [
            verdict(
                [len(sealed), small[f" of {len(SIDES)}"]], b[says], "Nothing shows until both are sealed."
            ),
            div(".narrow")[
                card(
                    f"Turn {self.state.turn}'s air deployment",
                    div(".halves")[envelopes],
                    key("Reveal both", do(self.reveal), style="primary tall", disabled=not both),
                    p(".hint")["If you use the printed divider, go straight to the Sector page."],
                )
            ],
        ]

    def _editor(self, side: Side) -> Node:
        draft, plan = self._drafts[side], self._plan(side)
        ruling = plan.question.ask(self.table)
        has_too_many = sum(unit.stealth for unit in plan.units) > STEALTH_FIGHTERS
        fault = f"NATO has {STEALTH_FIGHTERS} F-19s" if has_too_many else None
        fault = fault if ruling.answer.allowed else ruling.steps[0].text
        boxes = (
            key(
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
            b[f"{TITLES[side]}'s eyes only"],
            fault or ruling.headline,
            style=side,
            aside=key("Seal", do(self.seal, side), style="primary", disabled=bool(fault)),
        )
        entry = card(
            "Choose a box, and add its units",
            group("Boxes", boxes, style="halves"),
            adding_pad(draft, draft["box"]),
            tray(draft, draft["box"], side, "Unit", tactical=True),
            style=side,
        )
        command = card("Command", (draft.count(f"{s} command", f"AWACS {s}", range(5)) for s in SECTORS))
        first = (
            p(".hint")[f"{TITLES[side]} starts with {AIR_UNITS[side]} air units."]
            if self.state.turn == 1
            else None
        )
        keys = group(
            "Draft",
            key("Hide", do(self.look, None)),
            key("Start again", do(draft.clear)),
            key("As last turn", do(self.copy_last, side), disabled=not self._last(side)),
            style="thirds",
        )
        return [head, columns(entry, [command, keys, first], card("The quarter rule", reasons(ruling)))]


def _boxes(side: Side, boxes: Boxes) -> Node:
    return div(class_=["boxes", side])[
        div(".heading")[b[TITLES[side]], span[counted(boxes.command, "AWACS", "AWACS")]],
        (
            [h3[f"{mission}: {len(getattr(boxes, mission))}"], shown(getattr(boxes, mission))]
            for mission in _MISSIONS
        ),
    ]
