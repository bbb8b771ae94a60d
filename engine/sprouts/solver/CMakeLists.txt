# Spells the books and their leads as string literals. Compilers limit the length of one literal, and
# are slow to join very many.
foreach(book IN ITEMS normal.book misere.book leads.txt)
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
        analysis.cpp
        book.cpp
        land_atlas.cpp
        level.cpp
        moves_left.cpp
        player.cpp
        solver.cpp
        written_position.cpp
        detail/book/book_checker.cpp
        detail/book/book_writer.cpp
        detail/book/certifier.cpp
        detail/book/entry_spelling.cpp
        detail/book/familiar_opening.cpp
        detail/book/leads.cpp
        detail/book/pendant_classes.cpp
        detail/book/proof_book.cpp
        detail/book/shipped_book.cpp
        detail/book/value_table.cpp
        detail/forecast/features.cpp
        detail/forecast/forecaster.cpp
        detail/forecast/network.cpp
        detail/forecast/precedents.cpp
        detail/forecast/shipped_network.cpp
        detail/play/amateur.cpp
        detail/play/analyst.cpp
        detail/play/best_try.cpp
        detail/play/board_land.cpp
        detail/play/candidates.cpp
        detail/play/chances.cpp
        detail/play/fair_lock.cpp
        detail/play/line_search.cpp
        detail/play/thinning.cpp
        detail/position/as_spelt.cpp
        detail/position/canonicalizer.cpp
        detail/position/land_move.cpp
        detail/position/local_hashes.cpp
        detail/position/move_generator.cpp
        detail/position/move_history.cpp
        detail/position/move_lister.cpp
        detail/position/notation_reader.cpp
        detail/position/notation_writer.cpp
        detail/position/pendant_table.cpp
        detail/position/pendants.cpp
        detail/position/position.cpp
        detail/position/reduction.cpp
        detail/position/symmetries.cpp
        detail/position/tie_breaker.cpp
        detail/search/arena.cpp
        detail/search/checkpoint.cpp
        detail/search/convention.cpp
        detail/search/difficulty.cpp
        detail/search/expander.cpp
        detail/search/graph.cpp
        detail/search/guesses.cpp
        detail/search/land_moves.cpp
        detail/search/misere_part.cpp
        detail/search/misere_play.cpp
        detail/search/normal_play.cpp
        detail/search/proof_search.cpp
        detail/search/prover.cpp
        detail/search/reduced_trees.cpp
        detail/search/smaller_models.cpp
        detail/search/tree_copier.cpp
    USES napkin_sprouts_rules
    USES_PRIVATELY Threads::Threads
)
target_include_directories(napkin_sprouts_solver PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/books")

# The network must round alike with every width of vector, or a seed would not repeat a game.
set_source_files_properties(detail/forecast/network.cpp PROPERTIES
    COMPILE_OPTIONS "-ffp-contract=off;-fno-math-errno"
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

# The search's inner loops span several files, and are fastest when compiled together.
set_target_properties(napkin_sprouts_solver PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources napkin_sprouts_solver SOURCES)
foreach(source IN LISTS sources)
    set(group play)
    if(source MATCHES "^detail/(book|position|search|forecast)/")
        string(REPLACE forecast search group ${CMAKE_MATCH_1})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
