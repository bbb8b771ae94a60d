add_custom_target(benchmarks)

napkin_benchmark(dice_benchmark USES napkin_dice)
