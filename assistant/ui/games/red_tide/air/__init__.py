"""The Air view, and one file for each of its pages."""
