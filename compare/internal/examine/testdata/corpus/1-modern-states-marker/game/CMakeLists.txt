cmake_minimum_required(VERSION 3.22)
project(skyguard LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

find_package(SFML 3 REQUIRED COMPONENTS Graphics)

add_executable(skyguard src/main.cpp src/states.cpp src/projectile.cpp src/leaderboard.cpp)
target_link_libraries(skyguard PRIVATE SFML::Graphics)
file(COPY data DESTINATION ${CMAKE_BINARY_DIR})
