# What `cmake --install` and CPack give: a zip for Windows and for macOS, a tarball for any Linux,
# or a .deb if the libraries are Debian's.
include(GNUInstallDirs)

if(WIN32)
    enable_language(RC)
    configure_file(cmake/flingwalk.rc.in flingwalk.rc @ONLY)
    configure_file(assets/icon.ico icon.ico COPYONLY)
    target_sources(flingwalk PRIVATE "${PROJECT_BINARY_DIR}/flingwalk.rc")
    install(TARGETS flingwalk DESTINATION .)
    set(doc_directory .)
    set(CPACK_GENERATOR ZIP)
elseif(APPLE)
    target_sources(flingwalk PRIVATE assets/icon.icns)
    set_source_files_properties(assets/icon.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(flingwalk PROPERTIES
                          MACOSX_BUNDLE_INFO_PLIST "${PROJECT_SOURCE_DIR}/cmake/Info.plist.in")
    install(TARGETS flingwalk BUNDLE DESTINATION .)
    # The linker signs only the executable. A downloaded bundle with no seal of its own is called damaged.
    install(CODE [[execute_process(COMMAND codesign --force --sign -
                                   "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/flingwalk.app"
                                   COMMAND_ERROR_IS_FATAL ANY)]])
    set(doc_directory .)
    set(CPACK_GENERATOR ZIP)
else()
    # Libraries from outside the system's directories must still be found once it is installed.
    set_target_properties(flingwalk PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS flingwalk)
    install(FILES assets/flingwalk.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES assets/icon.png RENAME flingwalk.png
            DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps")
    set(doc_directory "${CMAKE_INSTALL_DATADIR}/doc/flingwalk")
    set(CPACK_GENERATOR TGZ)
    if(EXISTS /etc/debian_version AND NOT FLINGWALK_FROM_SOURCE)
        set(CPACK_GENERATOR DEB)
    endif()
endif()

install(FILES README.md third_party/NOTICES.md DESTINATION "${doc_directory}")
install(DIRECTORY docs DESTINATION "${doc_directory}")
install(FILES assets/unity/README.md DESTINATION "${doc_directory}/assets/unity")
install(FILES assets/tour.toml DESTINATION "${doc_directory}/assets")
foreach(entry IN LISTS licences)
    string(REGEX MATCH "^([^=]+)=(.*)$" entry "${entry}")
    install(FILES "${CMAKE_MATCH_2}" RENAME "${CMAKE_MATCH_1}.txt" DESTINATION "${doc_directory}/licences")
endforeach()

set(CPACK_PACKAGE_VENDOR Flingwalk)
set(CPACK_PACKAGE_CONTACT "The Flingwalk project")
set(CPACK_PACKAGE_DESCRIPTION "A small lab for the feel of an inertial pan camera and a walking character.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT APPLE) # Stripping would break the signature that Apple's linker adds.
    set(CPACK_STRIP_FILES ON)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads these while it runs, so no scan of the executable finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk | fonts-droid-fallback")
include(CPack)
