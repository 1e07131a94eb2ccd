"""Iron Tide's views for supply and replacements."""
