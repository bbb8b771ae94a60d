# What release 1 promised. These tests are added to, and never changed to let other code pass.

napkin_tests(release_1_engine_tests
    SUITES
        birthday_headers_test
        common_headers_test
        dice_headers_test
        drawing_headers_test
        games_and_books_test
        solver_headers_test
    USES napkin_birthday napkin_dice napkin_sprouts_record napkin_sprouts_solver
)

if(NOT NAPKIN_ENGINE_ONLY)
    set(suites commands_test)
    # Release 1 stored files on Linux alone, and only there can a test keep off the user's own.
    if(LINUX)
        list(APPEND suites stored_files_test)
    endif()
    napkin_tests(release_1_program_tests SUITES ${suites} USES napkin_ui)
    target_compile_definitions(release_1_program_tests
        PRIVATE NAPKIN_CLI="$<TARGET_FILE:napkin-cli>")
    add_dependencies(release_1_program_tests napkin-cli)
endif()
