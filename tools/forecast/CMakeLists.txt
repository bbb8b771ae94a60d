find_package(CLI11 REQUIRED)

add_executable(fit_forecasts EXCLUDE_FROM_ALL main.cpp samples.cpp training.cpp)
target_link_libraries(fit_forecasts PRIVATE napkin_options napkin_sprouts_solver CLI11::CLI11)
# Training needs no exact sums, and runs only where it was built.
target_compile_options(fit_forecasts PRIVATE -O3 -march=native -ffast-math)
