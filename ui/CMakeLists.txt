find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg 3DCore 3DRender LinguistTools GLOBAL)
find_package(SDL2 REQUIRED GLOBAL)
find_package(GIF 5.1 REQUIRED GLOBAL)

set(CMAKE_AUTOMOC ON)

arcwright_layer(document arcwright::link Qt6::Gui)
arcwright_layer(widgets arcwright::physics Qt6::Widgets Qt6::Svg)
arcwright_layer(viewport arcwright::document arcwright::widgets)
arcwright_layer(panels arcwright::document arcwright::widgets)
arcwright_layer(timeline arcwright::document arcwright::widgets)
arcwright_layer(flying arcwright::document Qt6::Widgets)
arcwright_layer(shell
    arcwright::viewport arcwright::panels arcwright::timeline arcwright::flying)
target_link_libraries(arcwright_flying PRIVATE SDL2::SDL2)
target_link_libraries(arcwright_shell PRIVATE GIF::GIF)
target_link_libraries(arcwright_viewport PRIVATE Qt6::3DCore Qt6::3DRender)

arcwright_precompile(arcwright_document HEADERS ${qt_core_headers} <QUndoStack>)
arcwright_precompile(arcwright_widgets arcwright_viewport arcwright_panels arcwright_timeline
    arcwright_shell HEADERS ${qt_core_headers} <QAction> <QApplication> <QBoxLayout> <QComboBox>
    <QFileDialog> <QHeaderView> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QUndoStack>)

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS ${resource_folder}/theme.qss
    ${resource_folder}/examples/* ${resource_folder}/icons/* ${resource_folder}/shaders/*)
qt_add_resources(arcwright_widgets resources PREFIX / BASE ${resource_folder} FILES ${resources})

set(chinese ${resource_folder}/translations/arcwright_zh_CN.ts)
set(chinese_binary ${CMAKE_CURRENT_BINARY_DIR}/arcwright_zh_CN.qm)
add_custom_command(OUTPUT ${chinese_binary} DEPENDS ${chinese}
    COMMAND Qt6::lrelease -silent ${chinese} -qm ${chinese_binary})
qt_add_resources(arcwright_shell translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${chinese_binary})

add_executable(arcwright WIN32 MACOSX_BUNDLE shell/main.cpp)
target_link_libraries(arcwright PRIVATE arcwright::shell CLI11::CLI11)
arcwright_optimise_lightly(arcwright_panels arcwright_flying arcwright_shell arcwright)
