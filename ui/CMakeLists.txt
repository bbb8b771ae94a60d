find_package(QCustomPlotQt6 REQUIRED)

add_subdirectory(common)
add_subdirectory(dice)
add_subdirectory(sprouts)
add_subdirectory(birthday)

napkin_ui_library(napkin_ui
    SOURCES main_window.cpp
    USES
        napkin_ui_common
        napkin_ui_dice
        napkin_ui_sprouts
)
