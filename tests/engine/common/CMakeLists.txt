napkin_tests(common_tests SUITES error_test USES napkin_common)
