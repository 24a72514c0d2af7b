set_target_properties(boneless-editor PROPERTIES WIN32_EXECUTABLE ON)
foreach(program IN ITEMS boneless boneless-editor boneless-assimp)
    target_sources(${program} PRIVATE windows/boneless.rc)
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

if(CMAKE_CROSSCOMPILING)
    # build-packages has gathered the DLLs beside the programs, so that the tests find them too.
    install(DIRECTORY "${PROJECT_BINARY_DIR}/bin/" DESTINATION ${programs_folder} FILES_MATCHING PATTERN *.dll PATTERN *.qm PATTERN qt.conf
        PATTERN Qt6Test.dll EXCLUDE)
    install(DIRECTORY "${BONELESS_WINDOWS_LIBRARIES}/licenses" DESTINATION ${docs_folder})
    # Debian's NSIS can make a 64-bit installer, which a Wine without its 32-bit half runs too.
    set(CPACK_BONELESS_NSIS_OPTIONS -DTARGET=amd64-unicode)
else()
    # Not yet run. Needs Qt 6.7 or later.
    qt_generate_deploy_script(NAME windows OUTPUT_SCRIPT deploy_script CONTENT [[
qt_deploy_runtime_dependencies(EXECUTABLE bin/boneless-editor.exe GENERATE_QT_CONF)
]])
    install(SCRIPT "${deploy_script}")
    include(InstallRequiredSystemLibraries)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/finish.cmake")
