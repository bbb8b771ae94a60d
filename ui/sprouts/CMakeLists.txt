napkin_ui_library(napkin_ui_sprouts
    SOURCES
        animation.cpp
        autosave.cpp
        board_painter.cpp
        board_view.cpp
        coach_card.cpp
        drag_tool.cpp
        export.cpp
        game_files.cpp
        marks.cpp
        match.cpp
        moves_card.cpp
        new_game_dialog.cpp
        pen_tool.cpp
        pick_tool.cpp
        prompt_bar.cpp
        seats.cpp
        sprouts_help.cpp
        sprouts_tab.cpp
        turn_card.cpp
        viewport.cpp
    USES napkin_ui_common napkin_sprouts_record napkin_sprouts_solver
    USES_PRIVATELY Qt6::Svg
)
