"""A loaded game fills in its own questions, and agrees with the dashboard."""

from random import Random

import pytest

import assistant
from assistant import BadInput, lab
from assistant.core.ruling import Question
from assistant.games.iron_tide.turn.events import WeatherGiven
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.movement.events import Arrival, UnitsAdded
from assistant.ui.framework.tabs import MAP
from assistant.ui.play.question_form import QuestionForm
from tests.dashboard_driver import Screen
from tests.red_tide.field import counter, leader
from tests.red_tide.playing import adjustment, city
from tests.seeds import seeds
from tests.sharing.secret_games import deploy, reveal_deployments, sit

WEST, SOUTH, COMBINED = "red-tide-west", "red-tide-south", "red-tide-combined"
IRON, STORM, AIR = "iron-tide", "red-storm-rising", "tac-air"


class Table:
    """A saved game, open in a dashboard."""

    def __init__(self, database, game):
        self.screen = Screen(database, game)
        self.screen.tap("Games and settings", "Start")
        self.open_game, self.page = self.screen.dashboard.open_game, self.screen.dashboard.page

    def play(self, kind, **fields):
        self.record(self.open_game.game.event(kind).parse(fields))

    def record(self, *events):
        for event in events:
            self.open_game.saved.record(event)
        self.screen.dashboard.keep_up()

    def put(self, hex, *counters):
        self.record(UnitsAdded(arrivals=tuple(Arrival(counter=each, hex=hex) for each in counters)))

    def load(self, **seat):
        return assistant.load(self.open_game.saved.listing.name, self.open_game.game.id, **seat)

    def tool(self, title):
        self.screen.tap("Map", f"{title} tool")
        return self.page.view_at(MAP).tools[title]


def random_stack(random, nations):
    def unit():
        figures = "-".join(str(random.randint(2, 9)) for _ in range(3))
        kind = random.choice(["armor", "infantry", "mountain", "airmobile"])
        return counter(random.choice(nations), figures, random.choice(["1-1-4", None]), kind)

    return [*(unit() for _ in range(random.randint(1, 3))), *[leader(nations[0])] * random.randint(0, 1)]


def random_front(table, random, board):
    """Puts a defender in a random city and attackers beside it. Returns the city and their hexes."""
    town = random.choice([each for each in board.cities if each.country in ("west_germany", "italy")])
    beside = [hex for hex in board.grid.neighbours(town.hex).values() if not is_sea(board, hex)]
    hexes = random.sample(beside, random.randint(1, min(4, len(beside))))
    theirs, ours = random.sample([("us", "west_german"), ("soviet", "polish")], 2)
    table.put(town.hex, *random_stack(random, theirs))
    for hex in hexes:
        table.put(hex, *random_stack(random, ours))
    return town, hexes


@pytest.mark.parametrize("seed", seeds(12, quick=1))
@pytest.mark.parametrize("title", [WEST, SOUTH, COMBINED])
def test_for_a_random_position_it_agrees_with_the_map_tools(database, title, seed):
    table, random = Table(database, title), Random(f"{title} {seed}")
    board = [*table.open_game.context.boards.values()][-1 - seed % len(table.open_game.game.boards)]
    table.open_game.look_at(board.id)
    town, hexes = random_front(table, random, board)
    table.record(adjustment(random.randint(1, 9)))
    game, screen = table.load(), table.screen

    battle = table.tool("Attack").battle
    screen.tap_hex(town.hex, *hexes)
    ruling = game.ask("combat", target=town.hex)
    assert ruling.steps == battle.combat(battle.attackers).ask(battle.context).steps
    assert ruling.answer.column in screen.text("verdict")
    assert game.ask("combat", target=town.name.upper(), board=board.id) == ruling

    mover = table.tool("Move")
    screen.tap_hex(hexes[0])
    shown, reach = mover.reach(mover.plan), game.ask("reach", {"from": hexes[0]})
    assert reach == shown.ruling == game.ask("reach", units=mover.plan.ids)
    assert reach.headline in screen.text("verdict")
    for hex in random.sample(sorted(shown.costs), min(3, len(shown.costs))):
        assert game.ask("move", units=mover.plan.ids, to=hex).answer.spent == shown.costs[hex]


def answer_or_refusal(ask, *arguments):
    try:
        return ask(*arguments)
    except BadInput as error:
        return str(error)


def forms_with_answers(table):
    """Yields each form that asks one question, the question, and what the form shows for it."""
    table.screen.views()
    for form in list(table.page.parts.values()):
        asked = getattr(form, "asked", None)
        if isinstance(form, QuestionForm) and isinstance(asked, type) and issubclass(asked, Question):
            shown = form.ask(asked)
            yield form, asked, str(shown) if isinstance(shown, BadInput) else shown


