find_package(CLI11 REQUIRED)

add_executable(tabulate_pendants EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(tabulate_pendants PRIVATE napkin_options napkin_sprouts_solver CLI11::CLI11)
