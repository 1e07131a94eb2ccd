"""Whatever reads an owner's chart goes as far as it can when cells are missing, and guesses nothing.

The recordings are played with whole, made-up charts. Cells are then emptied at random, and on every other
seed some are changed and house-ruled too, before the questions, the log and the aids are read again.
"""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest

import assistant
from assistant import BadInput
from assistant.api.loaded_game import LoadedGame
from assistant.core.charts import Chart, MissingChart
from assistant.core.house_rules import Change, HouseRules
from assistant.games import TITLES, find_teaching, maker_of
from assistant.games.added.game import game_from
from assistant.games.added.reading import example_text
from assistant.games.iron_tide.combat.odds import RESULTS
from assistant.games.red_storm.air.loss_tables import LOSS_TABLES
from assistant.games.tac_air.combat.result_codes import RESULT_KEY, Harm, meaning
from assistant.games.tac_air.combat.results_tables import TABLE_ONE
from assistant.games.tac_air.turn.disruption import HIGHEST, REMOVAL_TABLE
from assistant.store.journal.moments import Moment
from assistant.store.user_data.user_data import UserData
from assistant.ui.specs import find_spec
from assistant.ui.views.log.chronicle import PlayedGame
from assistant.ui.views.log.report import report
from assistant.wargame.game import marked_outcome
from assistant.wargame.luck import ATTACK, UNREADABLE, Roll
from assistant.wargame.opponent.forecast import Forecast
from assistant.wargame.opponent.review import review
from tests.dashboard_driver import Screen
from tests.iron_tide import made_up as iron_tide
from tests.playthroughs.replay import INPUT, Player, recordings
from tests.red_storm import asking as red_storm
from tests.seeds import slow, slow_but
from tests.tac_air import made_up as tac_air

ADDED = "two-bridges"
MADE_UP = iron_tide.CHARTS | tac_air.CHARTED.charts | red_storm.CHARTED.charts
QUICK = {"red-storm-rising": (0,), "tac-air": (1,), ADDED: (0,)}
SEEDS = {"red-storm-rising": 4, "tac-air": 4, "iron-tide": 2, "red-tide-south": 2, ADDED: 2}
CASES = [
    (game, seed) if seed in QUICK.get(game, ()) else slow(game, seed)
    for game in (*TITLES, ADDED)
    for seed in range(SEEDS.get(game, 1))
]


class Recorder(Player):
    """Plays a game's recordings with whole charts, and keeps each question, action and line of play."""

    def __init__(self, game):
        self.asked, self.taken, self.lines = [], [], []
        super().__init__(game)
        for path in recordings(game):
            if not game.startswith("red-tide") or path.stem.startswith(("questions", "on-the-map")):
                for line in [f"{INPUT}reset", *path.read_text(encoding="utf-8").splitlines()]:
                    if line.startswith(INPUT) and not line.startswith((f"{INPUT}state", f"{INPUT}chart")):
                        self.enter(line)
        self.lines = sorted(filter(None, self.lines), key=len)

    def _reset(self):
        super()._reset()
        self.lines.append([])
        self.charts = {form.id: MADE_UP.get(form.id) or _filled(form) for form in self.game.charts}

    def _ask(self, question, given):
        question = self.game.question(question).parse(given)
        self.asked.append((question, self.context, question.ask(self.context)))
        return ()

    def record(self, event):
        before, context, line = self.state, self.context, self.lines[-1]
        outcome = event.outcome(before, context)
        self.state, self.started = self.game.after(before, event, outcome), True
        self.taken.append((event, before, context))
        line.append(Moment(len(line) + 1, event, outcome, self.state))
        return ()


@cache
def _filled(form):
    """The chart with a 2 in every unknown cell that can hold one."""
    return changed(form.empty, [{cell: "2"} for cell in form.empty.missing])


def changed(chart, edits):
    """The chart after each of these edits that its form accepts. An empty text clears a cell."""
    for edit in edits:
        with suppress(BadInput):
            cells = chart.entered | {cell: chart.form.read(cell, text) for cell, text in edit.items()}
            chart.form.check(tried := Chart(chart.form, {cell: text for cell, text in cells.items() if text}))
            chart = tried
    return chart


