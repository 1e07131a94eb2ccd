"""Reading charts: `finding.find_tables` finds them on a card, and `reading.read_table` reads one."""
