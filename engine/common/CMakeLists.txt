napkin_library(napkin_common SOURCES error.cpp USES Threads::Threads Boost::headers)
