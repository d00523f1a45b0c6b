find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED GLOBAL)
find_package(EXPAT REQUIRED)
find_package(LibArchive REQUIRED)
find_package(PNG 1.6 REQUIRED GLOBAL)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED) # used as a header only
# Asking assimp, Embree or Eigen for a version would refuse their later major ones.
find_package(assimp REQUIRED GLOBAL)
find_package(embree REQUIRED GLOBAL)
set(EMBREE_VERSION_MAJOR ${EMBREE_VERSION_MAJOR} PARENT_SCOPE)
find_package(Qhull REQUIRED GLOBAL)
find_package(box2d 2.4 REQUIRED GLOBAL)
find_package(hwy 1.0 REQUIRED GLOBAL)
find_package(Eigen3 REQUIRED NO_MODULE GLOBAL)
find_package(Boost 1.74 REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
list(APPEND CMAKE_MODULE_PATH /usr/share/cmake/geographiclib) # where Debian keeps its find module
find_package(GeographicLib REQUIRED GLOBAL)
set(GeographicLib_LIBRARIES ${GeographicLib_LIBRARIES} PARENT_SCOPE)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core WebSockets GLOBAL)

# The core: free of Qt and of file access, so that a game can link it.
arcwright_layer(scene glm::glm)
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__cpp_lib_to_chars charconv ARCWRIGHT_HAS_FROM_CHARS)
if(NOT ARCWRIGHT_HAS_FROM_CHARS)
    find_package(FastFloat REQUIRED GLOBAL)
    target_link_libraries(arcwright_scene PUBLIC $<BUILD_INTERFACE:FastFloat::fast_float>)
endif()
arcwright_layer(track glm::glm)
arcwright_layer(collision arcwright::scene)
target_link_libraries(arcwright_collision PRIVATE embree Qhull::qhull_r)
target_compile_definitions(arcwright_collision PRIVATE ARCWRIGHT_EMBREE=${EMBREE_VERSION_MAJOR})
arcwright_layer(physics arcwright::collision)
target_link_libraries(arcwright_physics PRIVATE hwy::hwy box2d::box2d)
# SSSE3 adds nothing for floats, and Arm's scalable vectors can't be members of a struct.
set(unused_targets HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)
if(ARCWRIGHT_SANITIZE) # every width has the same source, so AVX2 and the fallback stand for all
    string(APPEND unused_targets |HWY_SSE4|HWY_AVX3)
endif()
target_compile_definitions(arcwright_physics PRIVATE "HWY_DISABLED_TARGETS=(${unused_targets})")
# Highway includes these again for each instruction set.
file(GLOB vectorised CONFIGURE_DEPENDS physics/*/*_profile.cpp physics/simd_*.cpp physics/*/simd_*.cpp)
set_source_files_properties(${vectorised} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
arcwright_layer(flight arcwright::collision)
arcwright_layer(simulation arcwright::physics arcwright::flight arcwright::track)
arcwright_layer(tuning arcwright::simulation)
target_link_libraries(arcwright_tuning PRIVATE Eigen3::Eigen Boost::headers Threads::Threads)
# Eigen and Boost take longer than all the rest of the folder, and this seldom changes.
set_source_files_properties(tuning/numerics.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
arcwright_precompile(arcwright_scene arcwright_track arcwright_collision arcwright_physics
    arcwright_flight arcwright_simulation arcwright_tuning)

arcwright_layer(formats
    arcwright::collision arcwright::track Qt6::Core nlohmann_json::nlohmann_json)
target_link_libraries(arcwright_formats
    PRIVATE assimp::assimp EXPAT::EXPAT LibArchive::LibArchive ${GeographicLib_LIBRARIES})
# A saved example refers to these, so the command line must have them too.
set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB built_in CONFIGURE_DEPENDS ${resource_folder}/levels/* ${resource_folder}/models/*
    ${resource_folder}/recordings/*)
qt_add_resources(arcwright_formats built_in PREFIX / BASE ${resource_folder} FILES ${built_in})

arcwright_layer(exchange arcwright::formats arcwright::tuning)
target_link_libraries(arcwright_exchange PRIVATE LibArchive::LibArchive)
target_link_libraries(arcwright_exchange PRIVATE PNG::PNG)
target_include_directories(arcwright_exchange SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
file(GLOB_RECURSE shipped CONFIGURE_DEPENDS ${resource_folder}/presets/* ${resource_folder}/runtime/*
    ${resource_folder}/editor_scripts/*)
qt_add_resources(arcwright_exchange shipped PREFIX / BASE ${resource_folder} FILES ${shipped})
qt_add_resources(arcwright_exchange shared_with_unreal
    PREFIX /runtime/unreal/Source/Arcwright/Maths FILES ${shared_with_unreal})

arcwright_layer(link arcwright::exchange Qt6::WebSockets)

arcwright_layer(cli arcwright::link CLI11::CLI11)

add_executable(arcwright-cli cli/main.cpp)
target_link_libraries(arcwright-cli PRIVATE arcwright::cli)
arcwright_precompile(arcwright_formats arcwright_exchange arcwright_link arcwright_cli
    HEADERS ${qt_core_headers} <nlohmann/json.hpp>)
arcwright_optimise_lightly(arcwright_exchange arcwright_link arcwright_cli)
