napkin_library(napkin_sprouts_rules SOURCES board.cpp moves.cpp USES napkin_common)
