napkin_tests(window_tests
    SUITES full_disk_test german_test keyboard_test main_window_test monkey_test
    USES napkin_ui Qt6::SvgWidgets
)