def thinned(chart, random, swaps):
    """The chart without some cells and some whole rows and columns. With `swaps`, others change too."""
    form, cells, share = chart.form, list(chart.entered), random.choice([0.05, 0.2, 0.5, 1])
    gone = [[cell] for cell in cells if random.random() < share]
    gone += [[c for c in cells if each in c] for each in (*form.rows, *form.columns) if random.random() < 0.1]
    texts = [*chart.entered.values(), "0", "P"]
    edits = [{cell: random.choice(texts)} for cell in cells if swaps and random.random() < 0.5]
    return changed(chart, edits + [dict.fromkeys(each, "") for each in gone])


def house_rules(game, charts, random):
    rules = None
    for name in random.choices([*game.figures, "dice", "dice"], k=25) if game.figures else ():
        form = game.figures[name]
        (row, column), texts = random.choice(form.cells), charts.get(form.id, form.empty).entered.values()
        value = random.choice([*texts, *form.stand_ins.values(), "0", "1", "1d4", "1d20"])
        change = Change(chart=name, row=row, column=column, value=value)
        with suppress(BadInput):
            tried = HouseRules(name="Ours", changes=(*(rules.changes if rules else ()), change))
            rules = tried.laid_over(charts, game.figures) and tried
    return rules


def thinned_options(random):
    """The example game's options, from a rules file that leaves out what some results and terrain do."""
    text = example_text()
    for line in re.findall(r'^\S+ = \{ rule = "[35].*\n', text, re.MULTILINE):
        bare = re.sub(r",.*\}", " }", line) if '"3.' in line else ""
        with suppress(BadInput):
            if random.random() < 0.4 and game_from(tried := text.replace(line, bare)):
                text = tried
    assert text != example_text()
    return game_from(text).start.options


recorded = cache(Recorder)


def played(game, line, charts, database):
    user_data = UserData(database)
    for chart in charts.values():
        kept = user_data.charts.chart(chart.form).entered
        user_data.charts.enter(chart.form, dict.fromkeys(kept, "") | chart.entered)
    return PlayedGame(game, "Ours", line, user_data, find_spec(game).chronicle)


@pytest.mark.parametrize(("id", "seed"), CASES)
def test_every_reader_copes_with_missing_cells(database, id, seed):
    random, recorder, is_changed = Random(f"{id} {seed}"), recorded(id), bool(seed % 2) or id == ADDED
    game, charts = (
        recorder.game,
        {key: thinned(each, random, seed % 2) for key, each in recorder.charts.items()},
    )
    rules = house_rules(game, charts, random) if is_changed else None
    options = {"options": thinned_options(random)} if id == ADDED else {}
    game = game.played_by(options["options"]) if options else game

    def now(context):
        return game.under(rules, replace(context.as_printed, charts=charts, **options))

    answered = 0
    for question, context, whole in recorder.asked:
        with suppress(BadInput if is_changed else MissingChart):
            ruling, answered = question.ask(now(context)), answered + 1
            chances = getattr(ruling.answer, "chances", None)
            assert not chances or question.name == "weather" or sum(chances.values()) == 1
            assert all(each.question for each in ruling.lookups)
            if not (is_changed or ruling.answer == whole.answer or {*ruling.notes} - {*whole.notes}):
                assert ruling.needs, f"it does not say what is missing:\n{ruling}"
                assert getattr(ruling.answer, "result", None) in (None, getattr(whole.answer, "result", None))
            for each in game.lab.inputs.values() if isinstance(question, game.lab.prospect) else ():
                varied = each.vary(question, each.values(question, now(context))[-1])
                assert sum(game.lab.cell(varied, now(context)).chances.values()) == 1
    assert answered > len(recorder.asked) / 2

    for event, before, context in recorder.taken:
        before = before.but(**options)
        game.due_now(before, now(context))
        with suppress(BadInput):
            assert "None" not in marked_outcome(event, before, now(context)).headline
            list(review(list(game.attacks_in(event, before, now(context))) if game.attacks_in else []))

    for line in recorder.lines:
        line = [replace(each, state=each.state.but(house_rules=rules, **options)) for each in line]
        record = played(game, line, charts, database)
        loaded = LoadedGame(record)
        assert len(loaded.score)
        assert all(sum(each.values()) == pytest.approx(1) for each in loaded.combats.chances if each)
        counted = [each for _, each in record.rolls if isinstance(each, Roll) and each.purpose == ATTACK]
        assert len(counted) <= sum(map(bool, loaded.combats.chances)), "luck is for a result that never came"
    assert "Not counted" in report(record, lambda share, words: None)  # of the longest

    teaching = find_teaching(game).under(rules)
    assert teaching.aid(now(teaching.context))
    assert teaching.reference(now(teaching.context)).entries
    assert all(teaching.task(kind, 2, seed).drill.prompt for kind in teaching.kinds)

    if game.situation and (practice := find_spec(game).practice):
        opening, context = practice.opening(), now(teaching.context)
        state = game.after(game.start, opening, opening.outcome(game.start, context))
        context = now(UserData(database).context_in(game, state))
        Forecast(maker_of(game), state, context, None, dict.fromkeys(game.sides, "simple"), seed).ending(0)


