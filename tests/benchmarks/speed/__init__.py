"""The speed benchmark: `python -m tests.benchmarks.speed`. docs/performance.md gives its method."""
