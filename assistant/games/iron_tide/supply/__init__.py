"""Iron Tide's rules for supply and replacements."""
