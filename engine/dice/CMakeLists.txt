napkin_library(napkin_dice
    SOURCES
        distribution.cpp
        moments.cpp
        reading.cpp
        roll.cpp
        simplify.cpp
        spelling.cpp
        throwing.cpp
        ways_out.cpp
        detail/answer_search.cpp
        detail/arithmetic.cpp
        detail/catalogue.cpp
        detail/faces.cpp
        detail/gap_meter.cpp
        detail/passage.cpp
        detail/plain_sum.cpp
        detail/pool_reader.cpp
        detail/prose.cpp
        detail/scanner.cpp
        detail/simplifier.cpp
    USES napkin_common
    USES_PRIVATELY napkin_big_numbers
)
