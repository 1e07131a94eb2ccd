"""The pages for demolition and building."""

from typing import Any, ClassVar

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.games.iron_tide.engineering.engineers import (
    ATTEMPTS,
    DEMOLITION,
    FUSE,
    GERMAN_BRIDGES,
    PHASES,
    THREATENED,
    Building,
    Demolition,
)
from assistant.games.iron_tide.engineering.events import Abandoned, Blown, Worked
from assistant.games.iron_tide.pieces.questions import is_deserted
from assistant.games.iron_tide.pieces.rear_events import against_working, next_work
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.state import Site
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, cited, submit
from assistant.ui.games.iron_tide.calculator import Calculator, RollPage, inputs_and_roll
from assistant.wargame.game import Event


class Blow(RollPage):
    name, title, heading, asked = "blow", "Blow", "Demolition", Demolition
    kept = ("side", "column")
    defaults: ClassVar = {
        "target": "bridge",
        "nearest_enemy": THREATENED,
        "path": FUSE,
        "attempts_made": 0,
        "column": 1,
    }

    def event(self) -> Event:
        return Blown(attempt=self.build(Demolition))

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        return inputs_and_roll(event.attempt) if isinstance(event, Blown) else None

    def inputs(self) -> Node:
        return [
            self.sides(),
            self.one_of("target", {"bridge": "Bridge", "depot": "Fuel depot"}),
            self.count("nearest_enemy", "Hexes to the enemy", range(1, 10)),
            self.count("path", "Open path to the unit", range(10)),
            self.count("attempts_made", "Its tries so far", range(ATTEMPTS + 1)),
            self.flags(already_tried="Another unit has rolled for it")
            if self.context.options.one_demolition_attempt
            else None,
            self.chart_column(DEMOLITION),
            p(".hint")[
                "Mark a destroyed depot under Supply, and a fallen bridge with the map's Bridge tool."
            ],
        ]


class Build(Calculator):
    name, title, heading, asked = "build", "Build", "Bridges and entrenchments", Building
    defaults: ClassVar = {
        "work": "bridge",
        "nearest_enemy": 3,
        "phases_done": 0,
        "german_bridges": 0,
    }

    def facts(self) -> Inputs:
        return {**super().facts(), **({"phases_done": 0} if self.open_game.saved else {})}

    @action
    def begin(self) -> None:
        if not self.typed("site"):
            raise BadInput("", "name the site, by its hex or otherwise")
        self.open_game.record(Worked.parse({"site": self.typed("site"), "job": self.build(Building)}))
        self.fill("site")

    @action
    def go_on(self, name: str) -> None:
        if name in self.state.sites:
            self.open_game.record(next_work(name, self.state, self.context))

    @action
    def abandon(self, name: str) -> None:
        self.open_game.record(Abandoned(site=name))

    def inputs(self) -> Node:
        work = self["work"]
        so_far = [
            self.count("phases_done", "Phases done", range(max(PHASES.values()))),
            self.count("german_bridges", "Bridges built", range(GERMAN_BRIDGES + 1))
            if (self["side"], work) == ("german", "bridge")
            else None,
        ]
        return [
            self.sides(dated=False),
            self.one_of("work", {work: work.capitalize() for work in PHASES}),
            self.count("nearest_enemy", "Hexes to the enemy", range(1, 10)),
            self.flags(without_infantry="No infantry with it", in_town="In a town or city")
            if work == "entrenchment"
            else None,
            None if self.open_game.saved else so_far,
        ]

    def follow_up(self, ruling: Ruling[Any]) -> Node:
        site = self.field("site", "Site", hint="a hex, or a name")
        form = self.form("begin", do(self.begin), site, submit("Begin work", "primary"))
        against = against_working(self["side"], self.state) if self.open_game.saved else ()
        return card("Keep track of it", cited(against), form) if ruling.answer.allowed else None

    def record_card(self) -> Node:
        return self.sites() if self.open_game.saved else None

    def sites(self) -> Node:
        """Draws the work that is under way, with the buttons that carry it on or abandon it."""
        rows = [self._site(name, site) for name, site in self.state.sites.items()]
        hint = (
            "Abandon any that the enemy has come too near (13.1, 13.3)." if rows else "No work is under way."
        )
        return card(
            "Under way",
            rows,
            p(".hint")[hint],
            aside=small[f"{self.state.german_bridges} of {GERMAN_BRIDGES} German bridges built"],
        )

    def _site(self, name: str, site: Site) -> Node:
        is_done, is_ended = site.turn == self.state.turn, is_deserted(name, self.state)
        notes = [
            f"{SIDES.labels[site.side]} {site.work}, {site.phases} of {PHASES[site.work]}",
            *["Its engineer has gone, so abandon it (13.0)"] * is_ended,
            *(
                f"{line.text} ({line.rule})"
                for line in against_working(site.side, self.state)
                if not (is_done or is_ended)
            ),
        ]
        return div(".option", data_key=name)[
            span[b[name], small[". ".join(notes)]],
            button("Work", do(self.go_on, name), name=f"Work at {name}", disabled=is_done or is_ended),
            button("✕", do(self.abandon, name), style="quiet", name=f"Abandon {name}"),
        ]
