"""The Move view: a path that is entered by hexes and runs of like hexes, with a running total."""

from htpy import Node, b, p, small

from assistant.core.words import capital, counted, in_halves
from assistant.games.red_tide.map import terrain
from assistant.games.red_tide.movement.costs import PathHex, costs, is_unpriced
from assistant.games.red_tide.movement.paths import LONGEST_PATH, MoveAnswer
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import is_south_alone
from assistant.ui.framework.actions import do
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import button, card, columns, fold, group, reasons, submit, toggle, verdict
from assistant.ui.framework.tabs import MOVE
from assistant.ui.games.red_tide.counters import hex_face
from assistant.ui.games.red_tide.movement.move_form import PLAIN_HEXES, MoveForm
from assistant.ui.games.red_tide.movement.stacking_card import StackingCard
from assistant.ui.games.red_tide.part import RedTideView
from assistant.ui.games.red_tide.terrain_chips import CROSSING_NAMES
from assistant.ui.play.part import Page
from assistant.ui.play.runs import run_pad


class MoveView(MoveForm, RedTideView):
    tab = MOVE

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._stacking = StackingCard(page)

    def render(self) -> Node:
        ruling = self.move.ask(self.context)
        return [
            self._verdict(ruling.answer),
            columns(
                [self._unit(), self._path(ruling.answer)],
                [
                    self.from_the_card(ruling),
                    self._picked_hex(),
                    card("What each hex costs", reasons(ruling)),
                ],
                self._stacking.render(),
            ),
        ]

    def _verdict(self, answer: MoveAnswer) -> Node:
        move = self.move
        running = in_halves(int(2 * answer.running_totals[-1])) if answer.running_totals else "0"
        figure = [running, small[f"/{move.allowance}"]]
        clear = button("New move", do(self.clear), style="narrow")
        onward = answer.stopped or str(move.onward(self.context))
        if not move.path:
            return verdict(figure, b["Tap the allowance, then each hex"], onward, style="waiting")
        entered = counted(answer.hexes_entered, "hex", "hexes")
        unspent = f"{answer.left} unspent" + ("" if answer.stopped else " if it stops")
        ending = f"{answer.spent} of the allowance spent, {unspent}"
        style = "bad" if answer.hexes_entered < len(move.path) else ""
        return verdict(figure, b[f"{entered}: {ending}"], onward, style=style, aside=clear)

    def _unit(self) -> Node:
        move = self.move
        typed = self.form(
            "allowance",
            do(self.set_typed_allowance),
            self.field("allowance", "Any other allowance", digits=True),
            submit("Use this allowance"),
        )
        return card(
            "Movement allowance",
            number_pad(
                "Allowance",
                lambda points: do(self.set, "allowance", points),
                do(self.set, "long_pad", not self["long_pad"]),
                bool(self["long_pad"]),
                move.allowance,
            ),
            typed if self["long_pad"] else None,
            group(
                "Kind of unit",
                self.flag("airmobile", "Airmobile", "at full strength"),
                self.flag("leader", "Lone leader", "ignores enemy zones"),
            ),
        )

    def _path(self, answer: MoveAnswer) -> Node:
        chart, airmobile = terrain.terrain_chart(self.context), bool(self["airmobile"])

        def cost(hex: PathHex) -> str:
            if is_unpriced(hex, airmobile, chart):
                return "?"
            return in_halves(sum(part.halves for part in costs(hex, airmobile, chart)))

        buttons = (
            button(
                [hex_face(hex.terrain, hex.road, cost(hex)), small[kind]],
                do(self.add_hex, kind),
                style="terrain",
                name=f"Enter {kind.lower()}",
                repeats=True,
            )
            for kind, hex in PLAIN_HEXES.items()
            if {*hex.terrain} <= {*chart.features}
        )
        path = [self._step(position, *each, answer) for position, each in enumerate(self.path.items())]
        return card(
            "The next hex that it enters",
            group("Next hex", buttons, style="terrains"),
            run_pad([*self.hexes.values()], LONGEST_PATH, lambda length: do(self.set_run, length)),
            group(
                "Path",
                path,
                button(
                    "⌫",
                    do(self.remove_hex, [*self.hexes][-1]),
                    style="quiet",
                    name="Take the last hex back",
                    repeats=True,
                ),
                style="path",
            )
            if path
            else None,
        )

    def _step(self, position: int, id: int, hex: PathHex, answer: MoveAnswer) -> Node:
        reached = position < answer.hexes_entered
        total = in_halves(int(2 * answer.running_totals[position])) if reached else "✕"
        marks = [
            hex.across and hex.across.split("_")[-1],
            hex.civilians and "jam",
            (hex.zoc or hex.cloud_zoc) and "zone",
        ]
        return button(
            [hex_face(hex.terrain, hex.road, total), small[" ".join(mark for mark in marks if mark)]],
            do(self.pick, id),
            style="terrain" if reached else "terrain unreached",
            name=f"Hex {position + 1}: {f'{total} spent' if reached else 'not reached'}",
            on=id == self["picked"],
        )

    def _picked_hex(self) -> Node:
        path, id = self.path, self["picked"]
        if id not in path:
            return None
        hex, chart = path[id], terrain.terrain_chart(self.context)
        features = (
            toggle(
                capital(feature),
                do(self.set_hex, id, "terrain", sorted({*hex.terrain} ^ {feature})),
                feature in hex.terrain,
            )
            for feature in (*chart.features, *(["sea"] if self.variant.airmobile_crosses_sea else []))
        )
        crossings = (
            toggle(
                CROSSING_NAMES[across],
                do(self.set_hex, id, "across", None if hex.across == across else across),
                hex.across == across,
            )
            for across in chart.crossings
        )
        return card(
            f"Rivers, zones and civilians in hex {[*path].index(id) + 1}",
            self.form(
                "hex",
                None,
                group("Hexside crossed", crossings),
                group(
                    "In the hex",
                    toggle("Enemy zone", do(self.set_hex, id, "zoc", not hex.zoc), hex.zoc),
                    None
                    if is_south_alone(self.context)
                    else toggle(
                        "Cloud zone", do(self.set_hex, id, "cloud_zoc", not hex.cloud_zoc), hex.cloud_zoc
                    ),
                    toggle(
                        "Fleeing civilians",
                        do(self.set_hex, id, "civilians", not hex.civilians),
                        hex.civilians,
                    ),
                ),
                group(
                    "Its terrain",
                    features,
                    toggle("Road", do(self.set_hex, id, "road", not hex.road), hex.road),
                ),
                self._civilians(hex),
            ),
        )

    def _civilians(self, hex: PathHex) -> Node:
        if not hex.civilians:
            return None
        rolls = ", ".join(map(str, hex.civilian_rolls))
        return [
            p(".hint")["Civilians jam the road, so the hex costs its terrain. Choose that above."]
            if hex.road and hex.jammed
            else None,
            fold(
                "The Pact eliminates them",
                self.civilians.render(),
                aside=f"rolled {rolls}" if rolls else str(hex.eliminated or ""),
            ),
        ]
