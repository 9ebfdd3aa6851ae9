"""Speed and memory. Each module here with a `measure()` is a job of `python -m benchmarks`."""
