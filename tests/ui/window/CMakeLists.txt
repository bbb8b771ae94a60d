napkin_tests(window_tests SUITES german_test main_window_test monkey_test USES napkin_ui Qt6::SvgWidgets)
