"""The counters in a saved game: their list, their events, and what follows from where they stand."""
