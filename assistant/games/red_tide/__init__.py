"""Red Tide: one file to a rules topic. Comments and steps cite the rulebook by number."""
