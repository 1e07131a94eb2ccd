"""For each game that has secrets, how a seat writes one of two, and how it is revealed."""

from collections.abc import Callable
from typing import NamedTuple

from tests.dashboard_driver import Screen


def do(screen, *action):
    screen.dashboard.receive({"do": list(action)})
    screen.finish_work()


def look(screen):
    screen.dashboard.keep_up()
    return screen


def sit(database, game, seat):
    screen = Screen(database, game, device=seat, role="player")
    do(screen, "table", "sit", seat)
    return screen


def deploy(screen, which, side="the Pact"):
    look(screen).tap("Air", "Deploy page", f"Deploy for {side}")
    do(screen, f"{side.split()[-1].lower()} draft", "set", "north command", 3 + which)
    do(screen, f"{side.split()[-1].lower()} draft", "set", "south command", 3)
    screen.tap("Seal")


def reveal_deployments(owner, other):
    deploy(other, -1, "NATO")
    other.tap("Ready to reveal")
    look(owner).tap("Air", "Reveal both")


def write_order(screen, which):
    screen.tap("Flights")
    screen.type("Type", "Su-25")
    screen.type("Numbers", "1-2")
    screen.tap("Add", "Air unit 1", ("Mission AC", "Mission SEAD")[which])
    screen.type("Remark", ("Zebra", "Quokka")[which])
    screen.tap("Seal the order")
    screen.type("Note", ("Drop at D4", "Wait")[which])
    screen.tap("Seal the note")


def keep_chit(screen, which):
    screen.tap(
        "Combat", *([] if screen.dashboard.open_game.seat.side else ["Show German chits"]), "Note a chit"
    )
    for label, texts in {"Regiment": ("Zebra", "Quokka"), "Full": ("9", "7"), "Reduced": ("4", "0")}.items():
        screen.type(label, texts[which])
    screen.choose("Type", ("Infantry", "Armor")[which])
    screen.tap("Keep it hidden")


class Secrets(NamedTuple):
    game: str
    owner: str
    other: str
    write: Callable
    reveal: Callable
    telltale: str  # of the first secret, in an export


GAMES = [
    Secrets("red-storm-rising", "pact", "nato", deploy, reveal_deployments, '"command": 3'),
    Secrets(
        "tac-air",
        "pact",
        "nato",
        write_order,
        lambda owner, _: owner.tap("Reveal the order for air unit 1"),
        "Zebra",
    ),
    Secrets(
        "iron-tide",
        "german",
        "allied",
        keep_chit,
        lambda owner, _: owner.tap("Reveal Zebra"),
        "Zebra",
    ),
]
