find_package(nlohmann_json REQUIRED)

napkin_library(napkin_sprouts_record
    SOURCES
        notation.cpp
        saved_game.cpp
        detail/meaning.cpp
        detail/spelling.cpp
        detail/written_move.cpp
    USES napkin_sprouts_drawing
    USES_PRIVATELY nlohmann_json::nlohmann_json
)
