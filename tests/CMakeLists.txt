find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(engine/common)
add_subdirectory(engine/dice)
add_subdirectory(engine/birthday)
add_subdirectory(engine/sprouts/rules)
add_subdirectory(engine/sprouts/solver)
add_subdirectory(engine/sprouts/drawing)
add_subdirectory(engine/sprouts/record)

if(NOT NAPKIN_ENGINE_ONLY)
    add_subdirectory(cli)
    add_subdirectory(ui)
endif()
