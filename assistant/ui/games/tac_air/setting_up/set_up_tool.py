"""The Set-up tool: the scenario's deployment as a checklist, each line with its area shaded."""

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import capital, counted
from assistant.games.tac_air.counters import Counter
from assistant.games.tac_air.setting_up.checklist import area_of, marked, open_lines, placed_by, set_up_of
from assistant.games.tac_air.setting_up.events import LineTicked, ObstacleMarked, UnitDeployed
from assistant.games.tac_air.setting_up.places import ANYWHERE, Hexes, hexes_of
from assistant.games.tac_air.setting_up.set_up import OBSTACLES, Deployment, Obstacle
from assistant.games.tac_air.setting_up.unit_values import PRINTED_UNITS, SOURCE
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import button, card, cited, fold, group, submit, switch
from assistant.ui.framework.tabs import GAMES
from assistant.ui.games.tac_air.setting_up.border_card import BorderCard
from assistant.ui.games.tac_air.setting_up.overview import air_and_weapons, budgets
from assistant.ui.games.tac_air.tabs import SET_UP_PAGE
from assistant.ui.map.marks import Marks
from assistant.ui.map.spec import MapSpec
from assistant.ui.map.tool import PieceTool, prompt
from assistant.ui.map.tools.counter_form import CounterForm
from assistant.ui.play.part import Page
from assistant.wargame.pact_and_nato import SIDES, Side

_SECTION = "section"  # beside a side's edges, the other thing that the overview can shade
_DASHED = "The rulebook's text does not settle the dashed hexes, so check them on your map."


class _SetUpForm(CounterForm[State]):
    name = "set-up counter form"


