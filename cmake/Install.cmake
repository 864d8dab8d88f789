# One component for each Debian package.
include(CMakePackageConfigHelpers)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/SknKit)

# install_library(<target> <component> <pkg-config's name> <what that requires> <description>)
function(install_library target component name requires description)
    install(TARGETS ${target} EXPORT ${target}Targets
        RUNTIME COMPONENT ${component}
        LIBRARY COMPONENT ${component} NAMELINK_COMPONENT ${component}_headers
        ARCHIVE COMPONENT ${component}_headers
        FILE_SET HEADERS COMPONENT ${component}_headers)
    install(EXPORT ${target}Targets NAMESPACE SknKit:: DESTINATION ${config_dir} COMPONENT ${component}_headers)
    file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(${packaging}/sknkit.pc.in ${PROJECT_BINARY_DIR}/${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT ${component}_headers)
endfunction()

install_library(SknKitCore core sknkit-core "" "Sokoban boards, a solver, a rating and a generator")
write_basic_package_version_file(${PROJECT_BINARY_DIR}/SknKitConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${packaging}/SknKitConfig.cmake ${PROJECT_BINARY_DIR}/SknKitConfigVersion.cmake DESTINATION ${config_dir} COMPONENT core_headers)
if(SKNKIT_CORE_ONLY)
    return()
endif()
install_library(SknKit library sknkit sknkit-core "Sokoban level files, skins and pictures")

if(SKNKIT_BUILD_CLI)
    install(TARGETS sknkit COMPONENT cli)
    install(FILES ${packaging}/sknkit.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT cli)
    install(FILES ${packaging}/sknkit.bash RENAME sknkit DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT cli)
    install(DIRECTORY data/skins data/levels DESTINATION ${CMAKE_INSTALL_DATADIR}/sknkit COMPONENT cli)
    install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sknkit COMPONENT cli)
    install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sknkit COMPONENT cli)
endif()

if(SKNKIT_BUILD_APP)
    install(TARGETS sknkit-gui COMPONENT gui)
    install(FILES ${packaging}/sknkit.desktop ${packaging}/sknkit-editor.desktop ${packaging}/sknkit-studio.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT gui)
    install(FILES ${packaging}/sknkit-mime.xml RENAME sknkit.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT gui)
    install(FILES ${packaging}/org.sknkit.sknkit.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT gui)
    install(FILES data/icon/sknkit.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT gui)
    install(FILES data/icon/sknkit.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps COMPONENT gui)
endif()

set(components core core_headers library library_headers cli gui)
set(packages libsknkit-core1 libsknkit-core-dev libsknkit1 libsknkit-dev sknkit sknkit-gui)
foreach(component package IN ZIP_LISTS components packages)
    string(TOUPPER ${component} upper)
    set(CPACK_DEBIAN_${upper}_PACKAGE_NAME ${package})
    install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${package} COMPONENT ${component})
    install(FILES NOTICES.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${package} COMPONENT ${component})
endforeach()

if(PROJECT_IS_TOP_LEVEL)
    include(${packaging}/Debian.cmake)
endif()
