# Builds flingwalk.html: the page, its script and the program, in one file.
add_executable(program src/app/platform/browser.cpp src/app/web/exports.cpp src/app/web/zip.cpp)
target_link_libraries(program PRIVATE app with_minizip)
target_link_options(program PRIVATE --no-entry -sSINGLE_FILE -sMODULARIZE -sEXPORT_NAME=createFlingwalk
                    -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
                    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sFORCE_FILESYSTEM
                    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,stringToNewUTF8,UTF8ToString)

# From this version on, the program would be in the script as raw bytes, and file(READ) ends at a NUL.
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4.0.18)
    target_link_options(program PRIVATE -sSINGLE_FILE_BINARY_ENCODE=0)
endif()

set(web_directory "${PROJECT_SOURCE_DIR}/assets/web")
# Each module comes after those that it imports.
set(modules loop.js storage.js pointers.js typing.js exchange.js main.js)
list(TRANSFORM modules PREPEND "${web_directory}/")
file(CONFIGURE OUTPUT bundle_html.cmake @ONLY CONTENT [[
file(READ program.js PROGRAM)
set(modules "@modules@")
foreach(module IN LISTS modules)
    file(READ "${module}" text)
    string(REGEX REPLACE "\nimport [^\n]*" "" text "${text}")
    string(REPLACE "\nexport " "\n" text "${text}")
    string(APPEND SCRIPT "${text}")
endforeach()
file(READ "@web_directory@/page.html" page)
string(REPLACE "/* program */" "${PROGRAM}" page "${page}")
string(REPLACE "/* main.js */" "${SCRIPT}" page "${page}")
file(SIZE program.js program_bytes)
string(LENGTH "${page}" page_bytes)
if(page_bytes LESS program_bytes OR NOT page MATCHES "</script>")
    message(FATAL_ERROR "The page is truncated: ${page_bytes} bytes, for a program of ${program_bytes}.")
endif()
file(WRITE flingwalk.html "${page}")
]])
add_custom_command(OUTPUT flingwalk.html COMMAND "${CMAKE_COMMAND}" -P bundle_html.cmake
                   DEPENDS program "${web_directory}/page.html" ${modules})
add_custom_target(page ALL DEPENDS flingwalk.html)
