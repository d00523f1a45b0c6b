# The Unreal plugin, compiled against a stand-in for the engine.
set(module ${PROJECT_SOURCE_DIR}/resources/runtime/unreal/Source/Arcwright)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
include(header_tool.cmake)

file(GLOB_RECURSE plugin_headers CONFIGURE_DEPENDS ${module}/Public/*.h ${module}/Private/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${plugin_headers})
foreach(header IN LISTS plugin_headers)
    unreal_reflect(${header} ${generated})
endforeach()

# The engine's headers that the plugin may include. Each brings all of the stand-in.
foreach(header CollisionQueryParams Components/ActorComponent Components/PrimitiveComponent
        Components/SceneComponent Components/StaticMeshComponent CoreMinimal Dom/JsonObject
        Engine/CollisionProfile Engine/DamageEvents Engine/DataTable Engine/HitResult
        Engine/OverlapResult Engine/StaticMesh Engine/World EngineUtils GameFramework/Actor
        GameFramework/DamageType GameFramework/Pawn GameFramework/ProjectileMovementComponent
        HAL/PlatformMisc HAL/PlatformTime IWebSocket Kismet/GameplayStatics Misc/EngineVersion
        Misc/FileHelper Misc/Paths Modules/ModuleManager PhysicsEngine/BodySetup
        Serialization/JsonReader Serialization/JsonSerializer Serialization/JsonWriter
        Subsystems/WorldSubsystem Templates/SubclassOf UObject/ConstructorHelpers
        UObject/UObjectIterator WebSocketsModule)
    file(CONFIGURE OUTPUT ${generated}/${header}.h CONTENT "#include <stand_in/unreal.h>\n")
endforeach()

file(GLOB_RECURSE engine_side CONFIGURE_DEPENDS ${module}/Private/*.cpp)
file(GLOB_RECURSE maths CONFIGURE_DEPENDS ${module}/Maths/*.cpp)
# Copies, so that they can include only what an export has.
foreach(source IN LISTS shared_with_unreal)
    configure_file(${PROJECT_SOURCE_DIR}/src/${source} Maths/${source} COPYONLY)
    list(APPEND maths ${CMAKE_CURRENT_BINARY_DIR}/Maths/${source})
endforeach()
list(FILTER maths INCLUDE REGEX "\\.cpp$")
add_library(unreal_plugin OBJECT ${engine_side} ${maths})
set_source_files_properties(${engine_side} PROPERTIES UNITY_GROUP engine_side)
set_source_files_properties(${maths} PROPERTIES UNITY_GROUP maths)
set_target_properties(unreal_plugin PROPERTIES UNITY_BUILD ${ARCWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
target_include_directories(unreal_plugin PUBLIC ${module}/Public PRIVATE ${module}/Private ${module}/Maths
    ${CMAKE_CURRENT_BINARY_DIR}/Maths)
target_include_directories(unreal_plugin SYSTEM PUBLIC . ${generated})
# Its flight sources are the core's own, so here they need another namespace.
target_compile_definitions(unreal_plugin PRIVATE arcwright=arcwright_in_game WITH_ARCWRIGHT_LINK=1)
target_compile_options(unreal_plugin PUBLIC ${unoptimised} $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-unused-parameter>)

file(GLOB unreal_tests CONFIGURE_DEPENDS *.cpp stand_in/*.cpp)
add_executable(unreal-tests ${unreal_tests})
set_target_properties(unreal-tests PROPERTIES UNITY_BUILD ${ARCWRIGHT_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(unreal-tests PRIVATE unreal_plugin test_support GTest::gmock_main)
add_test(NAME unreal COMMAND unreal-tests --gtest_brief=1)
