"""A user's own Panel app, to serve or for a notebook: each widget, with a pane that observes it."""

import panel as pn

import assistant
from assistant import widgets

game = assistant.practice("red-tide-west")
calculator, board, score = widgets.combat_calculator(game), widgets.game_map(game), widgets.score(game)


def heard(attack, hex, points):
    return f"Heard {attack and attack.ruling.answer.column}, {hex} and {points}"


app = [pn.panel(pn.bind(heard, calculator, board, score)), calculator, board, score]
pn.template.VanillaTemplate(main=app, meta_viewport="width=device-width").servable()
