"""The reference, the drills and the printable aid."""
