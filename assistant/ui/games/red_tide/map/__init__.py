"""Red Tide's map: its declaration, what it adds to the shared view and tools, and its own tools."""
