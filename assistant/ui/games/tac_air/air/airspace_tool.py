"""The page on which a side draws its airspace plan, seals it and reads it (20.5.2)."""

from typing import cast

from htpy import Node, b, div, h3, p, span

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.tac_air.air.air_movement import AIR_ROUNDS
from assistant.games.tac_air.air.airspace_plan import AirspacePlan, describe
from assistant.games.tac_air.air.events import Sealed
from assistant.games.tac_air.movement.areas import MOST_AREAS, MOST_CORNERS, Airway, lettered_rows
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, fold, group, switch, toggle
from assistant.ui.games.tac_air.tabs import AIRSPACE
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.question_form import QuestionForm
from assistant.wargame.pact_and_nato import SIDES, Side


class AirspaceTool(MapTool[State], QuestionForm[State]):
    """Sealing a plan wipes the page, so that the device can be handed over."""

    name, title = "airspace", AIRSPACE.title
    shows_secrets = True

    @property
    def is_offered(self) -> bool:
        return bool(self.context.options.friend_or_foe)

    def start(self) -> Inputs:
        return {"order": "hold", "remaining": "free"}

    @property
    def _planner(self) -> Side:
        return cast(Side, self.seat.side or self["planner"] or self.state.phasing or "pact")

    @property
    def _area(self) -> Airway | None:
        """The area that is being drawn, or None until something bounds it."""
        area = self.build(Airway, hold_rounds=self.items("hold_rounds") if self["order"] == "tight" else ())
        return None if area.but(order="free", hold_rounds=(), within=0) == Airway() else area

    @property
    def _plan(self) -> AirspacePlan:
        """The plan so far, with the area that is being drawn."""
        areas = [*self.items("areas"), *filter(None, [self._area])]
        return AirspacePlan.parse({"areas": areas, "remaining": self["remaining"]})

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        corners = self.items("corners")
        if hex not in corners and len(corners) == MOST_CORNERS:
            raise BadInput("", f"the limit is {MOST_CORNERS} corners")
        self.update(corners=[each for each in corners if each != hex] if hex in corners else [*corners, hex])

    @action
    def plan_for(self, side: Side) -> None:
        self.draft = {"planner": side}

    @action
    def next_area(self) -> None:
        if len(areas := self._plan.areas) >= MOST_AREAS:
            raise BadInput("", f"the limit is {MOST_AREAS} areas")
        kept = {name: self[name] for name in ("planner", "remaining")}
        self.draft = kept | {"areas": [area.as_json() for area in areas]}

    @action
    def remove(self, area: Inputs) -> None:
        self.update(areas=[each for each in self.items("areas") if Airway.parse(each) != Airway.parse(area)])

    @action
    def seal(self, side: Side) -> None:
        self.open_game.record(Sealed.of_plan(side, self._plan))
        self.plan_for(side)

    def draw(self) -> tuple[Node, Marks]:
        side = self._planner
        if side not in self.seat.sees:
            return [
                self._sides(),
                prompt("This plan is secret", "Only its side's seat can write it."),
            ], Marks()
        is_drawing = bool(self._plan.areas)
        plan = self._plan if is_drawing else self.state.airspace_plan(side, self.seat.side)
        marks = Marks(rings=dict.fromkeys(self.items("corners"), "picked"))
        heading = prompt(
            "Tap a hex, or each corner of an area", "Keep the screen out of the other side's sight."
        )
        if plan:
            held = plan.held(self.context.board, self.state.air_round)
            marks.shades["reach"] = held
            whose = "Your draft" if is_drawing else "This turn's plan"
            heading = prompt(whose, f"Weapons Hold is shaded, as in air round {self.state.air_round}.")
        return [heading, self._sides(), self._area_card(), self._plan_card(side)], marks

    def _sides(self) -> Node:
        if self.seat.side:
            return None
        return switch(
            "Plan of", SIDES.labels, self._planner, lambda side: do(self.plan_for, side), sides=True
        )

    def _area_card(self) -> Node:
        rows = {None: "Any"} | {letters: letters for letters in lettered_rows(self.context.board.grid)}
        held = self.items("hold_rounds")
        rounds = (
            toggle(f"Round {each}", do(self.set_member, "hold_rounds", each, each not in held), each in held)
            for each in range(1, AIR_ROUNDS + 1)
        )
        return card(
            "The area",
            self.one_of("order", {"hold": "Hold", "free": "Free", "tight": "Tight"}, "Weapons"),
            [
                p(".hint")["Tap the rounds on Hold. The others are Free."],
                group("Rounds", rounds, style="thirds"),
            ]
            if self["order"] == "tight"
            else None,
            fold(
                "Other bounds",
                self.controls_for(
                    Airway, self.values, self.setter, ("within", "south_of", "north_of", "urban")
                ),
                self.listed("east_of", "East of row", rows),
                self.listed("west_of", "West of row", rows),
            ),
            button("Add another area", do(self.next_area), disabled=not self._area),
        )

    def _plan_card(self, side: Side) -> Node:
        def line(area: Airway, removal: Node = None) -> Node:
            return div(".option")[span[b[describe(area)]], removal]

        added = [
            line(area, button("Remove", do(self.remove, area.as_json()), name=f"Remove {describe(area)}"))
            for area in map(Airway.parse, self.items("areas"))
        ]
        where = "only at your seat" if self.seat.side else "nowhere"
        return card(
            f"{SIDES.labels[side]} airspace plan",
            added,
            line(self._area) if self._area else None,
            h3["Weapons elsewhere"],
            self.one_of("remaining", {"hold": "Hold", "free": "Free"}, "Elsewhere"),
            button("Seal the plan", do(self.seal, side), style="primary wide"),
            p(".hint")[f"It holds for this turn, and shows {where} until you reveal it in the Flights view."],
            aside=span(".rule")["20.5.2"],
        )