SWAPS = {
    "iron-tide": (RESULTS, {(str(roll), f"#{at}"): "A3" for roll in range(2, 12) for at in range(1, 10)}),
    "tac-air": (REMOVAL_TABLE, {(levels, HIGHEST): "5" for levels in "123"}),
    "red-storm-rising": (LOSS_TABLES, {("Aborted", "Friendly"): "2 to 10", ("Performed", "Friendly"): "1"}),
}


@pytest.mark.parametrize("id", slow_but(SWAPS, "red-storm-rising", "tac-air"))
def test_luck_leaves_out_a_roll_whose_chart_no_longer_gives_what_the_log_says(database, id):
    recorder, (form, cells) = recorded(id), SWAPS[id]

    def unexplained(charts):
        records = [played(recorder.game, line, charts, database) for line in recorder.lines]
        return sum(each == UNREADABLE for record in records for _, each in record.rolls)

    assert not unexplained(recorder.charts)
    assert unexplained({form.id: changed(recorder.charts[form.id], [cells])})


def test_a_code_whose_effects_are_not_entered_is_asked_about():
    context = tac_air.context(tac_air.CHARTS | {RESULT_KEY.id: "Code,Attacker,Defender\nAX,,"})
    ruling = tac_air.ask("air-combat", context, attackers=[{"factor": 4}], defenders=[{"factor": 3}], roll=1)
    key, (asked,) = context.chart(RESULT_KEY), [each for each in ruling.lookups if not each.found]
    assert (ruling.needs, key.lacks) == ((RESULT_KEY.id,), "the meaning of AX is missing")
    assert meaning("AX", changed(key, [asked.cells(key, "-", "")])) == (Harm(), Harm())


@pytest.mark.parametrize("question", ["combat", "outlook"])
def test_a_line_of_odds_that_stops_short_of_the_results_is_pointed_out(question):
    rest = [{(row, f"#{at}"): "" for row in RESULTS.rows[:6] for at in range(6, 10)}]
    short = changed(MADE_UP[RESULTS.id], rest)
    context = replace(iron_tide.CHARTED, charts={RESULTS.id: short})
    attack = iron_tide.attack(terrain=["clear"])
    assert "as entered ends at 3:2" in str(iron_tide.ask(question, context, **attack))
    assert "as entered" not in str(iron_tide.ask(question, iron_tide.CHARTED, **attack))
    assert short.lacks == "no odds above column #6"


def test_the_calculators_card_outlives_the_chart_that_its_house_rule_changed(home, database):
    charts = UserData(database).charts
    charts.enter(TABLE_ONE, MADE_UP[TABLE_ONE.id].entered)
    assistant.house_rules("tac-air", "Ours", results={"1": {"#1": "D4"}})
    screen = Screen(database, "tac-air")
    screen.dashboard.open_game.use_house_rules("Ours")
    screen.tap("Combat", "Attack 5", "Defence 3")
    screen.press(next(each for each in screen.buttons() if each.name.startswith("Roll 3")))
    charts.undo(TABLE_ONE)
    screen.dashboard.keep_up()
    assert "5 against 3 is +2" in screen.text("verdict")
