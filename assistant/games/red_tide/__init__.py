"""Red Tide: one file to a rules topic. Comments and steps cite the rulebook by number."""

GAMES = {
    "red-tide-west": ("Red Tide West", "west"),
    "red-tide-south": ("Red Tide South", "south"),
    "red-tide-combined": ("Red Tide, combined", "combined"),
}
