"""One game on several devices: who is let in, who sits where, and keeping every page up to date."""
