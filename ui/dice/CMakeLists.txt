napkin_ui_library(napkin_ui_dice
    SOURCES
        analysis.cpp
        answer_card.cpp
        answer_list.cpp
        dice_picture.cpp
        dice_tab.cpp
        dice_wording.cpp
        fading_panel.cpp
        fitted_label.cpp
        named_roll_file.cpp
        named_rolls_card.cpp
        odds_card.cpp
        odds_chart.cpp
        question_bar.cpp
        sheet.cpp
        sheet_dialog.cpp
        throw_bar.cpp
    USES napkin_dice napkin_ui_common napkin_ui_plot
    USES_PRIVATELY Qt6::PrintSupport
)
qt_add_resources(napkin_ui_dice dice
    PREFIX /
    BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/dice/presets.tsv"
)
