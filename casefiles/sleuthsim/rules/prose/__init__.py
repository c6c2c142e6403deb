"""Turns what happened into events: a line of story, and the rule behind it. Nothing here rolls dice."""
