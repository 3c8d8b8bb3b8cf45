cmake_minimum_required(VERSION 3.22)

# A project that includes this one gets only flingwalk::motion.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    add_subdirectory(src/motion)
    return()
endif()

if(POLICY CMP0177) # install() normalises its paths, also in SDL's script.
    cmake_policy(SET CMP0177 NEW)
    set(CMAKE_POLICY_DEFAULT_CMP0177 NEW)
endif()
set(CMAKE_OSX_DEPLOYMENT_TARGET 12.0 CACHE STRING "The oldest macOS to run on")
project(flingwalk VERSION 7.0.0 LANGUAGES C CXX
        DESCRIPTION "Tune a fling camera and a third-person walk, and take the numbers home")

option(FLINGWALK_FROM_SOURCE "Download the libraries and build them in, statically" OFF)
option(FLINGWALK_TESTS "Build the tests and benchmarks" OFF)
option(FLINGWALK_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(FLINGWALK_WERROR "Treat warnings as errors" OFF)
set(FLINGWALK_PAGE "" CACHE STRING "The address of the published page, which shared links lead to")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")

if(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions)
    add_link_options(-fwasm-exceptions)
endif()

include(third_party/dependencies.cmake)
include(cmake/compile_options.cmake)
include(cmake/unity_build.cmake)
include(cmake/embed.cmake)

# One library for each directory of src/. What it links is all that it may include.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/app/(main|platform/.*|web/.*)\\.cpp$")
    if(EMSCRIPTEN) # A page has no command line.
        list(FILTER sources EXCLUDE REGEX "/app/cli/")
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC src)
    target_link_libraries(${name} PUBLIC compile_options ${ARGN})
    enable_unity_build(${name})
endfunction()

add_subdirectory(src/motion)
target_link_libraries(flingwalk_motion PRIVATE compile_options)
add_layer(sim flingwalk::motion PRIVATE with_bullet)
add_layer(io sim with_fmt PRIVATE embedded with_toml with_yaml with_zlib with_stb)
add_layer(tuning io PRIVATE embedded)
add_layer(render sim glad PRIVATE embedded)
add_layer(ui tuning with_imgui PRIVATE embedded with_qrcodegen)
add_layer(app render ui with_sdl PRIVATE embedded with_cli11 with_stb)
target_sources(app PRIVATE src/app/platform/interruption.cpp src/app/platform/user_directory.cpp)
if(EMSCRIPTEN)
    include(cmake/web.cmake)
    return()
elseif(WIN32)
    target_sources(app PRIVATE src/app/platform/windows.cpp)
elseif(APPLE)
    target_sources(app PRIVATE src/app/platform/posix.cpp src/app/platform/macos.cpp)
else()
    target_sources(app PRIVATE src/app/platform/posix.cpp src/app/platform/linux.cpp)
endif()
target_sources(app PRIVATE src/app/platform/desktop.cpp)
find_package(Threads REQUIRED)
target_link_libraries(app PRIVATE Threads::Threads)
target_compile_definitions(app PRIVATE FLINGWALK_VERSION="${PROJECT_VERSION}" FLINGWALK_PAGE="${FLINGWALK_PAGE}")

add_executable(flingwalk WIN32 MACOSX_BUNDLE src/app/main.cpp)
# The generator expression stops Visual Studio and Xcode from adding a directory.
set_target_properties(flingwalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
target_link_libraries(flingwalk PRIVATE app)

include(cmake/package.cmake)

if(FLINGWALK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
