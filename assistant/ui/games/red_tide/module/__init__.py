"""The counters and set-ups of a VASSAL module, into the owner's box and a saved game."""
