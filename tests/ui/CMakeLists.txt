add_subdirectory(common)
add_subdirectory(dice)
add_subdirectory(sprouts)
add_subdirectory(birthday)
