"""Reading counters from a sheet, a photo or a module's pictures. Start at `reader.read_counters`."""
