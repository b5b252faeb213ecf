"""The rule systems: pure functions over frozen data, on the standard library alone."""
