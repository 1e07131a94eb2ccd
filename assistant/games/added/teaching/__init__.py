"""An added game's reference, drills and aid, all made from its rules file."""
