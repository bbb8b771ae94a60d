napkin_tests(birthday_tests
    SUITES agreement_test curves_test known_answers_test limits_test reading_test
    USES napkin_birthday
)
