cmake_minimum_required(VERSION 3.25)
project(sdl_sokoban LANGUAGES C)

find_package(SDL2 REQUIRED)
find_package(SknKit 1.1 REQUIRED)
add_executable(sdl_sokoban sdl_sokoban.c)
target_link_libraries(sdl_sokoban PRIVATE SknKit::SknKit SDL2::SDL2)
