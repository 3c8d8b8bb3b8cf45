# Compiles the shaders, the assets and the font into the `embedded` library, so that the
# executable runs from anywhere.
file(GLOB_RECURSE embedded_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     shaders/* assets/*.toml assets/*.txt assets/*.png assets/scripts/* assets/unity/*)

set(embedded_arrays "")
set(embedded_entries "")
macro(embed_file name path)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(MAKE_C_IDENTIFIER "${name}" array)
    string(APPEND embedded_arrays "const unsigned char ${array}[] = {${bytes}0};\n")
    string(APPEND embedded_entries "        {\"${name}\", to_bytes(${array})},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
endmacro()

foreach(name IN LISTS embedded_files)
    embed_file("${name}" "${PROJECT_SOURCE_DIR}/${name}")
endforeach()
if(FLINGWALK_FONT)
    embed_file(font "${FLINGWALK_FONT}")
endif()

configure_file(src/embedded/embedded.cpp.in embedded.cpp @ONLY)
add_library(embedded STATIC "${PROJECT_BINARY_DIR}/embedded.cpp")
target_include_directories(embedded PUBLIC src)
