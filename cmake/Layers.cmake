# Compile settings of our own code. They are private, so no user of the library gets them.
function(sknkit_own_target target)
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND PROJECT_IS_TOP_LEVEL)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers)
    endif()
endfunction()

# Makes the headers among the files, and no others, reachable from a folder. A link would do, but not on Windows.
function(sknkit_forward_headers folder)
    list(FILTER ARGN INCLUDE REGEX "\\.hpp$")
    foreach(header IN LISTS ARGN)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/src ${header})
        file(CONFIGURE OUTPUT ${folder}/${name} CONTENT "#include \"@header@\"\n" @ONLY)
    endforeach()
endfunction()

# sknkit_layer(<folder> USES <layers>... LINKS <libraries>...) makes the static library of one folder under src/.
# Its include path holds only itself and the layers that it uses, so a wrong include fails to compile.
function(sknkit_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LINKS")
    set(target sknkit_${folder})
    set(source_dir ${PROJECT_SOURCE_DIR}/src/${folder})
    set(include_dir ${PROJECT_BINARY_DIR}/include/${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_dir}/*.cpp ${source_dir}/*.hpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    sknkit_forward_headers(${include_dir} ${sources})
    list(TRANSFORM layer_USES PREPEND sknkit_)
    add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
    target_include_directories(${target} PUBLIC ${include_dir})
    target_link_libraries(${target} PUBLIC ${layer_USES} ${layer_LINKS})
    sknkit_own_target(${target})
    # File by file, most of the time would go to the few headers that every message needs.
    if(NOT SKNKIT_UNITY_BUILD AND NOT folder MATCHES "^(sokoban|solver|solving|rating|generator|core)$")
        target_precompile_headers(${target} PRIVATE <QStringList> <QImage> <fmt/ranges.h> <tl/expected.hpp>)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${SKNKIT_WARNINGS_AS_ERRORS})
endfunction()

# Builds files of a folder into a target, under :/sknkit/. Uncompressed, because every start would pay to inflate them.
function(sknkit_embed target folder)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${target}_data PREFIX /sknkit BASE ${folder} FILES ${files} OPTIONS --no-compress)
endfunction()

# A program is its layer's main.cpp. The rest stays in the layer, where tests can reach it.
function(sknkit_program name layer)
    add_executable(${name} ${PROJECT_SOURCE_DIR}/src/${layer}/main.cpp)
    target_link_libraries(${name} PRIVATE sknkit_${layer})
    sknkit_own_target(${name})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR ${SKNKIT_WARNINGS_AS_ERRORS})
endfunction()