@pytest.mark.parametrize("seed", seeds(8, quick=1))
def test_iron_tide_agrees_with_its_forms(database, seed):
    table, random = Table(database, IRON), Random(seed)
    table.play("step", turn=random.randint(7, 10), step=random.randint(1, 6))
    table.record(WeatherGiven(clear=seed % 2 == 0))
    game, compared = table.load(), set()
    for form, asked, shown in forms_with_answers(table):
        typed = {name: each for name, each in form.start().items() if name in asked.model_fields}
        if asked.name == "stacking":
            continue  # nothing that the game knows bears on it
        for name in ("side", "allied_losses", "clear"):  # a saved game supplies these
            typed.pop(name, None)
        assert answer_or_refusal(game.ask, asked.name, typed) == shown, form.name
        compared.add(asked.name)
    assert compared >= {"air-resupply", "fuel", "replacement", "restriction", "construction", "supply"}
    assert game.ask("victory") == table.screen.state.standing(table.open_game.context)


@pytest.mark.parametrize("seed", seeds(8, quick=1))
def test_tac_air_agrees_with_its_forms(database, seed):
    table, random = Table(database, AIR), Random(seed)
    options = table.screen.state.options.as_json() | {"advanced": True, "time_and_weather": True}
    table.play("options", options=options)
    table.play("weather", sky={"night": True, "fog": random.random() < 0.5, "clouds": random.random() < 0.5})
    table.play("count", count="pact_goals", value=random.randint(1, 3))
    game, compared = table.load(), set()
    for form, asked, shown in forms_with_answers(table):
        if asked.name not in ("weather", "readiness") and "attackers" not in asked.model_fields:
            assert answer_or_refusal(game.ask, asked.name) == shown, form.name
            compared.add(asked.name)
    assert compared >= {"move", "flip", "drop"}
    assert game.ask("move") != game.ask("move", night=False, fog=False)
    table.screen.tap("Score")
    assert game.ask("victory").headline in table.screen.text("verdict")
    assert game.ask("victory").answer == game.ask("tally").answer


def test_red_storm_withholds_a_deployment_until_it_is_revealed(database):
    table = Table(database, STORM)
    pact, nato = sit(database, STORM, "pact"), sit(database, STORM, "nato")
    deploy(pact, 1)
    assert "4 north and 3 south" in str(table.load(seat="pact").ask("air-deployment", side="pact"))
    for game in (table.load(), table.load(seat="nato")):
        with pytest.raises(BadInput, match="no deployment this turn that may be seen"):
            game.ask("air-deployment", side="pact")
        with pytest.raises(BadInput, match="have not been revealed"):
            game.ask("sector", sector="north")
    reveal_deployments(pact, nato)
    game = table.load()
    assert "4 north and 3 south" in str(game.ask("air-deployment", side="The Pact"))
    assert game.ask("sector", sector="North") == assistant.ask(
        STORM, "sector", pact_awacs=True, nato_awacs=True
    )
    assert game.ask("airstrike-loss", sector="north") == assistant.ask(
        STORM, "airstrike-loss", superiority="contested"
    )


@pytest.mark.parametrize("seed", seeds(4, quick=1))
def test_red_storm_answers_from_its_count_its_pools_and_its_chemicals(database, seed):
    table, random = Table(database, STORM), Random(seed)
    with pytest.raises(BadInput, match="cities have not been counted"):
        table.load().ask("victory")
    gas = {"side": "nato", "asset": "chemical"}
    assert not table.load().ask("asset", gas).answer.allowed
    counts = {side: {"cities": random.randint(1, 20)} for side in ("pact", "nato")}
    table.play("cities", cities=counts)
    table.screen.tap("Turn", "The Pact has used chemicals")
    game = table.load()
    assert game.ask("asset", gas).answer.allowed
    assert game.ask("victory") == assistant.ask(STORM, "victory", counts)
    assert game.ask("victory", nato={"cities": 99}).answer.leader == "nato"
    pool = table.screen.state.pools["pact"].support
    assert game.ask("support") == assistant.ask(STORM, "support", side="pact", pool=pool)


def test_victory_is_the_real_standing_and_takes_what_ifs(database):
    table = Table(database, WEST)
    table.play("options", options={"cities_must_be_occupied": True})
    table.record(city("Kassel", "pact", 9), city("Kassel", "vacated", 9), adjustment(113))
    game = table.load()
    assert game.ask("victory").answer.points == game.points == 68
    table.screen.tap("Score")
    assert game.ask("victory").steps[-1].text in table.screen.dashboard.screen.html
    assert game.ask("victory", adjustments=[{"points": 5, "reason": "more"}]).answer.points == 73
    assert game.ask("victory", west_berlin_hexes_held=2).answer.points == 68 + 45
    assert game.ask("victory", options={"cities_must_be_occupied": False}).answer.points == 77
    assert game.ask("victory", options={"victory_points": 60}).answer.leader == "pact"
    assert game.ask("victory").answer.leader == "nato"


