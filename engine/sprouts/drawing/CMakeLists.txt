set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON)
set(CGAL_DATA_DIR unused)
find_package(CGAL REQUIRED)

# CGAL is slow to compile and sets its own compiler flags, so it has a library to itself.
napkin_library(napkin_triangulation SOURCES detail/triangulation.cpp USES_PRIVATELY CGAL::CGAL)

napkin_library(napkin_sprouts_drawing
    SOURCES
        areas.cpp
        game.cpp
        ports.cpp
        router.cpp
        sheet.cpp
        stroke.cpp
        tidy.cpp
        detail/contacts.cpp
        detail/equivalents.cpp
        detail/faults.cpp
        detail/forces.cpp
        detail/geometry.cpp
        detail/mesh.cpp
        detail/region_map.cpp
        detail/relaxation.cpp
    USES napkin_sprouts_rules
    USES_PRIVATELY napkin_triangulation
)
