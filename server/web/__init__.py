"""Flask only: the shell and its assets, joining, and the socket."""
