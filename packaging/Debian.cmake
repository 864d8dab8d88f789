# The Debian packages, which scripts/package builds. Linked libraries are found by dpkg-shlibdeps;
# what is named here is loaded at run time.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The SknKit authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_CLI_DESCRIPTION "The sknkit command line, with its skins and levels. It needs no display.")
set(CPACK_DEBIAN_CLI_PACKAGE_DEPENDS "fonts-dejavu-core, libqt6sql6-sqlite, qt6-image-formats-plugins, qt6-qpa-plugins")
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "sknkit-gui")

set(CPACK_DEBIAN_GUI_DESCRIPTION "The game, the level editor and the skin studio.")
set(CPACK_DEBIAN_GUI_PACKAGE_DEPENDS "sknkit (= ${PROJECT_VERSION}), hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_GUI_PACKAGE_RECOMMENDS "qt6-wayland, xdg-utils")

set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/lib)

set(CPACK_DEBIAN_CORE_DESCRIPTION "The core library: boards, the solver, the rating and the generator. It needs no Qt.")
set(CPACK_DEBIAN_CORE_PACKAGE_SECTION libs)

set(CPACK_DEBIAN_CORE_HEADERS_DESCRIPTION "The C header, and the CMake and pkg-config files, of the core library.")
set(CPACK_DEBIAN_CORE_HEADERS_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_CORE_HEADERS_PACKAGE_DEPENDS "libsknkit-core1 (= ${PROJECT_VERSION})")
# The CMake package's main file was there.
set(CPACK_DEBIAN_CORE_HEADERS_PACKAGE_REPLACES "libsknkit-dev (<< 1.1.0)")
set(CPACK_DEBIAN_CORE_HEADERS_PACKAGE_BREAKS "libsknkit-dev (<< 1.1.0)")

set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The library for level files, skins and pictures.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libs)
# The two look into each other's handles.
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libsknkit-core1 (= ${PROJECT_VERSION})")

set(CPACK_DEBIAN_LIBRARY_HEADERS_DESCRIPTION "The C and C++ headers, and the CMake and pkg-config files, of the library.")
set(CPACK_DEBIAN_LIBRARY_HEADERS_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_HEADERS_PACKAGE_DEPENDS "libsknkit1 (= ${PROJECT_VERSION}), libsknkit-core-dev (= ${PROJECT_VERSION}), libexpected-dev, qt6-base-dev")

include(CPack)
