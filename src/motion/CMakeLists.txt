# The target flingwalk::motion. It needs only glm: your own glm::glm target, or else an installed one.
cmake_minimum_required(VERSION 3.22)
project(flingwalk_motion LANGUAGES CXX)

if(NOT TARGET glm::glm)
    find_package(glm CONFIG REQUIRED)
endif()

add_library(flingwalk_motion STATIC plane_solver.cpp release_velocity.cpp view.cpp)
add_library(flingwalk::motion ALIAS flingwalk_motion)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH include_directory)
target_include_directories(flingwalk_motion PUBLIC "${include_directory}")
target_compile_features(flingwalk_motion PUBLIC cxx_std_20)
target_link_libraries(flingwalk_motion PUBLIC glm::glm)
