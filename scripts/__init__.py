"""Tools for developers: benchmarks, and what makes the committed assets."""
