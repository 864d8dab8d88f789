# What makes the programs look and behave as Windows programs do.
enable_language(RC)
foreach(program sknkit sknkit-gui)
    if(TARGET ${program})
        configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in ${PROJECT_BINARY_DIR}/${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/${program}.rc)
    endif()
endforeach()
if(TARGET sknkit-gui)
    # No console window opens behind it.
    set_target_properties(sknkit-gui PROPERTIES WIN32_EXECUTABLE ON)
endif()
