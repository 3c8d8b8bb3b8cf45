# Compiles a target's sources as one unit, so that the libraries' headers are read once. That makes
# a build, and clang-tidy, several times quicker. Two files of a target cannot share a private name.
function(enable_unity_build target)
    get_target_property(sources ${target} SOURCES)
    # On Windows, CLI11 brings in windows.h, whose macros take names like `far`.
    list(FILTER sources EXCLUDE REGEX "/options\\.cpp$")
    # Clang's analyzer checks included sources only in a unit with this name.
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP UnifiedSource)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
