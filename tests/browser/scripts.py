"""Stretches of play that any player can follow: `Player` or `WebKitPlayer`, in either edition."""

RED_TIDE_ATTACK = ("Combat", "Attack 10", "Defence 5", "Roll 7")
ATTACKS = {
    "red-tide-west": RED_TIDE_ATTACK,
    "red-tide-south": RED_TIDE_ATTACK,
    "red-tide-combined": RED_TIDE_ATTACK,
    "iron-tide": ("Combat", "Attack 10", "Defence 5", "Roll 7"),
    "red-storm-rising": ("Attack", "Attacker 4", "Defender 2", "Roll 7"),
    "tac-air": ("Combat", "Attack 6", "Defence 4", "Roll 5"),
}
# The ways on through a turn. The last two answer a step that waits for the players.
ONWARD = ("Next step", "Next turn", "Next", "Move first", "Reinforcement roll 6")
MOST_STEPS, MOST_GUIDED_TAPS = 40, 400
COACH = ".map-panel"
RIVER_LINE_TABLE = """\
roll   1:3  1:2  1:1  3:2  2:1  3:1  4:1+
2-4    AE   AE   AR   AR   -    DR   DR
5-6    AE   AR   AR   -    DR   DR   DE
7      AR   AR   -    DR   DR   DE   DE
8-9    AR   -    DR   DR   EX   DE   DE
10-12  -    DR   DR   DE   DE   DE   DE
"""


def start_and_attack(player, game):
    """Starts a saved game, and rolls one attack in it."""
    view, *attack = ATTACKS[game]
    player.tap("Games and settings", "Start")
    player.open_view(view)
    player.tap(*attack)
    player.sees("main", "Same again")


def add_a_game(player):
    """From the first screen, adds a game whose pasted table has a fault, and mends that."""
    player.tap("Add a game")
    for label, text in {"Name of the game": "River Line", "First side": "Red", "Second side": "Blue"}.items():
        player.type(label, text)
    player.tap("Paste")
    player.type("The table, with its headings", RIVER_LINE_TABLE.replace("5-6", "6"))
    player.tap("Read the table", "Add the game")
    player.sees("[data-form='add.add']", "the roll 5 is missing")
    assert player.count(".refused") == 1
    player.type("Row 3, column 1", "5-6")
    player.tap("Add the game")
    player.sees("header", "River Line")
    player.sees("nav [aria-current]", "Combat")


def play_a_turn_of_the_added_game(player):
    player.tap("Games and settings", "Start")
    player.open_view("Combat")
    player.tap("Attack 6", "Defence 3", "Roll 8")
    player.sees("main", "Same again")
    finish_the_first_turn(player)
    assert "EX" in log_of(player)[1]


def is_in_turn_two(player):
    return any(name in player.text("header") for name in ("Turn 2", "16PM"))  # Iron Tide's turns are dates


def finish_the_first_turn(player):
    player.open_view("Turn")
    for _ in range(MOST_STEPS):
        player.tap_first_of(*ONWARD)
        if is_in_turn_two(player):
            return
    raise AssertionError(f"the turn did not end: {player.text('header')}")


def log_of(player):
    """Opens the Log, and returns the text of the header and of the view."""
    player.open_view("Log")
    return player.text("header"), player.text("main")


def answer_somehow(player):
    """Answers a drill with the first key, or a 3."""
    if player.count(".answers .button"):
        player.tap_on(".answers .button")
    else:
        player.type("Your answer", "3")
    if player.count(".drill [type=submit]"):
        player.tap("Check")
    assert player.count(".marked")


def finish_the_guided_game(player, after_an_answer=lambda: None):
    """Starts Red Tide West's guided game and does as the coach says. Returns the questions that it asked."""
    player.open_view("Learn")
    player.tap("Start the guided game")
    player.sees(COACH, "Now the Pact moves")
    prompts = set()
    for _ in range(MOST_GUIDED_TAPS):
        if "The game is over" in (shown := player.text(COACH)):
            return prompts
        if player.count(f"{COACH} .drill form"):
            prompts.add(player.text(f"{COACH} .question"))
            answer_somehow(player)
            after_an_answer()
        else:
            player.tap_on(*_way_on(player))
        assert player.text(COACH) != shown
    raise AssertionError(f"the guided game did not end: {shown}")


def _way_on(player):
    """The coach's next button, as a selector and its place among those found."""
    if player.count(f"{COACH} .die"):
        return f"{COACH} .die", -2
    if player.count(f"{COACH} .button.primary"):
        return f"{COACH} .button.primary", 0
    return f"{COACH} .card .button:not(.quiet)", 0


def finish_against_the_computer(player, after_a_tap=lambda: None):
    """Plays the practice game to its end, and returns the computer's orders that were shown.

    The computer plays both sides in the first turn, order by order. Then the player takes the Pact
    back and passes, while NATO's phases are played through.
    """
    player.open_view("Learn")
    player.tap("Play against the computer")
    choose_sides = (f"{COACH} summary", 0)
    player.tap_on(*choose_sides)
    player.tap("It plays the Pact")
    player.sees(f"{COACH} details[open]", "It plays NATO")  # the other side can be chosen next
    orders, has_the_pact = [], False
    for _ in range(MOST_GUIDED_TAPS):
        if player.count(".long-job"):
            player.sees(".app:not(:has(.long-job)) .map-panel", "")
        step = player.text(".step-bar")
        if "The game is over" in step:
            return orders
        if "Turn 2" in step and not has_the_pact:
            has_the_pact = True
            if not player.count(f"{COACH} details[open] .toggle"):
                player.tap_on(*choose_sides)
            player.tap("It plays the Pact")
        elif player.count(choices := f"{COACH} [aria-label=Choices] .button"):
            player.tap_on(choices)
        else:
            orders += filter(None, [player.text(".order")])
            through = ("Play the phase through",) if has_the_pact else ()
            player.tap_first_of("Play on", "Next order", *through, "Done", "Roll for us", *ONWARD[:2])
        after_a_tap()
    raise AssertionError(f"the game did not end: {player.text(COACH)}")
