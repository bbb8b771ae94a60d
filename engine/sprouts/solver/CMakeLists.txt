# Spells a book as string literals of one line each, for detail/shipped_book.cpp to include.
foreach(book IN ITEMS normal.book misere.book)
    set(path "${PROJECT_SOURCE_DIR}/resources/sprouts/${book}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(READ "${path}" text)
    string(REPLACE "\n" "\\n\"\n\"" text "${text}")
    file(GENERATE OUTPUT "books/${book}.inc" CONTENT "\"${text}\"\n")
endforeach()

napkin_library(napkin_sprouts_solver
    SOURCES
        book.cpp
        coach.cpp
        player.cpp
        solver.cpp
        detail/analyst.cpp
        detail/arena.cpp
        detail/board_land.cpp
        detail/book_checker.cpp
        detail/book_writer.cpp
        detail/candidates.cpp
        detail/certifier.cpp
        detail/cut.cpp
        detail/cut_lister.cpp
        detail/difficulty.cpp
        detail/expander.cpp
        detail/game.cpp
        detail/graph.cpp
        detail/land_mover.cpp
        detail/misere_game.cpp
        detail/misere_part.cpp
        detail/normal_game.cpp
        detail/model.cpp
        detail/notation_reader.cpp
        detail/notation_writer.cpp
        detail/proof_book.cpp
        detail/proof_search.cpp
        detail/prover.cpp
        detail/reduced_trees.cpp
        detail/reduction.cpp
        detail/shipped_book.cpp
        detail/sketch.cpp
        detail/speller.cpp
        detail/tie_breaker.cpp
        detail/tints.cpp
    USES napkin_sprouts_rules
    USES_PRIVATELY Threads::Threads
)
target_include_directories(napkin_sprouts_solver PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/books")
# The search's inner loops span several files, and are fastest when compiled together.
set_target_properties(napkin_sprouts_solver PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
