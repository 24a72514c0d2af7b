install(FILES linux/boneless.desktop DESTINATION share/applications)
install(FILES linux/boneless.xml DESTINATION share/mime/packages)
install(FILES ../resources/icons/boneless.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES linux/boneless.1 linux/boneless-editor.1 linux/boneless-assimp.1 DESTINATION share/man/man1)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/finish.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its plugins and OpenGL at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, libgl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n")
# Blender's glTF exporter needs NumPy.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "blender, python3-numpy")
