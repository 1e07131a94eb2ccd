"""The counters on the screen: their drawing, their map tools, their roster and their supply."""
