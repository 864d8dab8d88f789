# Debian's, for which NumPy is installed, even if another is first on the path.
if(NOT SKBUILD AND NOT Python_EXECUTABLE AND EXISTS /usr/bin/python3)
    set(Python_EXECUTABLE /usr/bin/python3)
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)
set(Python_EXECUTABLE ${Python_EXECUTABLE} PARENT_SCOPE)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
pybind11_add_module(sknkit_python NO_EXTRAS ${sources})
target_link_libraries(sknkit_python PRIVATE SknKit)
target_compile_definitions(sknkit_python PRIVATE SKNKIT_VERSION="${PROJECT_VERSION}")
sknkit_own_target(sknkit_python)
set_target_properties(sknkit_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/sknkit
    INSTALL_RPATH $ORIGIN COMPILE_WARNING_AS_ERROR ${SKNKIT_WARNINGS_AS_ERRORS})

if(SKBUILD)
    install(TARGETS sknkit_python SknKit SknKitCore LIBRARY DESTINATION sknkit RUNTIME DESTINATION sknkit)
else()
    # So that this folder of the build can be on PYTHONPATH.
    foreach(file __init__.py _native.pyi environment.py py.typed)
        configure_file(sknkit/${file} sknkit/${file} COPYONLY)
    endforeach()
endif()
