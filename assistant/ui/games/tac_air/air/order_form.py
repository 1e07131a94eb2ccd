"""The form for a secret order. Sealing it wipes the form, so the device can be handed over."""

from typing import Any

from htpy import Node, div, p

from assistant.core.words import capital
from assistant.games.tac_air.air.events import Sealed
from assistant.games.tac_air.air.orders import LOADS, MISSIONS, WEAPONS, Mission, Order, missions
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.fields import button_row
from assistant.ui.framework.parts import menu, submit
from assistant.ui.games.tac_air.facts_form import FactsForm
from assistant.ui.play.part import Page
from assistant.wargame.pact_and_nato import Side

_TYPED = ("hex", "secondary_hex", "route", "remark")


class OrderForm(FactsForm):
    shows_secrets = True

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page, Order, "Order")

    def wipe(self) -> None:
        self.draft = {}
        for name in _TYPED:
            self.fill(name)

    @property
    def _mission(self) -> Mission:
        offered = missions(self.options)
        return next((each for each in offered if each == self.values.get("mission")), offered[0])

    @property
    def _has_route(self) -> bool:
        return self._mission == "RF" or (self._mission == "AI" and self.options.flight_plans)

    @action
    def seal(self, side: Side, unit: int) -> None:
        given: dict[str, Any] = {
            **self.facts(),
            "unit": unit,
            "mission": self._mission,
            "remark": self.typed("remark") or None,
        }
        if self._mission == "AI":
            given["hex"] = self.typed("hex") or None
            given["secondary_hex"] = (self._has_route and self.typed("secondary_hex")) or None
        else:
            given["bridge"] = False
        if self._has_route:
            given["route"] = [
                each for each in self.typed("route").replace(",", " ").split() if each.lower() != "to"
            ]
        if self._mission == "AC":
            given["load"] = "none"
        order = Order.parse(given)
        self.open_game.record(
            Sealed.parse({"side": side, "order": order, "text": order.ask(self.context).answer.notation})
        )
        self.wipe()

    def draw(self, side: Side, unit: int) -> Node:
        mission, sky = self._mission, self.state.sky
        offered = {each: each for each in missions(self.options)}
        loads = {
            load: self.words.get(load) or capital(load.replace("_", " "))
            for load, (_, option, _, _) in LOADS.items()
            if self.options.uses(option)
            and (load not in WEAPONS or self.state.scenario.stock(side, WEAPONS[load]))
        }
        flags = ["slow", *["underlined_a", "underlined_b"] * (sky.night or sky.clouds)]
        flags += ["bridge"] * (mission == "AI") + ["entry_round"] * self._has_route
        choices = div(".unit-details.order")[
            button_row("", "Mission", offered, mission, lambda each: self.setter("mission", each)),
            p(".hint")[f"{MISSIONS[mission][1]}."],
            menu("Load", loads, self.values.get("load", "none"), self.setter("load"))
            if len(loads) > 1 and mission != "AC"
            else None,
            self.controls(flags),
        ]
        where = "only at your seat" if self.seat.side else "nowhere"
        return self.form(
            "seal",
            do(self.seal, side, unit),
            choices,
            self.field("hex", "Target hex", hint="such as D10") if mission == "AI" else None,
            self.field("secondary_hex", "Secondary target") if mission == "AI" and self._has_route else None,
            self.field("route", "Route", hint="B11 G14 L11 B6") if self._has_route else None,
            self.field("remark", "Remark", hint="optional"),
            submit("Seal the order", "primary wide"),
            p(".hint")[f"Write it out of the other side's sight. It shows {where} until you reveal it."],
        )
