"""The Move view: road marches, paths, stacks and reserves."""

from typing import Any, ClassVar

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.games.iron_tide.movement.pace import CLEARANCE, MOST_INFILTRATIONS, Entered
from assistant.games.iron_tide.movement.paths import Move, RoadMarch
from assistant.games.iron_tide.movement.reserves import RESERVE_MARKERS, Reserve
from assistant.games.iron_tide.movement.stacking import Stacking
from assistant.games.iron_tide.movement.terrain import COLUMNS, GROUNDS, SETTLEMENTS, TERRAIN
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import is_morning
from assistant.games.iron_tide.turn.record import recorded_clear
from assistant.games.iron_tide.units import ARMIES, NATIONS, SUPPLY, TYPES
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.number_pad import SHORT
from assistant.ui.framework.parts import button, fold, group, toggle, verdict
from assistant.ui.framework.tabs import MOVE
from assistant.ui.games.iron_tide.calculator import Calculator
from assistant.ui.games.iron_tide.form import DatedForm
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page
from assistant.ui.play.runs import run_pad, with_run

LONGEST_PATH = 60
FORMATIONS = {
    None: "Any other",
    "lehr": "Panzer Lehr",
    "12_ss": "12th SS",
    "1_ss": "1st SS",
    "1_ss_from_3450": "1st SS, from 3450",
    "150_panzer": "150th Panzer Brigade",
    "von_der_heydte": "Von der Heydte",
}
_NEAREST = {CLEARANCE - 1: "Enemy within 2 hexes", CLEARANCE + 1: "Enemy 3 or more away"}


def morning(form: DatedForm) -> dict[str, bool]:
    """Returns the `clear_am_turn` field if the game or the turn record tells the weather, else nothing."""
    saved, context = form.open_game.saved, form.context
    is_clear = form.state.is_clear(context) if saved else recorded_clear(context, form.turn)
    return {} if is_clear is None else {"clear_am_turn": is_clear}


def morning_toggle(form: DatedForm) -> Node:
    """Draws the toggle for a clear morning, where it matters and the game does not know the weather."""
    return (
        form.flag("clear_am_turn", "Clear morning")
        if form["side"] == "german" and is_morning(form.turn) and not morning(form)
        else None
    )


def mover_controls(form: DatedForm, *flags: Node) -> Node:
    """Draws the controls for a moving unit, with any more `flags` beside Strategic."""
    return [
        form.sides(),
        div(".mover")[
            form.listed("allowance", "Factor", {factor: str(factor) for factor in range(1, 31)}),
            form.listed("type", "Unit", TYPES),
        ],
        form.one_of("supply", SUPPLY),
        group(
            "Manner",
            form.flag("strategic", "Strategic"),
            flags,
            morning_toggle(form) if form["strategic"] else None,
        ),
    ]


def formation_fold(form: DatedForm, meets_zones: bool = True) -> Node:
    """Draws the menu of the German formations with rules of their own, and the 150th's rolls at zones."""
    if form["side"] != "german":
        return None
    rolls = form.count("infiltrations", "Successful rolls at zones", range(MOST_INFILTRATIONS + 1))
    return fold(
        "Units with special rules",
        form.listed("formation", "Formation", FORMATIONS),
        rolls if meets_zones and form["formation"] == "150_panzer" else None,
        aside="16.0",
    )


class March(Calculator):
    name, title, heading, asked = "march", "Road", "Along a road", RoadMarch
    defaults: ClassVar = {
        "allowance": 6,
        "mechanized": False,
        "nearest_enemy": CLEARANCE + 1,
    }

    def facts(self) -> Inputs:
        return {**super().facts(), **morning(self)}

    def figure(self, answer: Any) -> Node:
        return str(answer.road_hexes)

    def inputs(self) -> Node:
        chosen = self["allowance"]
        buttons = (
            button(each, do(self.set, "allowance", each), name=f"Allowance {each}", on=each == chosen)
            for each in range(1, len(SHORT) + 2)
        )
        return [
            self.sides(),
            p(".hint")["Its movement factor:"],
            group("Allowance", buttons, style="pad"),
            self.one_of("mechanized", {False: "On foot", True: "Mechanized"}),
            self.one_of("nearest_enemy", _NEAREST),
            self.one_of("supply", SUPPLY),
            morning_toggle(self),
            formation_fold(self, meets_zones=False),
        ]


