# Joins the modules of web/src and their translations into one script, and builds it into the target as
# :/sknkit/web/sknkit.js. It is a classic script, because a page on file:// may not load modules.
function(sknkit_embed_player target)
    # It runs on the machine that builds, so a cross build takes the host's.
    find_program(SKNKIT_ESBUILD esbuild NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    sknkit_find_qt_tool(SKNKIT_LCONVERT lconvert)

    set(folder ${CMAKE_CURRENT_BINARY_DIR}/web)
    set(converter ${PROJECT_SOURCE_DIR}/cmake/WebCatalogs.cmake)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/src/*.js ${PROJECT_SOURCE_DIR}/translations/web_*.ts)
    # Ends esbuild's search for settings, so that the script does not depend on where it is built.
    file(CONFIGURE OUTPUT ${folder}/tsconfig.json CONTENT "{}\n")
    # Names are kept, so that an error in a visitor's browser can be traced.
    add_custom_command(OUTPUT ${folder}/sknkit.js DEPENDS ${sources} ${converter} WORKING_DIRECTORY ${folder} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E rm -rf src
        COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/web/src src
        COMMAND ${CMAKE_COMMAND} -D LCONVERT=${SKNKIT_LCONVERT} -D FOLDER=${PROJECT_SOURCE_DIR}/translations
            -D OUTPUT=src/catalogs.js -P ${converter}
        COMMAND ${SKNKIT_ESBUILD} src/main.js --bundle --format=iife --target=es2022 --charset=ascii
            --minify-whitespace --minify-syntax "--banner:js=\"use strict\"$<SEMICOLON>" --log-level=warning --outfile=sknkit.js)
    qt_add_resources(${target} ${target}_player PREFIX /sknkit/web BASE ${folder} FILES ${folder}/sknkit.js OPTIONS --no-compress)
endfunction()
