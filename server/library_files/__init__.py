"""The files in which a master's library leaves a server: whole, or as a practice pack."""