class Path(Calculator):
    name, title, heading, asked = "path", "Path", "Hex by hex", Move
    defaults: ClassVar = {"type": "infantry", "allowance": 6, "path": ()}

    def facts(self) -> Inputs:
        return {**super().facts(), **morning(self)}

    def figure(self, answer: Any) -> Node:
        return [str(answer.hexes_entered), small[f" of {len(self._path)}"]]

    def headline(self, ruling: Ruling[Any]) -> Node:
        """Draws the answer in brief, with how far the unit can go on, or else why it stops short."""
        goes_on = ruling.answer.hexes_entered == len(self._path)
        return verdict(
            self.figure(ruling.answer),
            b[ruling.headline],
            str(self.build(Move).onward(self.context)) if goes_on else ruling.steps[-1].text,
            style=self["side"],
            aside=button("New move", do(self.shorten, 0), style="narrow") if self._path else None,
        )

    @property
    def _path(self) -> list[Entered]:
        return self.items("path")

    @action
    def enter(self, field: str, value: object) -> None:
        """Adds a hex to the path, which is described by that one field."""
        if len(self._path) >= LONGEST_PATH:
            raise BadInput("", f"the limit is {LONGEST_PATH} hexes")
        self.set("path", [*self._path, Entered.parse({field: value})])

    @action
    def set_run(self, length: int) -> None:
        """Makes the run of like hexes at the end of the path this long."""
        self.set("path", with_run(self._path, length)[:LONGEST_PATH])

    @action
    def amend(self, field: str, value: object) -> None:
        """Changes one field of the path's last hex."""
        last = [Entered.parse(hex.as_json() | {field: value}) for hex in self._path[-1:]]
        self.set("path", self._path[:-1] + last)

    @action
    def shorten(self, length: int) -> None:
        """Cuts the path down to that many hexes."""
        self.set("path", self._path[:length])

    def inputs(self) -> Node:
        chart = self.context.chart(TERRAIN)
        grounds = [
            button(title, do(self.enter, "terrain", ground), repeats=True)
            for ground, title in GROUNDS.items()
            if any(chart.text(title, column) for column in COLUMNS.values())
        ]
        costs = (
            button(cost, do(self.enter, "cost", cost), name=f"A hex that costs {cost}", repeats=True)
            for cost in range(1, 7)
        )
        trail = [
            button(_named(hex), do(self.shorten, at), name=f"Remove hex {at + 1} and the rest")
            for at, hex in enumerate(self._path)
        ]
        return [
            mover_controls(self, self.flag("starts_in_zoc", "Starts in a zone")),
            p(".hint")[
                "For each hex that it enters, tap Road, or the cost on your terrain chart. Mark a river only "
                "where it has no bridge."
            ],
            group(
                "Next hex",
                button("Road", do(self.enter, "road", True), style="small", repeats=True),
                costs,
                style="pad",
            ),
            group("Next terrain", grounds, style="chips") if grounds else None,
            run_pad(self._path, LONGEST_PATH, lambda length: do(self.set_run, length)),
            [self._last_hex(self._path[-1]), group("Path", trail, style="chips trail")]
            if self._path
            else None,
            formation_fold(self),
        ]

    def _last_hex(self, hex: Entered) -> Node:
        marks = [("zoc", True, "Zone"), ("across", "river", "River"), ("across", "ford", "Ford")]
        marks += [("settlement", each, each.capitalize()) for each in SETTLEMENTS if hex.terrain]
        buttons = (
            toggle(
                text,
                do(
                    self.amend,
                    field,
                    value if getattr(hex, field) != value else False if field == "zoc" else None,
                ),
                getattr(hex, field) == value,
                "last hex",
            )
            for field, value, text in marks
        )
        return group("The last hex", buttons)


def _named(hex: Entered) -> Node:
    marks = " ".join(filter(None, (hex.across, hex.settlement, "zone" if hex.zoc else None)))
    return [
        span["Road" if hex.road else GROUNDS[hex.terrain] if hex.terrain else hex.cost],
        small[marks] if marks else None,
    ]


class Stack(Calculator):
    name, title, heading, asked = "stack", "Stack", "Units in one hex", Stacking
    defaults: ClassVar = {"count": 3}

    def facts(self) -> Inputs:
        is_mixed, side = bool(self["mixed"]), self["side"]
        field, kinds = (
            ("army", [*ARMIES[side]]) if self.context.options.army_command else ("nation", [*NATIONS[side]])
        )
        units = [{field: kinds[-1] if is_mixed and at else kinds[0]} for at in range(self["count"])]
        return {**self.values, "units": units}

    def inputs(self) -> Node:
        by_army = self.context.options.army_command
        mixed = (
            self.flag("mixed", "Different armies" if by_army else "British and US")
            if by_army or self["side"] == "allied"
            else None
        )
        return [
            self.sides(dated=False),
            self.count("count", "Units", range(1, 13)),
            group("Stack", mixed, self.flag("retreated", "After a retreat")),
        ]


class InReserve(Calculator):
    name, title, heading, asked = "reserve", "Reserve", "A stack for the reserve", Reserve
    defaults: ClassVar = {"markers_placed": 0}

    def inputs(self) -> Node:
        return [
            self.turn_menu(),
            self.count("markers_placed", "Markers placed", range(RESERVE_MARKERS + 1)),
            self.flags(moved="Has moved", next_to_enemy="Next to the enemy"),
            formation_fold(self, meets_zones=False),
            self.one_of("supply", SUPPLY),
        ]


class MoveView(PagedView[State]):
    tab = MOVE

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page, {each.title: each(page) for each in (March, Path, Stack, InReserve)})
