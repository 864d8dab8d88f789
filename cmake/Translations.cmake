# Finds one of Qt's tools for translations.
function(sknkit_find_qt_tool variable name)
    # It runs on the machine that builds, so a cross build takes the host's. Qt 5's may be first on the path.
    set(hints ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBEXECS})
    if(QT_HOST_PATH)
        set(hints ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR} ${QT_HOST_PATH}/${QT6_HOST_INFO_LIBEXECDIR} ${QT_HOST_PATH}/lib/qt6/bin)
    endif()
    find_program(${variable} NAMES ${name} ${name}6 ${name}-qt6 NAMES_PER_DIR HINTS ${hints} /usr/lib/qt6/bin
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
endfunction()

# Compiles each translations/sknkit_*.ts, and builds it into the target under :/sknkit/translations/.
function(sknkit_embed_translations target)
    sknkit_find_qt_tool(SKNKIT_LRELEASE lrelease)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/translations)
    file(MAKE_DIRECTORY ${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/sknkit_*.ts)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_custom_command(OUTPUT ${folder}/${name}.qm DEPENDS ${source} VERBATIM
            COMMAND ${SKNKIT_LRELEASE} -silent -nounfinished ${source} -qm ${folder}/${name}.qm)
        list(APPEND compiled ${folder}/${name}.qm)
    endforeach()
    qt_add_resources(${target} ${target}_translations PREFIX /sknkit/translations BASE ${folder} FILES ${compiled} OPTIONS --no-compress)
endfunction()
