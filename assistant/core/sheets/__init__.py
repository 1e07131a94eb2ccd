"""The cells of a CSV file or a paste, for the importers and for the tables of a rules file."""
