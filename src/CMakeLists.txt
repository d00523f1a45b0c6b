find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED GLOBAL)
find_package(EXPAT REQUIRED)
find_package(LibArchive REQUIRED)
list(APPEND CMAKE_MODULE_PATH /usr/share/cmake/geographiclib) # where Debian keeps its find module
find_package(GeographicLib REQUIRED GLOBAL)
set(GeographicLib_LIBRARIES ${GeographicLib_LIBRARIES} PARENT_SCOPE)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core GLOBAL)

# The core: free of Qt and of file access, so that a game can link it.
arcwright_layer(scene glm::glm)
arcwright_layer(track glm::glm)
arcwright_layer(geometry arcwright::scene)
arcwright_layer(ballistics arcwright::geometry)
arcwright_layer(flight arcwright::geometry)
arcwright_layer(simulation arcwright::ballistics arcwright::flight arcwright::track)
arcwright_layer(tuning arcwright::simulation)

arcwright_layer(formats
    arcwright::geometry arcwright::track Qt6::Core nlohmann_json::nlohmann_json)
target_link_libraries(arcwright_formats
    PRIVATE EXPAT::EXPAT LibArchive::LibArchive ${GeographicLib_LIBRARIES})
target_precompile_headers(arcwright_formats PRIVATE
    <glm/gtc/quaternion.hpp> <QFile> <QString> <algorithm> <chrono> <functional> <map>)
arcwright_layer(cli arcwright::formats arcwright::simulation CLI11::CLI11)

add_executable(arcwright-cli cli/main.cpp)
target_link_libraries(arcwright-cli PRIVATE arcwright::cli)
