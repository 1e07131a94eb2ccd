"""The roster: each land unit's hits and assets, the stocks of assets, and the aircraft by type."""
