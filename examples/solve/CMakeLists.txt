cmake_minimum_required(VERSION 3.25)
project(solve LANGUAGES C)

find_package(SknKit 1.1 REQUIRED COMPONENTS Core)
add_executable(solve solve.c)
target_link_libraries(solve PRIVATE SknKit::Core)
