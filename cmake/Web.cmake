set(SKNKIT_ESBUILD_OPTIONS --bundle --format=iife --target=es2022 --charset=ascii --minify-whitespace --minify-syntax --log-level=warning)

# Sets <result> to a Clang that compiles and links C++ for WebAssembly, or to nothing.
function(sknkit_find_wasm_compiler result)
    # It runs on the machine that builds, so a cross build takes the host's.
    find_program(SKNKIT_WASM_COMPILER NAMES clang++-19 NO_CMAKE_FIND_ROOT_PATH DOC "A Clang with the C++ library for wasm32-wasi")
    set(probe ${CMAKE_CURRENT_BINARY_DIR}/web/probe)
    file(CONFIGURE OUTPUT ${probe}.cpp CONTENT "#include <string>\nint main() { return std::to_string(1).empty(); }\n")
    execute_process(COMMAND ${SKNKIT_WASM_COMPILER} --target=wasm32-wasi -fno-exceptions ${probe}.cpp -o ${probe}.wasm
        RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(status EQUAL 0)
        set(${result} ${SKNKIT_WASM_COMPILER} PARENT_SCOPE)
    else()
        message(WARNING "Sites will have no hints, because there is no compiler for WebAssembly. See the group \"wasm\" in packages.txt, "
            "or set SKNKIT_WASM_COMPILER.")
    endif()
endfunction()

# Makes solver.js in the folder: the core's C interface as WebAssembly, inside the worker that calls it.
function(sknkit_add_web_solver folder compiler)
    set(src ${PROJECT_SOURCE_DIR}/src)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${src}/sokoban/*.cpp ${src}/solver/*.cpp)
    list(APPEND sources ${src}/core/play.cpp ${src}/core_api/errors.cpp ${src}/core_api/board.cpp ${src}/core_api/search.cpp)
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
    string(CONCAT all ${sources})
    file(CONFIGURE OUTPUT ${folder}/solver.cpp CONTENT "@all@" @ONLY)
    file(CONFIGURE OUTPUT ${folder}/solver_binary.js CONTENT "export { default as SOLVER_BINARY } from \"./solver.wasm\";\n")
    set(exports calloc free sknkit_error_message sknkit_board_new sknkit_board_move sknkit_board_lost_boxes sknkit_board_free
        sknkit_search_solve sknkit_search_run sknkit_search_free)
    list(TRANSFORM exports PREPEND -Wl,--export=)
    add_custom_command(OUTPUT ${folder}/solver.wasm DEPENDS ${folder}/solver.cpp DEPFILE ${folder}/solver.d VERBATIM
        COMMAND ${compiler} --target=wasm32-wasi -std=c++20 -Os -flto -DNDEBUG -fno-exceptions -fno-rtti -mbulk-memory -mexec-model=reactor
            -I${src} -I${PROJECT_SOURCE_DIR}/include ${exports} -Wl,--strip-all,--stack-first,-z,stack-size=1048576
            -MD -MF ${folder}/solver.d ${folder}/solver.cpp -o ${folder}/solver.wasm)
    # As a function, whose text the page makes a worker of.
    set(worker ${PROJECT_SOURCE_DIR}/web/src/solver_worker.js)
    add_custom_command(OUTPUT ${folder}/solver.js DEPENDS ${folder}/solver.wasm ${worker} WORKING_DIRECTORY ${folder} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E copy ${worker} .
        COMMAND ${SKNKIT_ESBUILD} solver_worker.js ${SKNKIT_ESBUILD_OPTIONS} --loader:.wasm=base64
            "--banner:js=window.sknkitSolver = function () {" "--footer:js=}" --outfile=solver.js)
endfunction()

# Joins the modules of web/src and their translations into one script, and builds it into the target as
# :/sknkit/web/sknkit.js, with solver.js beside it. They are classic scripts, because a page on file:// may not load modules.
function(sknkit_embed_player target)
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
        COMMAND ${SKNKIT_ESBUILD} src/main.js ${SKNKIT_ESBUILD_OPTIONS} --outfile=sknkit.js)
    set(scripts ${folder}/sknkit.js)
    if(SKNKIT_SITE_HINTS)
        sknkit_find_wasm_compiler(wasm_compiler)
    endif()
    if(wasm_compiler)
        sknkit_add_web_solver(${folder} ${wasm_compiler})
        list(APPEND scripts ${folder}/solver.js)
    endif()
    qt_add_resources(${target} ${target}_player PREFIX /sknkit/web BASE ${folder} FILES ${scripts} OPTIONS --no-compress)
endfunction()
