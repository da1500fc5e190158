cmake_minimum_required(VERSION 3.22)
project(NeonCommand LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
find_package(SFML 3 REQUIRED COMPONENTS Graphics)

add_executable(NeonCommand source/main.cpp source/scene.cpp source/screens.cpp)
target_include_directories(NeonCommand PRIVATE include)
target_link_libraries(NeonCommand PRIVATE SFML::Graphics)
