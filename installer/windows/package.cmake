# Not yet run. Needs Qt 6.7 or later, and NSIS.
set_target_properties(boneless-editor PROPERTIES WIN32_EXECUTABLE ON)

qt_generate_deploy_script(NAME windows OUTPUT_SCRIPT deploy_script CONTENT [[
qt_deploy_runtime_dependencies(EXECUTABLE bin/boneless-editor.exe GENERATE_QT_CONF)
]])
install(SCRIPT "${deploy_script}")
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Boneless)
set(CPACK_PACKAGE_EXECUTABLES boneless-editor Boneless)
set(CPACK_NSIS_PACKAGE_NAME Boneless)
set(CPACK_NSIS_DISPLAY_NAME Boneless)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
WriteRegStr SHCTX "Software\Classes\.boneless" "" "Boneless.Project"
WriteRegStr SHCTX "Software\Classes\Boneless.Project" "" "Boneless project"
WriteRegStr SHCTX "Software\Classes\Boneless.Project\shell\open\command" "" '"$INSTDIR\bin\boneless-editor.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
DeleteRegKey SHCTX "Software\Classes\.boneless"
DeleteRegKey SHCTX "Software\Classes\Boneless.Project"
]])
