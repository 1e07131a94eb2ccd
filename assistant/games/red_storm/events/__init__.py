"""The actions of a saved game. Each `kind` is in the journal for good."""
