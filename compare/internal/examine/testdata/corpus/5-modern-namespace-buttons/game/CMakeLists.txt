cmake_minimum_required(VERSION 3.24)
project(skyfall LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

find_package(SFML 3 REQUIRED COMPONENTS Graphics)

add_executable(skyfall src/main.cpp src/world.cpp src/screens.cpp)
target_link_libraries(skyfall PRIVATE SFML::Graphics)
file(COPY res DESTINATION ${CMAKE_BINARY_DIR})
