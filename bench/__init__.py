"""The benchmark. docs/benchmark.md describes its method."""
