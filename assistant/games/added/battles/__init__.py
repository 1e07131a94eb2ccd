"""The attack on the map: what the position says of it, its roll, and carrying out its result."""
