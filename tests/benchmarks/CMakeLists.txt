add_custom_target(benchmarks)

