# A project of its own. In yours, FetchContent can take the place of add_subdirectory.
cmake_minimum_required(VERSION 3.22)
project(minimal LANGUAGES CXX)

set(FLINGWALK_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/.." CACHE PATH "Flingwalk's source")
add_subdirectory("${FLINGWALK_DIRECTORY}" flingwalk)
find_package(SDL2 CONFIG REQUIRED)

add_executable(minimal minimal.cpp)
target_link_libraries(minimal PRIVATE flingwalk::motion SDL2::SDL2)
