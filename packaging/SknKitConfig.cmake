include(CMakeFindDependencyMacro)
include("${CMAKE_CURRENT_LIST_DIR}/SknKitCoreTargets.cmake")
# The core may be installed alone, or asked for alone.
if(TARGET SknKit::SknKit OR SknKit_FIND_COMPONENTS STREQUAL "Core" OR NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/SknKitTargets.cmake")
    return()
endif()

# Only the C++ headers need these.
if(CMAKE_CXX_COMPILER_LOADED)
    find_dependency(Qt6 6.4 COMPONENTS Gui)
    find_dependency(tl-expected)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/SknKitTargets.cmake")
if(CMAKE_CXX_COMPILER_LOADED)
    target_link_libraries(SknKit::SknKit INTERFACE Qt6::Gui tl::expected)
    target_compile_features(SknKit::SknKit INTERFACE cxx_std_17)
endif()