class SetUpTool(PieceTool[State]):
    name, title = "set-up", SET_UP_PAGE.title
    _line = per_game[str | None](None)  # the name of the line that is open
    _shaded = per_game[str | None](None)  # while no line is open: a side, for its edges, or the section
    _unit = per_game[int | Counter | None](None)  # what the next tap puts on the map
    _obstacle = per_game[Obstacle]("bridge")
    _bank = per_game[Hex | None](None)  # the first of a bridge's two hexes
    _doubted = per_game[UnitDeployed | ObstacleMarked | None](None)  # it waits for the players to overrule

    def __init__(self, page: Page[State], spec: MapSpec) -> None:
        super().__init__(page, spec)
        self._border, self._form = BorderCard(page), _SetUpForm(page)

    @property
    def line(self) -> Deployment | None:
        return next((each for each in set_up_of(self.state).lines if each.name == self._line), None)

    @property
    def _held(self) -> int | Counter | None:
        """What the next tap puts on the map, unless an undo has taken it out of the game."""
        return self._unit if isinstance(self._unit, Counter) or self._unit in self.position.units else None

    @action
    def open_line(self, name: str | None) -> None:
        self._line, self._obstacle, self._bank = name, "bridge", None
        self.pick(None)

    @action
    def shade(self, what: str | None) -> None:
        self._shaded = what

    @action
    def tick(self, name: str, is_done: bool) -> None:
        if is_done != (name in self.state.checklist.done):
            self.open_game.record(LineTicked(line=name, is_done=is_done))

    @action
    def finish(self, name: str) -> None:
        """Ticks a line, and opens the next that starts on the map, if this one did."""
        self.tick(name, True)
        is_later = set_up_of(self.state).line(name).turn
        self.open_line(
            next((each.name for each in open_lines(self.state) if not (each.turn or is_later)), None)
        )

    @action
    def pick(self, unit: int | str | None) -> None:
        """Takes up a unit of the game by its id, a printed unit by its name, or nothing."""
        self._unit, self._doubted = PRINTED_UNITS[unit] if isinstance(unit, str) else unit, None

    @action
    def pick_typed(self) -> None:
        counter = self._form.counter(None)
        assert isinstance(counter, Counter)
        if self.line and counter.side != self.line.side:
            raise BadInput("side", f"this line takes only {SIDES.labels[self.line.side]} units")
        self._unit, self._doubted = counter, None

    @action
    def pick_obstacle(self, obstacle: Obstacle) -> None:
        self._obstacle, self._bank, self._doubted = obstacle, None, None

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        line, held, self._doubted = self.line, self._held, None
        if self._border.is_tracing:
            self._border.tap(hex)
        elif line is None:
            raise BadInput("", "first choose a line of the deployment")
        elif line.allowance:
            self._mark(line.side, hex)
        elif held:
            self._offer(UnitDeployed(line=line.name, unit=held, hex=hex, enters=bool(line.turn)))
        elif own := self.position.stack(hex, line.side):
            self.pick(own[-1].id)
        else:
            raise BadInput("", "first choose the counter to put there")

    def _mark(self, side: Side, hex: Hex) -> None:
        bank, self._bank = self._bank, None
        if self._obstacle == "bridge" and bank not in self.context.board.grid.neighbours(hex).values():
            self._bank = hex
            return
        event = ObstacleMarked(side=side, obstacle=self._obstacle, hex=hex, beside=bank)
        self._offer(event.but(is_there=event.marker not in self.state.checklist.markers))

    def _offer(self, event: UnitDeployed | ObstacleMarked) -> None:
        """Records a placement, or if it breaks a rule, holds it for the players to overrule."""
        if event.warnings(self.state, self.context):
            self._doubted = event
        else:
            self._record(event)

    def _record(self, event: UnitDeployed | ObstacleMarked) -> None:
        self.open_game.record(event)
        self._doubted = None
        if not isinstance(self._unit, Counter):  # a new counter stays in hand, as most have several copies
            self._unit = None

    @action
    def overrule(self, hex: Hex) -> None:
        if self._doubted and self._doubted.hex == hex:
            self._record(self._doubted)

    def draw(self) -> tuple[Node, Marks]:
        if self._border.is_tracing:
            return self._border.draw_tracing()
        if self.state.practice:
            return prompt("The practice game is already set up"), Marks()
        if not self.open_game.saved:
            start = button("Choose a scenario", GAMES.link, style="primary")
            invitation = prompt("Start a game to set it up", "Its checklist is saved with it.")
            return [invitation, start, div(".card.folded")[self._border.render()]], Marks()
        return self._draw_line(line) if (line := self.line) else self._draw_checklist()

    def _marks(self, area: Hexes) -> Marks:
        """Shades an area, and looks at the hex of it that is nearest to its middle."""
        grid, hexes = self.context.board.grid, sorted(area.sure or area.doubtful)
        centres = {hex: complex(*grid.centre(hex)) for hex in hexes}
        middle = sum(centres.values()) / max(len(hexes), 1)
        focus = min(hexes, key=lambda hex: abs(centres[hex] - middle), default=None)
        return Marks(shades={"reach": sorted(area.sure), "passing": sorted(area.doubtful)}, focus=focus)

    def _draw_checklist(self) -> tuple[Node, Marks]:
        state, set_up, marks = self.state, set_up_of(self.state), Marks()
        section = f"Section {set_up.section} only" if set_up.section else "Both sections"
        places = {_SECTION: (section, ANYWHERE)} | {
            side: (f"{SIDES.labels[side]} edges", place) for side, place in set_up.edges.items()
        }
        if self._shaded:
            marks = self._marks(hexes_of(places[self._shaded][1], self.context.board, set_up.section))
        shades = (
            button(text, do(self.shade, None if key == self._shaded else key), on=key == self._shaded)
            for key, (text, _) in places.items()
        )
        edges = (
            p(".hint")[f"{SIDES.labels[side]} aircraft and replacements enter and leave {place.words}."]
            for side, place in set_up.edges.items()
        )
        sides = dict.fromkeys(line.side for line in set_up.lines)
        done = f"{len(set_up.lines) - len(open_lines(state))} of {len(set_up.lines)} lines ticked."
        return [
            prompt(
                f"Set up {state.scenario.title}", f"{done} Open a line to see its area and to place counters."
            ),
            [self._side_card(side, order) for side, order in zip(sides, ("first", "second"), strict=True)],
            card(
                "The map",
                group("Shade", shades, style="thirds"),
                p(".hint")[_DASHED] if marks.shades.get("passing") else None,
                edges,
                aside=span(".rule")["25.2"],
            ),
            card("Notes", (p[note] for note in set_up.notes)) if set_up.notes else None,
            div(".card.folded", data_key="rest")[
                air_and_weapons(state), budgets(state), self._border.render()
            ],
        ], marks

    def _side_card(self, side: Side, order: str) -> Node:
        set_up, rows = set_up_of(self.state), []
        for line in (each for each in set_up.lines if each.side == side):
            is_done = line.name in self.state.checklist.done
            words = span[b[line.name], small[line.instruction]]
            tick = button(
                words, do(self.tick, line.name, not is_done), style="check", name=line.name, on=is_done
            )
            opener = button("Open", do(self.open_line, line.name), name=f"Open {line.name}")
            rows.append(div(".option", data_key=line.name)[tick, opener])
        return card(f"{SIDES.labels[side]} sets up {order}", rows, aside=span(".rule")[set_up.rule])

    def _draw_line(self, line: Deployment) -> tuple[Node, Marks]:
        marks = self._marks(area_of(line, self.state, self.context.board))
        if self._bank:
            marks.rings[self._bank] = "picked"
        which = "All its counters" if line.is_whole else "Only the counters pictured in the scenario"
        needs_border = self._border.invitation() if line.place.country != "any" else None
        ends = [
            button("Back to the list", do(self.open_line, None)),
            button("Tick it as done", do(self.finish, line.name), style="primary"),
        ]
        return [
            self._warning(marks) or prompt(self._next_tap(line)),
            card(
                line.name,
                p[b[f"{line.instruction}."], f" {which}: {line.symbol}." if line.symbol else None],
                p(".hint")[line.note] if line.note else None,
                needs_border or (p(".hint")[_DASHED] if marks.shades["passing"] else None),
                self._obstacles(line) if line.allowance else self._counters(line),
                group("Line", ends, style="halves"),
                aside=span(".rule")[set_up_of(self.state).rule],
            ),
        ], marks

    def _next_tap(self, line: Deployment) -> str:
        if line.allowance and self._obstacle == "bridge":
            return f"Tap the hex on {'the other' if self._bank else 'one'} bank of the bridge"
        if line.allowance:
            return f"Tap a hex for the {self._obstacle}"
        if isinstance(held := self._held, Counter):
            return f"Tap a hex for each {held.name} {held.front}"
        return f"Tap a hex for {self.position.unit(held)}" if held else "Choose a counter, then tap its hex"

    def _warning(self, marks: Marks) -> Node:
        try:
            warnings = self._doubted.warnings(self.state, self.context) if self._doubted else []
        except BadInput:  # the game has changed since the tap
            warnings = []
        if not (self._doubted and warnings):
            return None
        hex = self._doubted.hex
        marks.rings[hex] = "barred"
        anyway = button(f"Put it in {hex} anyway", do(self.overrule, hex))
        shown = card("Against the rules", cited(warnings), anyway, style="warning")
        return div(role="alert", data_reveal=True, data_key=f"warning {hex}")[shown]

    def _obstacles(self, line: Deployment) -> Node:
        used = marked(self.state, line.side)
        kinds = {
            kind: f"{capital(OBSTACLES[kind])}s: {used.count(kind)} of {most}"
            for kind, most in line.allowance.items()
        }
        markers = [str(each) for each in self.state.checklist.markers if each.side == line.side]
        return [
            switch("Obstacle", kinds, self._obstacle, lambda kind: do(self.pick_obstacle, kind)),
            p(".hint")[f"Marked: {'; '.join(markers)}. Tap one again to take it away."] if markers else None,
        ]

    def _counters(self, line: Deployment) -> Node:
        held, placed = self._held, placed_by(line, self.state)
        waiting = [unit for unit in self.position.waiting if unit.side == line.side]
        on_the_map = [unit for unit in placed if unit.hex]
        chips = [
            [
                p(".hint")[title],
                self.counter_buttons(
                    name, units, lambda id: do(self.pick, id), [held] if isinstance(held, int) else []
                ),
            ]
            for name, title, units in (
                ("Placed", f"{counted(len(on_the_map), 'counter')} placed. Tap one to move it.", on_the_map),
                ("Waiting", "Your counters that are not on the map yet:", waiting),
            )
            if units
        ]
        printed = (
            button(
                [span[name], small[str(counter.front)]],
                do(self.pick, name),
                style="toggle",
                name=f"New {name} {counter.front}",
                on=counter == held,
            )
            for name, counter in PRINTED_UNITS.items()
            if counter.side == line.side
        )
        typed = self.form("type", do(self.pick_typed), self._form.render(), submit("Place it next", "wide"))
        return [
            chips,
            group("Printed units", printed, style="thirds"),
            p(".hint")[SOURCE],
            fold("Type another counter", typed),
        ]
