napkin_library(napkin_birthday
    SOURCES
        chance.cpp
        curves.cpp
        question.cpp
        detail/counting.cpp
        detail/ladder.cpp
        detail/limits.cpp
        detail/odds.cpp
        detail/saddle.cpp
        detail/trapezoid.cpp
    USES napkin_common napkin_big_numbers
)
