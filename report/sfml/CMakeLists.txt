cmake_minimum_required(VERSION 3.16)
project(MissileCommand LANGUAGES CXX)

option(CHECKED "Make warnings errors, and build with the sanitizers (GCC and Clang)" OFF)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON) # for editors

# SFML is looked for in a plain folder first, as the course has it, and then in the system.
set(SFML_FOLDER "${CMAKE_CURRENT_SOURCE_DIR}/SFML" CACHE PATH "A folder with SFML's include and lib")
include(FindPlainSFML.cmake)
if(NOT SFML_GRAPHICS)
    find_package(SFML 3 QUIET COMPONENTS Graphics)
    if(SFML_FOUND)
        set(SFML_GRAPHICS SFML::Graphics)
    else()
        find_package(SFML 2.5 QUIET COMPONENTS graphics)
        set(SFML_GRAPHICS sfml-graphics)
    endif()
    if(NOT SFML_FOUND)
        message(FATAL_ERROR "SFML was not found. Name the folder that has its include and lib: -DSFML_FOLDER=path/to/SFML")
    endif()
    message(STATUS "Using SFML ${SFML_VERSION}")
endif()

# The game finds a font of the system by itself. Choose your own with -DFONT=path/to/font.ttf.
set(FONT "" CACHE FILEPATH "The font that the game tries first")
if(FONT)
    if(NOT EXISTS "${FONT}")
        message(FATAL_ERROR "There is no font ${FONT}")
    endif()
    set_source_files_properties(source/Art.cpp PROPERTIES COMPILE_DEFINITIONS "FONT_FILE=\"${FONT}\"")
endif()

if(MSVC)
    add_compile_options(/W4 /permissive- /utf-8)
else()
    # A fused multiply and add would round differently from the Go version.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -ffp-contract=off)
endif()
if(CHECKED)
    add_compile_options(-Werror -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

# All of the game but main.cpp, so that the other programs can use it too.
add_library(game STATIC
    source/App.cpp source/Art.cpp source/Battle.cpp source/Clock.cpp source/Explosion.cpp
    source/Extras.cpp source/GameOver.cpp source/Menu.cpp source/Meteorite.cpp
    source/Missile.cpp source/Playing.cpp source/Projectile.cpp source/Scene.cpp
    source/Storm.cpp source/TextFile.cpp source/TopFive.cpp source/Tower.cpp source/Window.cpp)
target_include_directories(game PUBLIC include)
target_link_libraries(game PUBLIC ${SFML_GRAPHICS})

add_executable(missile-command source/main.cpp)
add_executable(replay replay/main.cpp replay/GoRandom.cpp replay/Playback.cpp replay/Replay.cpp)
add_executable(shower EXCLUDE_FROM_ALL bench/main.cpp)
add_executable(unit-tests EXCLUDE_FROM_ALL test/unit/main.cpp test/unit/RuleTests.cpp test/unit/ProgramTests.cpp
    replay/GoRandom.cpp)
foreach(program missile-command replay shower unit-tests)
    target_link_libraries(${program} PRIVATE game)
    if(SFML_DLLS)
        add_custom_command(TARGET ${program} POST_BUILD
            COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${SFML_DLLS} "$<TARGET_FILE_DIR:${program}>")
    endif()
    if(CHECKED)
        target_sources(${program} PRIVATE test/unit/KeepDriver.cpp)
    endif()
endforeach()
