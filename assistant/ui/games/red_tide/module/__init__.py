"""Entering a VASSAL module's counters into the owner's box, and placing its set-ups in a saved game."""
