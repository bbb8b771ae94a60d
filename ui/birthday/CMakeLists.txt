napkin_ui_library(napkin_ui_birthday
    SOURCES
        answer_card.cpp
        birthday_tab.cpp
        chart_card.cpp
        charts.cpp
        curve_set.cpp
        question_card.cpp
        sample_room.cpp
        side_cards.cpp
        wording.cpp
    USES napkin_birthday napkin_ui_plot
)
