napkin_tests(window_tests SUITES main_window_test monkey_test USES napkin_ui Qt6::SvgWidgets)
