# Spells each book as string literals for detail/shipped_book.cpp. Compilers limit the length of
# one literal, and are slow to join very many.
foreach(book IN ITEMS normal.book misere.book)
    set(path "${PROJECT_SOURCE_DIR}/resources/sprouts/${book}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(READ "${path}" text)
    string(LENGTH "${text}" length)
    set(literals "")
    foreach(offset RANGE 0 ${length} 16000)
        string(SUBSTRING "${text}" ${offset} 16000 piece)
        string(APPEND literals "R\"book(${piece})book\"\n")
    endforeach()
    file(GENERATE OUTPUT "books/${book}.inc" CONTENT "${literals}")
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
