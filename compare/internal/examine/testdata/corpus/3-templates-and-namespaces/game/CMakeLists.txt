cmake_minimum_required(VERSION 3.22)
project(Skyfall LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

find_package(SFML 3 REQUIRED COMPONENTS Graphics)

add_executable(skyfall src/main.cpp src/App.cpp src/model/World.cpp)
target_link_libraries(skyfall PRIVATE SFML::Graphics)
set_target_properties(skyfall PROPERTIES VS_DEBUGGER_WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}")
