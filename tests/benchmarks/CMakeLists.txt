add_custom_target(benchmarks)

napkin_benchmark(dice_benchmark USES napkin_dice)
find_library(FLINT_LIBRARY flint REQUIRED)
napkin_benchmark(birthday_benchmark USES napkin_birthday ${FLINT_LIBRARY})
napkin_benchmark(sprouts_painting_benchmark USES napkin_ui_sprouts)
napkin_benchmark(sprouts_drawing_benchmark USES napkin_sprouts_record Qt6::Core)
target_compile_definitions(sprouts_drawing_benchmark PRIVATE NAPKIN_CLI="$<TARGET_FILE:napkin-cli>")
add_dependencies(sprouts_drawing_benchmark napkin-cli)
