cmake_minimum_required(VERSION 3.22)
project(Radar LANGUAGES CXX)

find_package(SFML 3 REQUIRED COMPONENTS Graphics)

add_executable(radar src/main.cpp)
target_compile_features(radar PRIVATE cxx_std_17)
target_link_libraries(radar PRIVATE SFML::Graphics)
