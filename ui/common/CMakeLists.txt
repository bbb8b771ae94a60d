napkin_ui_library(napkin_ui_common
    SOURCES background_job.cpp error_label.cpp look.cpp save_file.cpp tab.h
    USES napkin_common
)
