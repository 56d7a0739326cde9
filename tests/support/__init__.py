"""What the tests, the benchmark and the generated docs share."""
