"""The benchmarks. `scripts/bench` runs those of docs/performance.md; the others run alone."""
