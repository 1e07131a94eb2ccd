"""The Rules view, in which the host changes the rules file of an added game with no editor."""
