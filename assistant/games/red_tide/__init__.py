"""The rules of Red Tide, in packages named after the rulebook's chapters. Numbers cite its rules."""

GAMES = {
    "red-tide-west": ("Red Tide West", "west"),
    "red-tide-south": ("Red Tide South", "south"),
    "red-tide-combined": ("Red Tide, combined", "combined"),
}
