"""The rules of Red Storm Rising, in packages named after the rulebook's chapters."""

GAMES = {"red-storm-rising": ("Red Storm Rising", "game")}

# The other names of a choice, such as those that the dashboard shows, with commas between them.
SPELLINGS = {
    "pact": "Warsaw Pact",
    "us": "USA",
    "west_german": "West Germany,W. Germany,FRG",
    "armour": "armor",
    "nobody": "Empty,Empty space",
    "friend": "A friend",
    "dropped_friend": "A friend just dropped",
    "enemy": "An enemy,They hold the air",
    "friendly": "We hold the air",
}
