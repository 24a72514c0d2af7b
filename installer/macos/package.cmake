# Not yet run. Needs Qt 6.7 or later.
# The bundle is put together on installing, so that in the build folder the three programs stay side by side.
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Info.plist" DESTINATION Boneless.app/Contents)
set_target_properties(boneless boneless-editor boneless-assimp PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

qt_generate_deploy_script(NAME macos OUTPUT_SCRIPT deploy_script CONTENT [[
qt_deploy_runtime_dependencies(EXECUTABLE Boneless.app
    ADDITIONAL_EXECUTABLES Boneless.app/Contents/MacOS/boneless Boneless.app/Contents/MacOS/boneless-assimp)
]])
install(SCRIPT "${deploy_script}")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Boneless)
