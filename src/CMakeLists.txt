find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED GLOBAL)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core GLOBAL)

# The core: free of Qt and of file access, so that a game can link it.
arcwright_layer(scene glm::glm)
arcwright_layer(track glm::glm)
arcwright_layer(geometry arcwright::scene)
arcwright_layer(ballistics arcwright::geometry)
arcwright_layer(flight arcwright::geometry)
arcwright_layer(simulation arcwright::ballistics arcwright::flight arcwright::track)
arcwright_layer(tuning arcwright::simulation)

arcwright_layer(formats arcwright::scene arcwright::track Qt6::Core nlohmann_json::nlohmann_json)
arcwright_layer(cli arcwright::formats arcwright::simulation CLI11::CLI11)

add_executable(arcwright-cli cli/main.cpp)
target_link_libraries(arcwright-cli PRIVATE arcwright::cli)
