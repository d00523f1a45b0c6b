# What `cmake --install` and CPack put in place.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

foreach(program arcwright arcwright-cli)
    if(NOT TARGET ${program})
        continue()
    endif()
    install(TARGETS ${program} RUNTIME COMPONENT programs BUNDLE DESTINATION . COMPONENT programs)
    if(MSVC)
        target_sources(${program} PRIVATE utf8.manifest)
    endif()
    if(WIN32)
        target_sources(${program} PRIVATE arcwright.rc)
    endif()
endforeach()
if(ARCWRIGHT_EDITOR AND APPLE)
    target_sources(arcwright PRIVATE arcwright.icns)
    set_source_files_properties(arcwright.icns TARGET_DIRECTORY arcwright
        PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(arcwright PROPERTIES
        OUTPUT_NAME Arcwright
        MACOSX_BUNDLE_BUNDLE_NAME Arcwright
        MACOSX_BUNDLE_GUI_IDENTIFIER arcwright.editor
        MACOSX_BUNDLE_ICON_FILE arcwright.icns
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
endif()
if(ARCWRIGHT_EDITOR AND ARCWRIGHT_DEPLOY)
    # sdl2-compat, whose releases count from x.y.50, opens SDL 3 as it starts, unseen by Qt's tools.
    find_package(SDL2 REQUIRED)
    if(SDL2_VERSION_PATCH GREATER_EQUAL 50)
        find_package(SDL3 REQUIRED)
        if(APPLE)
            install(FILES $<TARGET_FILE:SDL3::SDL3-shared> RENAME libSDL3.dylib
                DESTINATION Arcwright.app/Contents/Frameworks COMPONENT programs)
        else()
            install(IMPORTED_RUNTIME_ARTIFACTS SDL3::SDL3-shared COMPONENT programs)
        endif()
    endif()
    # Qt picks the plugins from the modules that were found in this folder.
    find_package(Qt6 6.5 REQUIRED COMPONENTS Widgets Svg WebSockets 3DRender)
    # A static Qt, as vcpkg builds for macOS, counts as unsupported: there is nothing to copy.
    qt_generate_deploy_app_script(TARGET arcwright OUTPUT_SCRIPT deploy_qt NO_UNSUPPORTED_PLATFORM_ERROR)
    install(SCRIPT ${deploy_qt} COMPONENT programs)
    # Windows and macOS have a tool that finds the plugins, and points the program at the copies.
    if(LINUX)
        qt_finalize_target(arcwright)
        set_target_properties(arcwright arcwright-cli PROPERTIES INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR})
    endif()
endif()
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.zh-CN.md
    ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC COMPONENT programs)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC COMPONENT programs)
if(ARCWRIGHT_EDITOR AND UNIX AND NOT APPLE)
    install(FILES arcwright.desktop
        DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT programs)
    install(FILES arcwright.xml
        DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT programs)
    install(FILES ../icons/arcwright.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT programs)
endif()

# The core, for find_package(Arcwright). Only the headers that stay compatible are installed.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/arcwright)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Arcwright)
set(core scene track collision physics flight simulation)
list(TRANSFORM core PREPEND arcwright_)
install(TARGETS ${core} EXPORT ArcwrightTargets COMPONENT library INCLUDES DESTINATION ${headers})
install(FILES ${PROJECT_SOURCE_DIR}/src/scene/scene.h ${PROJECT_SOURCE_DIR}/src/scene/engines.def
    DESTINATION ${headers}/scene COMPONENT library)
install(FILES ${PROJECT_SOURCE_DIR}/src/simulation/predict.h
    DESTINATION ${headers}/simulation COMPONENT library)
install(EXPORT ArcwrightTargets NAMESPACE arcwright:: DESTINATION ${package} COMPONENT library)
write_basic_package_version_file(ArcwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(ArcwrightConfig.cmake.in ArcwrightConfig.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ArcwrightConfig.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/ArcwrightConfigVersion.cmake
    DESTINATION ${package} COMPONENT library)

set(CPACK_PACKAGE_NAME arcwright)
set(CPACK_PACKAGE_CONTACT "The Arcwright maintainers")
set(CPACK_PACKAGE_DESCRIPTION "An editor and a command line that take the same fixed steps as Unity,
Godot and other engines, and export what was tuned to them.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins and fonts are loaded at run time, where dpkg-shlibdeps can't see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, libgl1-mesa-dri, fonts-inter, fonts-dejavu-core, \
qt6-translations-l10n, fonts-noto-cjk | fonts-wqy-microhei")
# To link the core.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libglm-dev, libembree-dev, libqhull-dev, libbox2d-dev, libhwy-dev")
if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(APPLE)
    set(CPACK_GENERATOR DragNDrop)
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(CPack)
endif()
