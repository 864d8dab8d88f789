find_package(benchmark REQUIRED)

# Only built when asked for by name, so that scripts/run never waits for it.
add_executable(sknkit_benchmarks EXCLUDE_FROM_ALL main.cpp document_benchmarks.cpp editor_benchmarks.cpp home_benchmarks.cpp library_benchmarks.cpp studio_benchmarks.cpp window_benchmarks.cpp)
target_link_libraries(sknkit_benchmarks PRIVATE sknkit_app benchmark::benchmark)
target_compile_definitions(sknkit_benchmarks PRIVATE SHARED_DIR="${SKNKIT_SHARED_DIR}")
sknkit_own_target(sknkit_benchmarks)
