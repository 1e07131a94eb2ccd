"""The reference, the drills and the aid. Their figures are the rules' own constants."""
