# A user's project, which scripts/test-library builds.
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(SknKit SOURCE_DIR ${SKNKIT_SOURCE})
FetchContent_MakeAvailable(SknKit)

add_executable(draw ${SKNKIT_SOURCE}/examples/draw/draw.cpp)
target_link_libraries(draw PRIVATE SknKit::SknKit)

get_target_property(forced_flags SknKit::SknKit INTERFACE_COMPILE_OPTIONS)
if(forced_flags OR TARGET sknkit_tests OR TARGET sknkit-gui OR TARGET sknkit)
    message(FATAL_ERROR "SknKit forces flags, tests or programs on its user")
endif()
