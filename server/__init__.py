"""Macromap referees the war of a live-action game."""
