"""Half fills a form on one device, and checks that it outlasts what another device does."""

from tests.sharing.test_red_tide_forms import pressed, pushed

# The classes of the elements that show a form's counters in each game, and then its dice and its answer.
COUNTERS = {"iron-tide": ("sum", "stack"), "red-storm-rising": ("tray",)}
SHOWN = ("flight", "trail", "rolled", "verdict", "result", "finding", "sheet")


def fill(screen, entries):
    """Taps each name, and types each pair of a field and its text."""
    for each in entries:
        screen.tap(each) if isinstance(each, str) else screen.type(*each)


def entered(screen):
    """Returns the buttons that are down, the text in each box, the counters, the dice and the answer."""
    boxes = [each.attributes.get("value") for each in screen.elements if each.tag == "input"]
    styles = (*COUNTERS[screen.dashboard.spec.game.id], *SHOWN)
    return pressed(screen), boxes, [screen.text(style) for style in styles]


def check_outlasts(pair, entries, *actions):
    ours, theirs = pair
    fill(ours, entries)
    before = entered(ours)
    for taps in actions:
        pushed(theirs).tap(*taps)
        assert pushed(ours).dashboard.open_game.line[-1] == theirs.dashboard.open_game.line[-1]
        assert entered(ours) == before, taps
