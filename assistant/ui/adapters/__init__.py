"""Adapters that show a dashboard with Panel, bqplot and ipyleaflet. No view imports those libraries."""
