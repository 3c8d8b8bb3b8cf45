find_package(GTest CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)
find_program(XVFB_RUN xvfb-run)
include(GoogleTest)

function(add_test_executable name library)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${name} ${sources})
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PRIVATE ${library} with_stb GTest::gmock GTest::gtest_main)
    target_compile_definitions(${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                               FLINGWALK_PROGRAM="$<TARGET_FILE:flingwalk>")
    # Optimising the tests themselves would double their build, and speed up nothing.
    target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    add_dependencies(${name} flingwalk)
    enable_unity_build(${name})
endfunction()

# Graphics drivers keep memory until exit, which the leak checker would report.
set(with_drivers ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

add_test_executable(core_tests tuning motion sim io tuning)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(X11 REQUIRED)
    add_test_executable(app_tests app app render ui window)
    target_link_libraries(app_tests PRIVATE X11::X11 X11::Xtst)
    gtest_discover_tests(app_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         TEST_FILTER "-Window*" PROPERTIES ${with_drivers})
endif()

if(XVFB_RUN)
    add_test(NAME Window COMMAND "${XVFB_RUN}" -a -s "-screen 0 1280x720x24 -noreset"
             $<TARGET_FILE:app_tests> --gtest_filter=Window*)
    # The cost makes it start first, so that the short tests run beside it.
    set_tests_properties(Window PROPERTIES ${with_drivers} COST 100)
else()
    add_test(NAME Window COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: xvfb-run is not installed")
    set_tests_properties(Window PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
endif()

if(UNIX AND NOT FLINGWALK_SANITIZE)
    add_executable(print_gesture tools/print_gesture.cpp)
    target_include_directories(print_gesture PRIVATE .)
    target_link_libraries(print_gesture PRIVATE tuning)

    function(add_unity_test name defines)
        add_test(NAME Unity.${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/unity/run.sh"
                 $<TARGET_FILE:flingwalk> ${defines} ${ARGN})
        set_tests_properties(Unity.${name} PROPERTIES COST 50)
    endfunction()
    # The long walks over levels read no device in a way of their own, so they run only once.
    set(input_tests "^(Touch|FlingCamera|FollowCamera|TargetFraming|Setup|Walker|Readme|ShortScript)Tests|MouseLook|Escape|Cursor")
    add_unity_test(InputManager ENABLE_LEGACY_INPUT_MANAGER)
    add_unity_test(InputSystem ENABLE_INPUT_SYSTEM "${input_tests}")
    string(JOIN , unity_6 UNITY_2021_1_OR_NEWER,UNITY_2021_2_OR_NEWER,UNITY_2022_2_OR_NEWER,UNITY_2022_3_OR_NEWER
        UNITY_6000_0_OR_NEWER,UNITY_6000_4_OR_NEWER,UNITY_6000_5_OR_NEWER,FLINGWALK_INPUT_SYSTEM_1_9)
    add_unity_test(BothInUnity6 ENABLE_LEGACY_INPUT_MANAGER,ENABLE_INPUT_SYSTEM,${unity_6} "${input_tests}|ExcludedLayers")
endif()

if(XVFB_RUN AND NOT FLINGWALK_SANITIZE)
    add_test(NAME Example COMMAND "${XVFB_RUN}" -n 190 -a -s "-screen 0 1280x720x24 -noreset"
             "${CMAKE_CURRENT_SOURCE_DIR}/example_test.sh")
    add_library(delay_rasterizer MODULE tools/delay_rasterizer.cpp)
    target_link_libraries(delay_rasterizer PRIVATE ${CMAKE_DL_LIBS})
    add_test(NAME FlushFenceOutlivesRasterizer COMMAND "${XVFB_RUN}" -n 210 -a env LP_NUM_THREADS=1
             LD_PRELOAD=$<TARGET_FILE:delay_rasterizer> $<TARGET_FILE:flingwalk> --size 64x64 --benchmark 500)
    # For the warnings and clang-tidy.
    add_executable(minimal ../examples/minimal.cpp)
    target_link_libraries(minimal PRIVATE flingwalk::motion with_sdl compile_options)
endif()

if(EXISTS /etc/debian_version AND NOT FLINGWALK_SANITIZE)
    add_test(NAME Install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh" "${PROJECT_BINARY_DIR}")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT FLINGWALK_SANITIZE)
    add_executable(tick_bench bench/tick_bench.cpp bench/scene_bench.cpp)
    target_include_directories(tick_bench PRIVATE .)
    target_link_libraries(tick_bench PRIVATE tuning benchmark::benchmark)
endif()
