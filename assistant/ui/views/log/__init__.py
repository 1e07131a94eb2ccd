"""The log of a saved game, and its after-action report."""
