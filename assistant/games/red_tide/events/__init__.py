"""The events of a Red Tide journal, and how each folds into the state."""
