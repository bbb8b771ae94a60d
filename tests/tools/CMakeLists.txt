set(fitting "${PROJECT_SOURCE_DIR}/tools/forecast")
napkin_tests(fitting_tests
    LONG_SUITES fitting_test
    SOURCES "${fitting}/samples.cpp" "${fitting}/training.cpp"
    USES napkin_sprouts_solver
)
