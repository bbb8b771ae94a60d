add_custom_target(benchmarks)

napkin_benchmark(dice_benchmark USES napkin_dice)
find_library(FLINT_LIBRARY flint REQUIRED)
napkin_benchmark(birthday_benchmark USES napkin_birthday ${FLINT_LIBRARY})