@pytest.fixture
def kassel(database):
    """Two Soviet stacks beside one US unit in Kassel."""
    table = Table(database, WEST)
    board = table.open_game.context.board
    hex = board.city("Kassel").hex
    table.put(hex, counter("us", "4-4-6"))
    for beside in [*board.grid.neighbours(hex).values()][:2]:
        table.put(beside, counter("soviet", "12-8-6"))
    return table, hex


def test_what_the_caller_gives_wins(kassel):
    table, hex = kassel
    game = table.load()
    usual = game.ask("combat", target="Kassel").answer
    assert (usual.attack, usual.defense) == (24, 4)
    assert game.ask("combat", target=int(hex), units=[2]).answer.attack == 12
    assert game.ask("combat", target=hex, other_shift=2).answer.shift == usual.shift + 2
    assert game.ask("combat", target=hex, terrain=["clear"]).answer.shift > usual.shift
    assert game.ask("combat", target=hex, roll=7).answer.result
    mine = game.ask("combat", target=hex, attackers=[{"attack": 9, "nation": "soviet"}]).answer
    assert (mine.attack, mine.defense) == (9, 4)
    assert game.ask("reach", unit=2, allowance=1).headline.endswith("within 1 MP")
    assert game.ask("stacking", hex="Kassel").answer.units == 1
    assert not game.ask("nuclear-target", side="pact", hex=game._state.position.unit(2).hex).answer.legal


def test_units_that_have_attacked_are_left_out(kassel):
    table, hex = kassel
    game = table.load()
    game._state = game._state.but(
        position=game._state.position.with_pieces([game._state.position.unit(2).but(attacked_on_turn=1)])
    )
    assert game.ask("combat", target=hex).answer.attack == 12
    again = game.ask("combat", target=hex, units=[2, 3])
    assert any("Attacked already this turn" in note.text for note in again.notes)


def test_house_rules_are_the_games_own_unless_others_are_given(kassel):
    table, hex = kassel
    printed = table.load().ask("combat", target=hex)
    rules = assistant.house_rules(WEST, "Lucky Pact", dice={"pact": {"modifier": 2}})
    changed = table.load().ask("combat", target=hex, house_rules="Lucky Pact")
    assert changed.answer.chances != printed.answer.chances
    assert "house rule" in str(changed)
    table.play("house-rules", rules=rules)
    assert table.load().ask("combat", target=hex) == changed
    assert table.load().ask("combat", target=hex, house_rules={}) == printed


def test_the_lab_takes_an_attack_on_the_map(kassel):
    table, hex = kassel
    game, state, context = table.load(), table.screen.state, table.open_game.context
    combat = map_attacks.combat_at(
        state, context, hex, map_attacks.possible_attackers(state, context, hex), {}
    )
    typed = combat.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    target = {"target": "Kassel"}
    assert lab.siege(game, target, attacks=2).equals(lab.siege(WEST, typed, attacks=2))
    assert lab.chain(game, target).equals(lab.chain(WEST, typed))
    assert lab.compare(game, {"all": target}).equals(lab.compare(WEST, {"all": typed}))
    inputs = {"attack": [8, 16], "defense": [2, 4]}
    assert lab.sweep(game, target, **inputs).equals(lab.sweep(WEST, typed, **inputs))
    rules = {"dice": {"pact": {"modifier": 2}}}
    assert lab.before_and_after(game, target, house_rules=rules).equals(
        lab.before_and_after(WEST, typed, house_rules=rules)
    )
    assert list(lab.share_out(game, {"targets": ["Kassel"]}).index) == [0]


@pytest.mark.parametrize(
    ("question", "given", "error"),
    [
        ("combat", {"target": "Kasel"}, r"target: the board has no city .*did you mean Kassel"),
        ("combat", {"target": "1900"}, "target: there is no hex 1900"),
        ("combat", {"target": ["0780"]}, "target: a hex is a number"),
        ("combat", {"target": "Kassel"}, "target: no enemy counter stands beside 0729"),
        ("combat", {"target": "Hamburg"}, "target: no counter stands in"),
        ("combat", {"target": "0832", "units": [9]}, "units: they must be enemy land units beside"),
        ("combat", {"target": "0832", "chemicals": True}, "chemicals: there is no such field"),
        ("reach", {"unit": 99}, "units: no land unit or leader in play has the id 99"),
        ("reach", {"unit": True}, "units: a counter's id is a whole number"),
        ("reach", {"units": [2, 4]}, "units: they must be of one side, and in one hex"),
        ("move", {"unit": 2, "to": "Aachen"}, "to: "),
        ("threat", {"side": "swiss"}, "side: must be 'pact' or 'nato'"),
        ("civilians", {"board": "moon"}, "board: must be"),
    ],
)
def test_a_mistake_is_named(question, given, error):
    game = assistant.practice(WEST)
    with pytest.raises(BadInput, match=error):
        game.ask(question, given)
