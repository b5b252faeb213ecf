"""Plays the computer against itself, to show whether a map and its rules are fair."""
