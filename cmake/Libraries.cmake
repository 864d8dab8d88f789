# sknkit_public_library(<target> <alias> <file name> <symbol> HEADERS <headers>... SOURCES <sources>...) makes one of
# the two shared libraries. Each is a thin face over the layers, whose own symbols it hides.
function(sknkit_public_library target alias name symbol)
    cmake_parse_arguments(PARSE_ARGV 4 library "" "" "HEADERS;SOURCES")
    add_library(${target} SHARED ${library_SOURCES})
    add_library(SknKit::${alias} ALIAS ${target})
    target_sources(${target} PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include FILES ${library_HEADERS})
    sknkit_own_target(${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${alias} OUTPUT_NAME ${name} DEFINE_SYMBOL ${symbol}
        COMPILE_WARNING_AS_ERROR ${SKNKIT_WARNINGS_AS_ERRORS})
    # A wheel cannot hold the links between the names of a version.
    if(NOT SKBUILD)
        set_target_properties(${target} PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
    endif()
endfunction()
