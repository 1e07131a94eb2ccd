"""The Move view: road marches, paths, stacks and reserves."""

from typing import Any, ClassVar

from htpy import Node, div, p, small, span

from assistant.core.errors import BadInput
from assistant.games.iron_tide.movement.pace import CLEARANCE, Entered
from assistant.games.iron_tide.movement.paths import Move, RoadMarch
from assistant.games.iron_tide.movement.reserves import RESERVE_MARKERS, Reserve
from assistant.games.iron_tide.movement.stacking import Stacking
from assistant.games.iron_tide.movement.terrain import COLUMNS, GROUNDS, SETTLEMENTS, TERRAIN
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import is_morning
from assistant.games.iron_tide.units import ARMIES, NATIONS, SUPPLY, TYPES
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.number_pad import SHORT
from assistant.ui.framework.parts import button, fold, group, toggle
from assistant.ui.framework.tabs import MOVE
from assistant.ui.games.iron_tide.calculator import Calculator, Pages
from assistant.ui.games.iron_tide.form import Clock, DatedForm
from assistant.ui.play.part import Page

LONGEST_PATH = 60
FORMATIONS = {
    None: "Any other",
    "lehr": "Panzer Lehr",
    "12_ss": "12th SS",
    "1_ss": "1st SS",
    "1_ss_from_3450": "1st SS, from 3450",
}
_NEAREST = {CLEARANCE - 1: "Enemy within 2", CLEARANCE + 1: "3 or more away"}


def morning(form: DatedForm) -> dict[str, bool]:
    """A saved game that knows its weather answers for the players."""
    is_known = form.open_game.saved and form.state.is_clear(form.context) is not None
    return {"clear_am_turn": form.state.is_clear_morning(form.context)} if is_known else {}


def morning_key(form: DatedForm) -> Node:
    return (
        form.flag("clear_am_turn", "Clear morning")
        if form.values["side"] == "german" and is_morning(form.clock.turn) and not morning(form)
        else None
    )


def mover_controls(form: DatedForm, *flags: Node) -> Node:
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
            morning_key(form) if form.values.get("strategic") else None,
        ),
    ]


def formation_fold(form: DatedForm) -> Node:
    return (
        fold("The first three turns", form.listed("formation", "Division", FORMATIONS), aside="16.3")
        if form.values["side"] == "german"
        else None
    )


class March(Calculator):
    name, title, heading, asks = "march", "Road", "Along a road", RoadMarch
    defaults: ClassVar = {
        "side": "german",
        "allowance": 6,
        "mechanized": False,
        "nearest_enemy": CLEARANCE + 1,
    }

    def given(self) -> dict[str, Any]:
        return super().given() | morning(self)

    def figure(self, answer: Any) -> Node:
        return str(answer.road_hexes)

    def controls(self) -> Node:
        chosen = self.values["allowance"]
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
            morning_key(self),
        ]


class Path(Calculator):
    name, title, heading, asks = "path", "Path", "Hex by hex", Move
    defaults: ClassVar = {"side": "german", "type": "infantry", "allowance": 6}

    def __init__(self, page: Page[State], clock: Clock) -> None:
        super().__init__(page, clock)
        self._path: list[Entered] = []

    def given(self) -> dict[str, Any]:
        return super().given() | morning(self) | {"path": self._path}

    def figure(self, answer: Any) -> Node:
        return [str(answer.hexes_entered), small[f" of {len(self._path)}"]]

    @action
    def enter(self, field: str, value: object) -> None:
        if len(self._path) >= LONGEST_PATH:
            raise BadInput("", f"the limit is {LONGEST_PATH} hexes")
        self._path.append(Entered.parse({field: value}))
        self.changed()

    @action
    def amend(self, field: str, value: object) -> None:
        self._path[-1:] = [Entered.parse(hex.as_json() | {field: value}) for hex in self._path[-1:]]
        self.changed()

    @action
    def shorten(self, length: int) -> None:
        del self._path[length:]
        self.changed()

    def controls(self) -> Node:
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
                "Tap each hex: a road, or what your terrain chart says that it costs. Mark a river only "
                "where it has no bridge."
            ],
            group(
                "Next hex",
                button("Road", do(self.enter, "road", True), style="small", repeats=True),
                costs,
                style="pad",
            ),
            group("Next terrain", grounds, style="chips") if grounds else None,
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
    name, title, heading, asks = "stack", "Stack", "Units in one hex", Stacking
    defaults: ClassVar = {"side": "german", "count": 3}

    def question(self) -> Stacking:
        is_mixed, side = bool(self.values.get("mixed")), self.values["side"]
        field, kinds = (
            ("army", [*ARMIES[side]]) if self.context.options.army_command else ("nation", [*NATIONS[side]])
        )
        units = [{field: kinds[-1] if is_mixed and at else kinds[0]} for at in range(self.values["count"])]
        return Stacking.parse({"units": units, "retreated": bool(self.values.get("retreated"))})

    def controls(self) -> Node:
        by_army = self.context.options.army_command
        mixed = (
            self.flag("mixed", "Different armies" if by_army else "British and US")
            if by_army or self.values["side"] == "allied"
            else None
        )
        return [
            self.sides(dated=False),
            self.count("count", "Units", range(1, 13)),
            group("Stack", mixed, self.flag("retreated", "After a retreat")),
        ]


class InReserve(Calculator):
    name, title, heading, asks = "reserve", "Reserve", "A stack for the reserve", Reserve
    defaults: ClassVar = {"markers_placed": 0}

    def controls(self) -> Node:
        return [
            self.clock.render(),
            self.count("markers_placed", "Markers placed", range(RESERVE_MARKERS + 1)),
            self.flags(moved="Has moved", next_to_enemy="Next to the enemy"),
            self.one_of("supply", SUPPLY),
        ]


class MoveView(Pages):
    tab = MOVE

    def __init__(self, page: Page[State]) -> None:
        clock = page.part(Clock)
        super().__init__(page, [each(page, clock) for each in (March, Path, Stack, InReserve)])
