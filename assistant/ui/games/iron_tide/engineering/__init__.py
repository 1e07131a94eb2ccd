"""Iron Tide's views for demolition and building."""
