cmake_minimum_required(VERSION 3.25)
project(sdl_sokoban LANGUAGES CXX)

find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(nlohmann_json REQUIRED)
add_executable(sdl_sokoban sdl_sokoban.cpp)
target_compile_features(sdl_sokoban PRIVATE cxx_std_20)
target_link_libraries(sdl_sokoban PRIVATE SDL2::SDL2 SDL2_image::SDL2_image nlohmann_json::nlohmann_json)
