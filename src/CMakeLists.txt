# The layers, lowest first. docs/architecture.md says what each is for.
sknkit_layer(sokoban)
sknkit_layer(solver USES sokoban)
sknkit_layer(solving USES solver LINKS Threads::Threads)
sknkit_layer(rating USES solver)
sknkit_layer(generator USES rating)
# Their tests search millions of positions, so they are optimised in every build.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    foreach(target sknkit_sokoban sknkit_solver sknkit_rating sknkit_generator)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-O1>)
        # GCC cannot see that a set of squares never reads the words that it leaves unset.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    endforeach()
endif()
sknkit_layer(core USES generator)
set(headers ${PROJECT_SOURCE_DIR}/include/sknkit)
file(GLOB core_sources CONFIGURE_DEPENDS core_api/*.cpp)
sknkit_public_library(SknKitCore Core sknkit-core SKNKIT_BUILDING_CORE HEADERS ${headers}/core.h SOURCES ${core_sources})
target_link_libraries(SknKitCore PRIVATE sknkit_core)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Instances of the standard library's templates would be exported too.
    target_link_options(SknKitCore PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/core_api/exports.map)
endif()
if(SKNKIT_CORE_ONLY)
    return()
endif()

sknkit_layer(io LINKS Qt6::Gui fmt::fmt tl::expected ${SKNKIT_UNISTRING_LIBRARY} ${SKNKIT_ZIP_LIBRARY}
    ${SKNKIT_DEFLATE_LIBRARY})
sknkit_layer(levels USES sokoban io)
sknkit_layer(skin USES io)
sknkit_layer(formats USES skin io)
sknkit_layer(render USES sokoban skin)
sknkit_layer(slicing USES skin io)
sknkit_layer(vision USES render solver)
sknkit_layer(authoring USES vision levels formats slicing)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Its tests go through millions of pixels.
    target_compile_options(sknkit_vision PRIVATE $<$<CONFIG:Debug>:-O1>)
endif()
sknkit_embed(sknkit_levels ${PROJECT_SOURCE_DIR}/data "levels/*.sok")
sknkit_embed(sknkit_formats ${PROJECT_SOURCE_DIR}/data "skins/*.skn")

file(GLOB api_headers CONFIGURE_DEPENDS ${headers}/*.hpp)
file(GLOB api_sources CONFIGURE_DEPENDS api/*.cpp)
sknkit_public_library(SknKit SknKit sknkit SKNKIT_BUILDING_LIBRARY HEADERS ${api_headers} ${headers}/sknkit.h SOURCES ${api_sources})
# The C++ headers need these, and a C program must not. An installed package adds them where C++ is in use.
target_link_libraries(SknKit PUBLIC SknKitCore "$<BUILD_INTERFACE:Qt6::Gui;tl::expected>" PRIVATE sknkit_authoring sknkit_solving sknkit_core)
target_compile_features(SknKit PUBLIC $<BUILD_INTERFACE:cxx_std_17>)
# A program's own search path does not reach the libraries of its libraries.
set_target_properties(SknKit PROPERTIES INSTALL_RPATH $ORIGIN)

if(SKNKIT_BUILD_CLI OR SKNKIT_BUILD_APP)
    sknkit_layer(export USES render levels formats LINKS ${SKNKIT_ISAL_LIBRARY} GIF::GIF Threads::Threads)
    sknkit_embed(sknkit_export ${PROJECT_SOURCE_DIR} web/index.html web/sknkit.css web/offline.js data/icon/sknkit.png)
    include(${PROJECT_SOURCE_DIR}/cmake/Web.cmake)
    sknkit_embed_player(sknkit_export)
    sknkit_layer(game USES levels solving generator LINKS Qt6::Sql)
    set_target_properties(sknkit_game PROPERTIES AUTOMOC ON)
endif()

if(SKNKIT_BUILD_CLI)
    sknkit_layer(cli USES export authoring game LINKS CLI11::CLI11)
    # CLI11 is slow to compile, so it stays out of the unity file and builds beside it.
    set_source_files_properties(cli/commands.cpp PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS SKNKIT_VERSION="${PROJECT_VERSION}")
    sknkit_program(sknkit cli)
endif()

if(SKNKIT_BUILD_APP)
    sknkit_layer(app USES export authoring game LINKS Qt6::Widgets SDL2::SDL2 $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
    target_compile_definitions(sknkit_app PUBLIC SDL_MAIN_HANDLED)
    set_target_properties(sknkit_app PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 20)
    sknkit_embed(sknkit_app ${PROJECT_SOURCE_DIR}/data "icon/*.png")
    sknkit_embed_translations(sknkit_app)
    sknkit_program(sknkit-gui app)
    # It has a command line too, whose errors get the same advice.
    target_sources(sknkit-gui PRIVATE cli/option_advice.cpp)
    target_include_directories(sknkit-gui PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(sknkit-gui PRIVATE SKNKIT_VERSION="${PROJECT_VERSION}")
endif()
