find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
include(GoogleTest)
enable_language(C)

function(sknkit_test_target target)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    sknkit_own_target(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 10)
    # Test code gains nothing from optimisation, which would double the time to compile it.
    target_compile_options(${target} PRIVATE -O0)
endfunction()

add_library(sknkit_test_support STATIC support/files.cpp support/program.cpp support/skins.cpp)
target_link_libraries(sknkit_test_support PUBLIC sknkit_authoring sknkit_levels GTest::gmock rapidcheck)
sknkit_test_target(sknkit_test_support)
# Under wine, the files of this machine are on a drive.
set(drive $<$<BOOL:${CMAKE_CROSSCOMPILING}>:Z:>)
target_compile_definitions(sknkit_test_support PRIVATE SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}"
    SHARED_DIR="${drive}${SKNKIT_SHARED_DIR}" PROGRAM_PATH="${drive}$<TARGET_FILE:sknkit>")

# Property tests are seeded, so that a run can be repeated.
function(sknkit_test_program target)
    sknkit_test_target(${target})
    add_dependencies(${target} sknkit)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=20261225 max_success=60")
endfunction()

file(GLOB library_tests CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER library_tests EXCLUDE REGEX "/tests/app/")
add_executable(sknkit_tests support/main.cpp fuzz/targets.cpp ${library_tests})
target_link_libraries(sknkit_tests PRIVATE sknkit_test_support sknkit_export sknkit_game SknKit)
sknkit_test_program(sknkit_tests)

# These need no Qt, so the thread sanitizer has little to build.
file(GLOB solver_tests CONFIGURE_DEPENDS solver/core/*_test.cpp)
add_executable(sknkit_solver_tests ${solver_tests})
target_link_libraries(sknkit_solver_tests PRIVATE sknkit_solving GTest::gmock GTest::gmock_main)
sknkit_test_target(sknkit_solver_tests)
# Their exhaustive searches do gain from optimisation.
target_compile_options(sknkit_solver_tests PRIVATE -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
gtest_discover_tests(sknkit_solver_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

file(GLOB app_tests CONFIGURE_DEPENDS app/*.cpp app/*.hpp)
add_executable(sknkit_app_tests ${app_tests})
target_link_libraries(sknkit_app_tests PRIVATE sknkit_test_support sknkit_app Qt6::Test)
set_target_properties(sknkit_app_tests PROPERTIES AUTOMOC ON)
sknkit_test_program(sknkit_app_tests)
add_dependencies(sknkit_app_tests sknkit-gui)

# wine passes on a variable of Qt's only with WINE before its name.
foreach(scale 2 1.5)
    add_test(NAME HighDpi.${scale} COMMAND sknkit_app_tests --gtest_filter=BoardViewTest.*)
    set_tests_properties(HighDpi.${scale} PROPERTIES ENVIRONMENT "QT_SCALE_FACTOR=${scale};WINEQT_SCALE_FACTOR=${scale}")
endforeach()

# c_program(<target> <library> <source>) builds strict C99, as a user of that library may.
function(c_program target library source)
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE ${library})
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR ${SKNKIT_WARNINGS_AS_ERRORS})
endfunction()

c_program(sknkit_core_test SknKit::Core api/c/core_test.c)
c_program(sknkit_c_test SknKit::SknKit api/c/sknkit_test.c)
c_program(solve_example SknKit::Core ${PROJECT_SOURCE_DIR}/examples/solve/solve.c)
add_test(NAME C.Core COMMAND sknkit_core_test)
add_test(NAME C.SknKit COMMAND sknkit_c_test)
add_test(NAME C.Example COMMAND solve_example)
set_tests_properties(C.Example PROPERTIES FAIL_REGULAR_EXPRESSION "is open")

# The first example of each language's page, as it stands there.
foreach(language c cpp)
    set(page ${PROJECT_SOURCE_DIR}/docs/${language}.md)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
    file(READ ${page} text)
    string(REGEX MATCH "```${language}\n([^`]*)```" found "${text}")
    set(example "${CMAKE_MATCH_1}")
    file(CONFIGURE OUTPUT doc_examples/first.${language} CONTENT "@example@" @ONLY)
    c_program(${language}_page SknKit::SknKit ${CMAKE_CURRENT_BINARY_DIR}/doc_examples/first.${language})
    add_test(NAME Page.${language} COMMAND ${language}_page WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/doc_examples)
endforeach()

find_package(SDL2 REQUIRED)
c_program(sdl_sokoban "SknKit::SknKit;SDL2::SDL2" ${PROJECT_SOURCE_DIR}/examples/sdl/sdl_sokoban.c)
add_dependencies(sknkit_tests sdl_sokoban)
target_compile_definitions(sknkit_tests PRIVATE SDL_EXAMPLE_PATH="${drive}$<TARGET_FILE:sdl_sokoban>")

# The rest is the same on every system, and needs Linux programs.
if(WIN32)
    return()
endif()

if(SKNKIT_BUILD_PYTHON)
    add_test(NAME Python COMMAND ${Python_EXECUTABLE} -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(Python PROPERTIES LABELS python
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;SKNKIT_PYTHON_PAGE=${PROJECT_SOURCE_DIR}/docs/python.md")
endif()

# Each file drives Chromium with the tools that scripts/test installs. The sanitizer preset leaves them out.
file(GLOB browser_tests CONFIGURE_DEPENDS web/*.test.js)
foreach(file IN LISTS browser_tests)
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME Browser.${name} COMMAND node --test ${file} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(Browser.${name} PROPERTIES LABELS browser
        ENVIRONMENT "SKNKIT=$<TARGET_FILE:sknkit>;SKNKIT_SHARED_DIR=${SKNKIT_SHARED_DIR}")
endforeach()

# Compiled here only so that the compiler and clang-tidy see them with the rest.
add_library(sknkit_other_sources OBJECT ${PROJECT_SOURCE_DIR}/examples/draw/draw.cpp fuzz/fuzzer.cpp)
target_link_libraries(sknkit_other_sources PRIVATE SknKit)
target_compile_definitions(sknkit_other_sources PRIVATE FUZZ_TARGET="skn")
sknkit_test_target(sknkit_other_sources)
